"""Wit and Reason."""
