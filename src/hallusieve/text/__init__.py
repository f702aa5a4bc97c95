"""Normalising, splitting, stemming and hashing text."""
