"""The list of methods, and the way from a request to a result."""
