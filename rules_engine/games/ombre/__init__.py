"""Ombre, the Spanish game of one against two."""
