"""The languages that a document can be read in."""

from summ_core.support.errors import SettingsError

LANGUAGES = {
    "en": "English",
    "de": "German",
    "fr": "French",
    "es": "Spanish",
    "pt": "Portuguese",
    "it": "Italian",
    "nl": "Dutch",
    "ru": "Russian",
    "zh": "Chinese",
    "ja": "Japanese",
    "other": "Other",
}


def language_code(given: str | None) -> str:
    """The code for a code or an English name; "" if the language is to be detected."""
    if not given or given == "auto":
        return ""
    for code, name in LANGUAGES.items():
        if str(given).lower() in (code, name.lower()):
            return code
    raise SettingsError(f'The language "{given}" is unknown. Choose from: {", ".join(LANGUAGES)}.')
