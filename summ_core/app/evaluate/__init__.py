"""The Evaluate page: scores against references, and benchmarks of many questions."""
