"""The game's palette and marks."""

from engines.core.i18n import pgettext
from engines.core.words.phrases import signed
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.state import MetaZooTable
from engines.metazoo.words.lanes import MissionWorth
from engines.metazoo.words.names import card_name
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


def colour(card: MetaZooCard) -> str:
    return AURAS[card.aura][1]


def name(card: MetaZooCard) -> str:
    """A card's name, as the fonts can draw it."""
    return fonts.drawable(card_name(card), card.id)


def no_terra(table: MetaZooTable) -> str:
    """What stands in place of the name of a Terra that is not there."""
    return (
        pgettext("a lane without a Terra", "Razed")
        if table.round
        else pgettext("a lane without a Terra", "Empty")
    )


def gain(worth: MissionWorth, seat: int) -> str:
    """What a Mission would give the seat, as on a lane's button: with a ? if abilities may change it."""
    figure = signed(worth.mp[seat])
    return figure if worth.sure else f"{figure}?"


@cached_piece
def aura(kind: str, size: int, tapped: bool = False) -> Canvas:
    icon, paint = AURAS[kind]
    return pieces.ball(size, theme.mix(paint, theme.PANEL, 0.7) if tapped else paint, icon)
