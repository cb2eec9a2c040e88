"""Publishers' files to the rows of a cluster file, one module for each family of corpora."""
