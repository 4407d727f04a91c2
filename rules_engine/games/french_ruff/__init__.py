"""French Ruff, or Triomphe."""
