"""The parts of the speed and classroom benchmarks."""
