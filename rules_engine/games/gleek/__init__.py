"""Gleek, after Cotton."""
