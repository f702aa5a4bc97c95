"""From scores to probabilities and flags, and deciding which samples are worth their cost."""
