"""Penneech, after Cotton."""
