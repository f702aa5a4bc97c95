"""Metrics, the bootstrap, splits and a logistic regression."""
