"""Hydra, run folders and sweeps."""
