"""The Documents page: adding files, and seeing how they were read."""
