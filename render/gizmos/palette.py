"""Gizmos' own colours and symbols."""

from engines.gizmos.components.cards import GizmosCard
from render.common import Canvas, pieces, theme

ENERGY = {"red": "#e5393b", "yellow": "#ffd028", "blue": "#2b86f0", "black": "#454a59", "multi": "#f3eefc"}
SYMBOLS = {
    "red": "fire",
    "yellow": "lightning-bolt",
    "blue": "atom",
    "black": "battery-high",
    "multi": "asterisk",
}
BACKS = {1: "#f08a2c", 2: "#35a857", 3: "#8d55d6"}
STEEL, TAN = "#dfe4ec", "#efd9ac"
DRAW = "#7a3fd1"
PICK = "#0b8577"
WAITING = "#ff9f45"
RACKS = {
    "upgrade": "#56688f",
    "converter": "#7a5aa8",
    "file": "#96683a",
    "pick": "#1c8578",
    "build": "#9c4f6e",
}
ICONS = {
    "upgrade": "arrow-up-bold",
    "converter": "autorenew",
    "file": "archive",
    "pick": "hand-back-right",
    "build": "wrench",
    "research": "magnify",
    "ring": "circle-double",
}


def marble(colour: str, size: int) -> Canvas:
    """A marble. Black needs a rim to show on the table, and the wild one to show on a card."""
    rim = {"black": "#aeb7cc", "multi": "#566079"}.get(colour)
    return pieces.ball(size, ENERGY[colour], SYMBOLS[colour], rim)


def face(level: int) -> str:
    """The colour of a card's paper."""
    return TAN if level == 3 else STEEL


def band_colour(card: GizmosCard) -> str:
    """The colour of the strip that holds a card's cost."""
    if card.colour == "none":
        return theme.MUTED
    return "#ffffff" if card.colour == "multi" else ENERGY[card.colour]


GLASS, INSIDE = "#8fc8dc", "#0f2430"
