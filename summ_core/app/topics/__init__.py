"""The Topics page: what S-sLDA found."""
