"""The symbols in this game's sentences. A card's own words hold none: validation refuses the marks."""

from engines.core.i18n import _, pgettext
from engines.core.words import phrases
from engines.core.words.symbols import beside, symbol
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.state import Pair, Side
from engines.metazoo.words.names import KEYWORDS, aura_name, card_name

# The keys, each with what a button shows until Discord has the picture.
STAND_INS = {
    "air": "💨",
    "earth": "⛰️",
    "fire": "🔥",
    "lightning": "⚡",
    "water": "💧",
    "dark": "🌙",
    "caster": "🎩",
    "creature": "🐾",
    "equipment": "🗡️",
    "strategy": "📜",
    "terra": "🗺️",
    "soar": "🪶",
    "destruction": "💣",
    "gigantic": "↔️",
    "damage": "💥",
    "hex": "👁️",
    "mp": "⭐",
}


def amount(figure: int | str, key: str, words: str) -> str:
    """So many things, as a figure with their picture."""
    return _unbroken(phrases.amount(figure, symbol(key, words)), key, words)


def measure(figure: int, key: str, words: str) -> str:
    """A figure with the picture of its unit, which a language may word unlike a count of things."""
    text = pgettext(
        "so many MP, or so much damage", "{number} {unit}", number=figure, unit=symbol(key, words)
    )
    return _unbroken(text, key, words)


def _unbroken(text: str, key: str, words: str) -> str:
    """The space goes with the words, so that no line breaks before the picture."""
    return text.replace(f" {symbol(key, words)}", symbol(key, f" {words}"))


def points(number: int) -> str:
    return measure(number, "mp", pgettext("Mission Points, after a number", "MP"))


def aura(side: Side, amounts: Pair) -> str:
    """As in "2 fire + 1 water"."""
    held = [amount(n, kind, aura_name(kind)) for n, kind in zip(amounts, side.aura, strict=False) if n]
    return phrases.sum_of(held) or _("no aura")


def named(card: MetaZooCard) -> str:
    """A card's name, after the symbol of its type."""
    return beside(card.type, card_name(card))


def keyword(key: str) -> str:
    """A keyword, after its symbol."""
    return beside(key, KEYWORDS[key]())
