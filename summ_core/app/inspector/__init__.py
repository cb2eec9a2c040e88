"""The Inspector page: a whole document, and the account of any sentence in it."""
