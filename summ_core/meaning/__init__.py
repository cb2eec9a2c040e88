"""Sentences to vectors of meaning: the encoder, its files, and a cache of what it has made."""
