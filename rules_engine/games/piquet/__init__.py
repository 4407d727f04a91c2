"""Piquet, with 32 cards or 36, and Rubicon Piquet."""
