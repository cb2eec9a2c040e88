"""Text in the colour of what lies behind it. A colour is six hexadecimal digits."""

import re
from functools import lru_cache

WHITE, BLACK = "ffffff", "000000"
UNKNOWN = "unknown"  # such as a picture's, against which any text may show
FAINT = 24  # of 255; a smaller difference is not seen


@lru_cache(256)
def blends_in(ink: str, *papers: str) -> bool:
    """Whether text cannot be told from any of the things that may lie behind it."""
    if not all(re.fullmatch(r"#?[\da-fA-F]{6}", each) for each in (ink, *papers)):
        return False
    own, *behind = (bytes.fromhex(each[-6:]) for each in (ink, *papers))
    return all(abs(a - b) < FAINT for paper in behind for a, b in zip(own, paper, strict=True))
