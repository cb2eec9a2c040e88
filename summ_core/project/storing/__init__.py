"""Work as it is kept: the project file, the list of recent work, and their earlier formats."""
