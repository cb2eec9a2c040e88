"""The page that replays the algorithms, with a file for each replay."""
