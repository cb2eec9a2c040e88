"""Why text is set aside. The user sees these words, and gives them to take the text back in."""

from collections.abc import Iterable

from summ_core.support.errors import SettingsError

HEADING = "heading"
CAPTION = "caption"
TABLE = "table"
CODE = "code"
FORMULA = "formula"
LIST_ITEM = "list item"
CONTENTS = "contents"
REFERENCES = "references"
FOOTNOTE = "footnote"
COMMENT = "comment"
HIDDEN = "hidden"
UNTICKED = "unticked"
AUTHORS = "authors"
NOTICE = "notice"
ACKNOWLEDGEMENTS = "acknowledgements"
OUTSIDE = "outside the article"
SIGNATURE = "signature"
LINK = "link or emoji"

MARKER = "list marker"
RULE = "rule"
MENU = "menu"
PAGE_NUMBER = "page number"
LINE_NUMBER = "line number"
RUNNING_HEAD = "running head"
WATERMARK = "watermark"
SPEAKER = "speaker or time"
MAIL_HEADER = "mail header"

# Nobody misses these, however much of a file they fill.
FURNITURE = (
    *(MARKER, RULE, MENU, PAGE_NUMBER, LINE_NUMBER),
    *(RUNNING_HEAD, WATERMARK, SPEAKER, MAIL_HEADER),
)
# The document does not say these, so only the user can take them back in.
UNSAID = (HIDDEN, UNTICKED)
REASONS = (
    *(HEADING, CAPTION, TABLE, CODE, FORMULA, LIST_ITEM, CONTENTS, REFERENCES, FOOTNOTE),
    *(COMMENT, HIDDEN, UNTICKED, AUTHORS, NOTICE, ACKNOWLEDGEMENTS, OUTSIDE, SIGNATURE, LINK),
    *FURNITURE,
)

PROSE = "prose"  # no reason: the markup vouches for a block, whatever its shape


def checked_reasons(given: str | Iterable[str] | None) -> tuple[str, ...]:
    """The reasons that a user names, in which "all" stands for any but the furniture."""
    names = [given] if isinstance(given, str) else [*map(str, given or ())]
    for name in names:
        if name not in (*REASONS, "all"):
            choices = ", ".join(REASONS)
            raise SettingsError(f'Nothing is set aside as "{name}". Choose from: all, {choices}.')
    return tuple(r for r in REASONS if r in names or ("all" in names and r not in FURNITURE))
