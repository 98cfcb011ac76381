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
    """A figure with its picture. The space goes with the words, so that no line breaks before the picture."""
    mark = symbol(key, words)
    return phrases.amount(figure, mark).replace(f" {mark}", symbol(key, f" {words}"))


def points(number: int) -> str:
    return amount(number, "mp", pgettext("Mission Points, after a number", "MP"))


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
