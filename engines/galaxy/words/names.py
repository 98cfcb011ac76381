"""What colours, phases and squares are called."""

from collections.abc import Iterable

from engines.core.i18n import NP_, _, from_data
from engines.core.words.phrases import slashes
from engines.galaxy.components.dice import COLOURS, FACE
from engines.galaxy.components.squares import Square

COLOUR_NAMES = {
    "white": NP_("a colour", "white"),
    "red": NP_("a colour", "red"),
    "purple": NP_("a colour", "purple"),
    "blue": NP_("a colour", "blue"),
    "brown": NP_("a colour", "brown"),
    "green": NP_("a colour", "green"),
    "yellow": NP_("a colour", "yellow"),
    "gray": NP_("a colour", "gray"),
}
# A colour that stands for a die, as in "2 red". German needs a noun there, and an adjective elsewhere.
DIE_NAMES = {
    "white": NP_("a die, by its colour alone", "white"),
    "red": NP_("a die, by its colour alone", "red"),
    "purple": NP_("a die, by its colour alone", "purple"),
    "blue": NP_("a die, by its colour alone", "blue"),
    "brown": NP_("a die, by its colour alone", "brown"),
    "green": NP_("a die, by its colour alone", "green"),
    "yellow": NP_("a die, by its colour alone", "yellow"),
}
FACE_NAMES = (
    NP_("a phase", "Explore"),
    NP_("a phase", "Develop"),
    NP_("a phase", "Settle"),
    NP_("a phase", "Produce"),
    NP_("a phase", "Ship"),
    NP_("a die's face", "Wild"),
)
# By a square's colour. Each is written out, since a colour's word may have to agree with its noun.
KIND_NAMES = {
    None: NP_("a kind of tile", "development"),
    "gray": NP_("a kind of tile", "gray world"),
    "blue": NP_("a kind of tile", "blue world"),
    "brown": NP_("a kind of tile", "brown world"),
    "green": NP_("a kind of tile", "green world"),
    "yellow": NP_("a kind of tile", "yellow world"),
}


def colour_name(colour: int | str) -> str:
    """A colour, given by its number or by its id in a move or the data."""
    return COLOUR_NAMES[COLOURS[colour] if isinstance(colour, int) else colour]()


def die_name(colour: int | str) -> str:
    """A die, called by its colour alone."""
    return DIE_NAMES[COLOURS[colour] if isinstance(colour, int) else colour]()


def any_colour(colours: Iterable[str]) -> str:
    """As in "green/yellow"."""
    return slashes(map(colour_name, colours))


def face_name(face: int | str) -> str:
    """A phase or the wild face, given by its number or by its id in a move or the data."""
    return FACE_NAMES[face if isinstance(face, int) else FACE[face]]()


def square_name(square: Square) -> str:
    return from_data(square.name)


def kind_name(square: Square) -> str:
    return KIND_NAMES[square.color]()


def square_label(square: Square, kind: str = "") -> str:
    """As in "Gem World (blue world, 2)". `kind` may give the kind with its picture."""
    return _(
        "{name} ({kind}, {cost})", name=square_name(square), kind=kind or kind_name(square), cost=square.cost
    )
