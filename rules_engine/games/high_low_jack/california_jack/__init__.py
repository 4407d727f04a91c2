"""California Jack."""
