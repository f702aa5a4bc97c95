"""A GCN that estimates the most that any score could get out of the matrices."""
