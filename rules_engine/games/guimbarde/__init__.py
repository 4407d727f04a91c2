"""Guimbarde, or La Mariée."""
