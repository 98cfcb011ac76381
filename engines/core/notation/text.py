"""Cleaning up text as phones, dictation and other keyboards leave it."""

import re
import unicodedata
from collections.abc import Iterable

from text_to_num import alpha2digit

SAME = str.maketrans("‘’`´“”„–—−。、", "''''\"\"\"---.,")
OPENING, CLOSING = " '\"«「", " '\"»」.,:;!?"
KANJI, KATAKANA, HIRAGANA = "一-鿿々", "ァ-ヺー", "ぁ-ゖ"  # as ranges, for patterns
# Japanese is typed in either syllabary, and suggestions are wanted before it is converted.
TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
ACCENTS = re.compile("[\u0300-\u036f]")


def normalised(text: str) -> str:
    """The text in plain lower-case characters, without closing punctuation or quotes around it."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(SAME))
        text = "".join(each for each in text if unicodedata.category(each) not in ("Cf", "Cs"))
    return " ".join(text.casefold().translate(SAME).split()).lstrip(OPENING).rstrip(CLOSING)


def bare(text: str) -> str:
    """The normalised text without accents or apostrophes, which people type or not as they please."""
    text = normalised(text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", ACCENTS.sub("", unicodedata.normalize("NFD", text)))
    return text.replace("'", "")


def loosely(text: str) -> str:
    """The text as it is compared with what someone has begun to type."""
    return bare(text).translate(TO_KATAKANA)


def longest_first(texts: Iterable[str]) -> str:
    """A pattern for any of these texts, which prefers a longer one to its beginning."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))


def with_digits(text: str) -> str:
    """Turn spelt-out numbers, which dictation writes, into digits."""
    return str(alpha2digit(text, "en", threshold=0))
