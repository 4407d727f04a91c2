"""Romestecq."""
