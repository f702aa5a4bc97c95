"""Benchmarks and the files that users bring."""
