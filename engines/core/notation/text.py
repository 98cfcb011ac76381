"""Text as phones, dictation and other keyboards leave it."""

import re
import unicodedata

from text_to_num import alpha2digit

SAME = str.maketrans("‘’`´“”„–—−。、", "''''\"\"\"---.,")
OPENING, CLOSING = " '\"«「", " '\"»」.,:;!?"
ACCENTS = re.compile("[\u0300-\u036f]")


def normalised(text: str) -> str:
    """In plain lower-case characters, without closing punctuation or the quotes around it."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(SAME))
        text = "".join(each for each in text if unicodedata.category(each) not in ("Cf", "Cs"))
    return " ".join(text.casefold().translate(SAME).split()).lstrip(OPENING).rstrip(CLOSING)


def bare(text: str) -> str:
    """As `normalised`, and without accents or apostrophes, which people type or not as they please."""
    text = normalised(text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", ACCENTS.sub("", unicodedata.normalize("NFD", text)))
    return text.replace("'", "")


def with_digits(text: str) -> str:
    """Dictation spells small numbers out."""
    return str(alpha2digit(text, "en", threshold=0))
