"""How the computer plays the games of this family."""
