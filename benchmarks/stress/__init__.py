"""A long mixed load: `python -m benchmarks.stress`."""
