"""The Themes page: what the HMM found."""
