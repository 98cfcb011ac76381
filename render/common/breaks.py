"""Where a line of lettering may break, other than at a space."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from engines.core.i18n import ENGLISH, language
from engines.core.notation.text import HIRAGANA, KANJI, KATAKANA

if TYPE_CHECKING:
    from budoux import Parser

JAPANESE = re.compile(f"[{HIRAGANA}{KATAKANA}{KANJI}]")
OPENING, CLOSING = "「『(\uff08", "、。・」』)\uff09\uff1a\uff01\uff1f\uff0f"
# A character, with the marks that may not be parted from it. Latin words and numbers stay whole.
CLUSTER = re.compile(f"[{OPENING}]*(?:[$+\u2212]?[A-Za-z0-9]+|.)[{CLOSING}ーっゃゅょァィゥェォッャュョ]*")
# After a slash or a colon, which the phrase model does not take for the end of a clause.
CLAUSES = re.compile(f"(?<=[\uff0f\uff1a])(?=[^{CLOSING}])")
# Where to break a phrase that is too long for a line, from the best place to the worst.
SEAMS = (
    re.compile(f"(?<=[{CLOSING}])(?=[^{CLOSING}{HIRAGANA}])|(?<=[^{OPENING}])(?=[{OPENING}])"),
    # Particles and endings are in hiragana, so a word begins where it stops.
    re.compile(f"(?<=[{HIRAGANA}])(?=[^{CLOSING}{HIRAGANA}ー])"),
    # A change of script, though a lone kanji is a prefix.
    re.compile(f"(?<=[{KATAKANA}])(?=[{KANJI}])|(?<=[{KANJI}]{{2}})(?=[{KATAKANA}])"),
    re.compile(f"(?<=[{KATAKANA}{KANJI}])(?=[$+A-Za-z0-9])|(?<=[{KANJI}])(?=[{KATAKANA}])"),
)


def parts(word: str, fits: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    """A word's parts, each with what to add if the line ends after it."""
    if JAPANESE.search(word):
        for phrase in _phrases(word):
            yield from ((each, "") for each in _pieces(phrase, fits))
        return
    for part in [word] if fits(word) else re.split(r"(?<=-)(?=.)", word):
        *first, last = [part] if fits(part) else _syllables(part)
        yield from ((each, "-") for each in first)
        yield last, ""


@lru_cache(maxsize=1024)
def _phrases(text: str) -> list[str]:
    phrases = list[str]()
    for clause in CLAUSES.split(text):
        for phrase in _japanese().parse(clause):
            if phrases and phrase[0] in CLOSING:
                phrases[-1] += phrase
            else:
                phrases.append(phrase)
    return phrases


def _pieces(text: str, fits: Callable[[str], bool], seams: Sequence[re.Pattern[str]] = SEAMS) -> list[str]:
    """Japanese, cut no finer than it must be for each piece to fit."""
    if fits(text):
        return [text]
    if not seams:
        return CLUSTER.findall(text)
    return [piece for each in seams[0].split(text) for piece in _pieces(each, fits, seams[1:])]


@cache
def _japanese() -> "Parser":
    import budoux  # only a worker that draws Japanese pays for its model

    return budoux.load_default_japanese_parser()


def _syllables(word: str) -> list[str]:
    """English words are short enough to be kept whole."""
    hyphenator = None if language() is ENGLISH else _hyphenator(language().code)
    cuts = hyphenator.positions(word) if hyphenator else []
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


@cache
def _hyphenator(code: str) -> Any:
    import pyphen

    return pyphen.language_fallback(code) and pyphen.Pyphen(lang=code, left=3, right=3)
