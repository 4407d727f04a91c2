"""Whist, from Ruff and Honours to the American game."""
