"""Where a line of lettering may break, other than at a space."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from engines.core.i18n import ENGLISH, language

if TYPE_CHECKING:
    from budoux import Parser

JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
# A character, with the marks that may not be parted from it. Latin words and numbers stay whole.
CLUSTER = re.compile(
    "[「『(\uff08]*(?:[A-Za-z0-9]+|.)[、。・」』)\uff09\uff1a\uff01\uff1fーっゃゅょァィゥェォッャュョ]*"
)


def parts(word: str, fits: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    """A word's parts, each with what to add if the line ends after it."""
    if JAPANESE.search(word):
        for phrase in _phrases(word):
            yield from ((each, "") for each in ([phrase] if fits(phrase) else CLUSTER.findall(phrase)))
        return
    for part in [word] if fits(word) else re.split(r"(?<=-)(?=.)", word):
        *first, last = [part] if fits(part) else _syllables(part)
        yield from ((each, "-") for each in first)
        yield last, ""


@lru_cache(maxsize=1024)
def _phrases(text: str) -> list[str]:
    return _japanese().parse(text)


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
