"""Text to a document whose prose is told from the rest, whatever format it came in."""
