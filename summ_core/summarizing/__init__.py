"""What all methods share: the request, settings, features, and the rule that picks sentences."""
