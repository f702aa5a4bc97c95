"""Tables, figures and experiment tracking."""
