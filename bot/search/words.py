"""Splitting a text into the words that are searched for, and stemming them, in any language."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from babel import Locale

from engines.core.i18n import Language, language
from engines.core.notation.text import HIRAGANA, KANJI, KATAKANA, bare, longest_first
from engines.core.words.rulebook import search_tables

WORD = re.compile(r"[^\W_]+")
SCRIPTS = re.compile(
    f"(?P<kanji>[{KANJI}]+)|(?P<katakana>[{KATAKANA}]+)|[{HIRAGANA}]+|(?P<other>[^{KANJI}{KATAKANA}{HIRAGANA}]+)"
)
IN_PIECES = re.compile(f"[{KANJI}{KATAKANA}]")


def words_of(text: str) -> list[str]:
    """Japanese has no spaces to split at, so overlapping pieces of it stand in for its words."""
    text = bare(text)
    if text.isascii():
        return WORD.findall(text)
    words = WORD.findall(_respeller(language())(text))
    return [piece for word in words for run in SCRIPTS.finditer(word) for piece in _pieces(run)]


@cache
def _respeller(_spoken: Language) -> Callable[[str], str]:
    """What gives each word of a text its one spelling, in the present language."""
    table = search_tables("engines.core").get("spellings", {})
    usual = {bare(other.strip()): word for word, others in table.items() for other in others.split(",")}
    if not usual:
        return str
    others = re.compile(longest_first(usual))
    return lambda text: others.sub(lambda other: usual[other[0]], text)


def _pieces(run: re.Match[str]) -> list[str]:
    """Hiragana is mostly grammar, and is left out. A word's pieces stay in a row within a longer word's."""
    if kanji := run["kanji"]:
        return [kanji[at:end] for at in range(len(kanji)) for end in (at + 1, at + 2) if end <= len(kanji)]
    if katakana := run["katakana"]:
        return [katakana[at : at + 3] for at in range(max(1, len(katakana) - 2))]
    return [run["other"]] if run["other"] else []


@cache
def stemmer(locale: Locale) -> Callable[[str], str]:
    """The text index stems English by itself."""
    name = str(locale.get_language_name("en")).lower()
    if name == "english":
        return str
    import snowballstemmer

    has_one = name in snowballstemmer.algorithms()
    return lru_cache(20_000)(snowballstemmer.stemmer(name).stemWord) if has_one else str
