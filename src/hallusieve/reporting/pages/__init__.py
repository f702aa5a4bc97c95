"""Self-contained HTML pages of runs and of scored rows."""
