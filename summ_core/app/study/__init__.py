"""The blind study: the host's page and the ballot."""
