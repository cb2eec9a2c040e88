"""Keeping and sharing: the project file, recent work and the reports."""
