"""The methods that read inner states, beside those that read samples and log-probabilities."""
