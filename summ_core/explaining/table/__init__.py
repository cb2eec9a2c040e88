"""Documents by questions: each document's best passage for each, and whether it answers."""
