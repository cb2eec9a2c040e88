"""Slow work that goes on in the background, and what stands by meanwhile."""
