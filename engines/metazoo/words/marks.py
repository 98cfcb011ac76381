"""The symbols in this game's sentences. A card's own words hold none: validation refuses the marks."""

from engines.core.words.symbols import beside, symbol
from engines.metazoo.components.cards import Card
from engines.metazoo.state import Pair, Side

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
    """The space goes with the words, so that no line breaks between a figure and its picture."""
    return f"{figure}{symbol(key, f' {words}')}"


def aura(side: Side, amounts: Pair) -> str:
    """As in "2 fire + 1 water"."""
    held = (amount(n, kind, kind) for n, kind in zip(amounts, side.aura, strict=False) if n)
    return " + ".join(held) or "no aura"


def named(card: Card) -> str:
    """After the symbol of its type."""
    return beside(card.type, card.name)
