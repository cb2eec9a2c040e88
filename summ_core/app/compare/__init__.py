"""The Compare page: two summaries, and the picture of how they were made."""
