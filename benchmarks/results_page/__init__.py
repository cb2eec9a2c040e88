"""The measurements behind docs/results.md. `benchmarks/results.py` runs them."""
