"""The Table page, and the table as a file."""
