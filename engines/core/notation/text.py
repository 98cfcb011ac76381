"""Cleaning up text as phones, dictation and other keyboards leave it."""

import re
import unicodedata

from text_to_num import alpha2digit

SAME = str.maketrans("‘’`´“”„–—−。、", "''''\"\"\"---.,")
OPENING, CLOSING = " '\"«「", " '\"»」.,:;!?"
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


def with_digits(text: str) -> str:
    """Turn spelt-out numbers, which dictation writes, into digits."""
    return str(alpha2digit(text, "en", threshold=0))
