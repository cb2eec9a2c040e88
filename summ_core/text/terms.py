"""Words, stop words and stems."""

import re
import unicodedata
from collections.abc import Sequence

import Stemmer

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")

# Function words only: longer lists also drop words that carry a subject, such as "fire".
_STOP_TEXT = """
a an the this that these those each every either neither some any no all both such another other
others own same few many much more most less least several
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
she her hers herself it its itself they them their theirs themselves one
something anything nothing everything someone anyone everyone
who whom whose which what when where why how whether whatever
am is are was were be been being have has had having do does did doing done get gets got
will would shall should can cannot could may might must
about above across after against along among around as at before behind below beside between beyond
by down during for from in inside into near of off on onto out over per since than through
throughout to toward towards under until up upon via with within without
and but or nor so yet if because although though while unless however therefore thus
not only just also too very quite rather really even ever never still already again then there here
now once else etc
said say says mr mrs ms
yes yeah oh okay ok um uh hmm mm huh well
i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he'd he'll she'd she'll it'll
they're they've they'd they'll isn't aren't wasn't weren't haven't hasn't hadn't don't doesn't
didn't won't wouldn't can't couldn't shouldn't mustn't let s t d ll m re ve n't
"""
STOP_WORDS = frozenset(_STOP_TEXT.split())


def words_of(text: str) -> list[str]:
    """Lower-case words, the same whether accents are composed or not."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("’", "'")
    return _WORD.findall(text.lower())


def stems_of(words: Sequence[str]) -> list[str]:
    """Porter stems, as in both papers, with possessives dropped."""
    # A stemmer is cheap to make and not safe to share between threads.
    stems: list[str] = Stemmer.Stemmer("porter").stemWords([w.removesuffix("'s") for w in words])
    return stems


def is_stop_word(word: str) -> bool:
    return word.removesuffix("'s") in STOP_WORDS
