"""From scores to probabilities and flags, with a promise on false alarms."""
