"""The errors that SummLens raises on purpose. Each message names its cause."""


class SummLensError(Exception):
    """Base of every error that is the input's fault and not a bug."""


class InputError(SummLensError):
    """A file could not be read, or holds nothing to summarize."""


class SettingsError(SummLensError, ValueError):
    """A setting is unknown or out of range."""
