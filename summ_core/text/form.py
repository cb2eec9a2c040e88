"""What a sentence's outward form says about whether it can stand alone."""

import re

from summ_core.reading.layout.wraps import is_finished

_QUESTION = re.compile(r"[?？]\W*$")
_LEANS_BACK = re.compile(
    r"\W*(?:he|she|it|they|his|her|its|their|this|that|these|those|such"
    r"|but|and|or|so|yet|also|then|however|instead|otherwise|therefore|thus"
    r"|(?:\w+ ){1,2}(?:this|these)(?! (?:paper|study|work|article|report|week|month|year)))\b"
)
_UNNAMED_SPEAKER = re.compile(r"\b(?:he|she|they) (?:said|says|added)(?:\W*$|[,.] [\"“])")
_GOES_ON = re.compile(
    r"\W*(?:Another|Others?|Both (?:of them|are|were|have|had)|Neither|Here|Hence|Moreover"
    r"|Furthermore|Similarly|Likewise|Additionally|Nevertheless|Nonetheless|Consequently|Finally"
    r"|Second|Third|In (?:addition|contrast|particular|other words|response|turn),"
    r"|For (?:example|instance)|As a result,|On the other hand|The (?:other|rest|two|same)"
    r"|That is,|The (?:measure|move|announcement|incident|proposal|ruling|warning|finding)s? "
    r"(?!(?:of|to|that|for|by|on|from|against)\b)[a-z]+)(?!\w)"
)
_VAGUE_NOUN = re.compile(  # a search is quickest when it begins with one fixed letter
    r"h(?<=[Tt]h)(?:e (?:measure|move|decision|announcement|incident|proposal|ruling|comment|remark"
    r"|latter|former|figure|ban|order|change|deal|request|idea|reason|situation|matter"
    r"|warning|finding|statement)s?(?=[.,;]| on [A-Z]| (?:is|was|are|were|has|have|had|will|would"
    r"|came|comes|also|apply|applies|at|after|during|in|[a-z]+ed)\b)"
    r"|(?:is|ese) (?:approach|case|way|point|scheme|method|technique|mechanism|problem|issue|idea"
    r"|result|change|measure|step|process|propert(?:y|ie)|situation|information|reason|finding)"
    r"(?:e?s)?\b)"
)
_BARE_NUMBER = re.compile(r"\b(?:had|has|have|got|won|received|with) [\d,.]+%?\.$")
# A sentence with none of its cue words is never searched for a sign.
_PARTS = "section subsection chapter appendix figure fig table paper"
SIGNPOST_CUES = {"we", "below", *(part + ending for part in _PARTS.split() for ending in ("", "s"))}
_SIGNPOST = re.compile(
    r"\b(?:(?:[Tt]his|[Tt]he (?:next|following|previous|last)) (?:sub)?(?:section|chapter)s?\b"
    r"|(?:rest|remainder) of (?:this|the) (?:paper|article|report)"
    r"|is (?:organi[sz]ed|structured) as"
    r"|^(?:In )?(?:Section|Chapter|Appendix|Figure|Fig\.|Table)s? [\dA-Z][\d.]*\b"
    r"|[Ww]e (?:now|next|first|then|will|shall) (?:\w+ly )?"
    r"(?:describe|discuss|present|show|explain|turn|consider|examine|report|review|prove|give)\b"
    r"|(?:describ|discuss|explain|present|detail)\w* [^.;()]{0,60}(?:in Section|below)\b)"
)


def is_question(text: str) -> bool:
    return _QUESTION.search(text, len(text) - 12) is not None


def is_fragment(text: str) -> bool:
    """A heading, a list item, or a piece cut from a longer sentence."""
    return not is_finished(text) or text.partition(" ")[0].islower()


def is_dangling(text: str) -> bool:
    """Opens with a pronoun, a connective or an early "this", or quotes a "he" named before."""
    may_quote = "he sa" in text or "hey sa" in text or " added" in text  # far quicker than a search
    return bool(_LEANS_BACK.match(text.lower()) or (may_quote and _UNNAMED_SPEAKER.search(text)))


def refers_back(text: str) -> bool:
    """Speaks of "the measure" or "these results" without saying which, or leaves a noun out."""
    is_bare = not text[-2:-1].isalpha() and _BARE_NUMBER.search(text[-30:])
    return bool(is_bare or _GOES_ON.match(text) or _VAGUE_NOUN.search(text))


def is_signpost(text: str) -> bool:
    """Says what the document will do, or where to look, and not what is so."""
    return _SIGNPOST.search(text) is not None
