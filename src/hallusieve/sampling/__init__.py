"""Sources of samples: local models and recorded generations."""
