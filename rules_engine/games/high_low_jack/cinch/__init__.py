"""Cinch."""
