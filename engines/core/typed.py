"""Text as phones, dictation and other keyboards leave it."""

import unicodedata

from text_to_num import alpha2digit

SAME = str.maketrans("‘’`´“”„–—−。、", "''''\"\"\"---.,")
OPENING, CLOSING = " '\"«「", " '\"»」.,:;!?"


def normalised(text: str) -> str:
    """In plain lower-case characters, without closing punctuation or the quotes around it."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(SAME))
        text = "".join(each for each in text if unicodedata.category(each) not in ("Cf", "Cs"))
    return " ".join(text.casefold().translate(SAME).split()).lstrip(OPENING).rstrip(CLOSING)


def with_digits(text: str) -> str:
    """Dictation spells small numbers out."""
    return str(alpha2digit(text, "en", threshold=0))
