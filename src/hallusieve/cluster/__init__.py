"""The detector on the workers of a Ray cluster. See docs/guide/cluster.md."""
