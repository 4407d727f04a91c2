"""Loo: play for a share of the pool or pass, for whoever plays and wins no trick must pay."""
