"""Typed text, and the names of things, as words that can be compared."""

import re
import unicodedata
from collections import Counter

from engines.circadians.components.goods import KINDS
from engines.circadians.components.parts import CircadiansParts
from engines.core import IllegalMove, Move
from engines.core.i18n import _
from engines.core.notation.matching import words_of

SPELLINGS = {
    r"\blab\b": "laboratory",
    r"\bmine\b": "mining",
    r"\bnegotiate\b": "negotiation",
    r"\bheadquarters\b": "hq",
    r"\b(north|south)\W+(east|west)\b": r"\1\2",
    r"\b(gem|card|point|upgrade|trade)s\b": r"\1",
    r"\bdice\b": "die",
}
TIES = {
    r"\bas\W+(?:an? )?(\d)\b": r"as\1",
    r"\b(garage|row|stack)\W+(\d+|[a-z])\b": r"\1\2",
    rf"\b(\d+) ({'|'.join(KINDS)}|point|trade)\b": r"\1\2",
}
JOINTS = "+=>→"


def text_of(typed: Move) -> str:
    return " ".join(map(str, typed.args))


def plain(text: str) -> list[str]:
    """The words of a text, in their usual spellings."""
    return words_of(_replaced(text.casefold(), SPELLINGS))


def tied(text: str) -> list[str]:
    """The words of a text, each number joined to what it counts or names: "garage 2" is never 2 dice."""
    return words_of(_replaced(text.casefold(), SPELLINGS | TIES))


def names(*texts: object) -> list[str]:
    """The words that a move goes by. One that several texts share counts once, and may be typed once."""
    words = Counter[str]()
    for text in map(str, texts):
        words |= Counter(plain(text)) | Counter(tied(text))
    return list(words.elements())


def check_signs(parts: CircadiansParts, typed: Move) -> None:
    """Refuse a sign that could change a move's meaning, since words are compared without their signs."""
    text = text_of(typed)
    for sign in text:
        is_symbol = sign == "*" or unicodedata.category(sign) in ("So", "Sm", "Sc")
        if is_symbol and sign not in JOINTS and all(sign not in card.name for card in parts.cards.values()):
            raise IllegalMove(_("I cannot read “{sign}” in a move. Say it in words.", sign=sign), word=sign)
    # The pictures put a sign before what an advancement gives or a setback takes.
    if typed.verb not in ("advance", "suffer") and re.search(r"(?<!\w)[+-]\d", text):
        raise IllegalMove(
            _("Type numbers without + or -. To adjust a die, name its new value, as in “as 5”.")
        )


def check_prices(typed: Move) -> None:
    """Refuse a bare number after "for", which would be read as what is gained, a garage or a direction."""
    if found := re.search(r"\bfor (\d{1,3})\b(?! (?!(?:as|at|in|on|to|row|garage)\b)[a-z])", text_of(typed)):
        raise IllegalMove(
            _(
                "Say what “{typed}” counts, as in “{example}”, or leave it out.",
                typed=found[0],
                example=f"{found[0]} water",
            )
        )


def _replaced(text: str, patterns: dict[str, str]) -> str:
    for pattern, usual in patterns.items():
        text = re.sub(pattern, usual, text)
    return text
