"""The systems that the two papers compare with, one a file. See docs/methods.md."""
