"""The game's palette and marks."""

from engines.metazoo.components.cards import Card
from engines.metazoo.words.lanes import Worth
from render.common import Canvas, fonts, pieces, theme
from render.common.cache import cached_piece

AURAS = {
    "air": ("weather-windy", "#7fcfd8"),
    "earth": ("terrain", "#8f9a3c"),
    "fire": ("fire", "#e0582f"),
    "lightning": ("lightning-bolt", "#e8c22e"),
    "water": ("water", "#3578dc"),
    "dark": ("moon-waning-crescent", "#7d4fc4"),
}
TYPES = {
    "caster": "wizard-hat",
    "creature": "paw",
    "equipment": "sword",
    "strategy": "script-text",
    "terra": "map",
    "aura": "creation",
}
KEYWORDS = {"soar": "feather", "destruction": "bomb", "gigantic": "arrow-expand-horizontal"}
SYMBOL, DAMAGE, HEX, TAPPED, SPENT = "creation", "flare", "eye", "rotate-right", "check-circle"
HURT, HEXED = "#ff8a80", "#d7a8ff"


def colour(card: Card) -> str:
    return AURAS[card.aura][1]


def name(card: Card) -> str:
    return fonts.drawable(card.name, card.id)


def gain(worth: Worth, seat: int) -> str:
    """As on a lane's button, with a question mark if abilities may change it."""
    figure = f"{worth.mp[seat]:+}".replace("-", "−")
    return figure if worth.sure else f"{figure}?"


@cached_piece
def aura(kind: str, size: int, tapped: bool = False) -> Canvas:
    icon, paint = AURAS[kind]
    return pieces.ball(size, theme.mix(paint, theme.PANEL, 0.7) if tapped else paint, icon)
