"""Checkpoints, devices, and what makes an encoder faster."""
