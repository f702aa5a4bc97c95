"""Judges: a pair of texts in, (entail, neutral, contradict) out."""
