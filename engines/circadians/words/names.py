"""What cards, places, tracks and directions are called."""

from engines.circadians.components.parts import CircadiansParts
from engines.circadians.components.records import Clan, Plot
from engines.circadians.state import Board
from engines.core.i18n import N_, NP_, _, from_data, pgettext
from engines.core.words.phrases import noted
from engines.core.words.symbols import beside

# The two places that the data files do not name.
BOARDS = {"depository": NP_("a place", "Depository"), "negotiation": NP_("a place", "Negotiation")}
# Each has a message of its own, since the article may depend on the place.
IN_A_SENTENCE = {
    "foundry": NP_("the Foundry, inside a sentence", "the {name}"),
    "laboratory": NP_("the Laboratory, inside a sentence", "the {name}"),
    "market": NP_("the Market, inside a sentence", "the {name}"),
    "academy": NP_("the Academy, inside a sentence", "the {name}"),
    "control": NP_("the Control Room, inside a sentence", "the {name}"),
    "mining": NP_("the Mining Camp, inside a sentence", "the {name}"),
    "hq": NP_("Headquarters, inside a sentence", "{name}"),
    "depository": NP_("the Depository, inside a sentence", "the {name}"),
    "negotiation": NP_("the Negotiation board, inside a sentence", "the {name} board"),
}
# The preposition may depend on the place too, so a translation can move it from the sentence into these.
DESTINATIONS = {
    "foundry": NP_("the Foundry, as where a die goes", "the {name}"),
    "laboratory": NP_("the Laboratory, as where a die goes", "the {name}"),
    "market": NP_("the Market, as where a die goes", "the {name}"),
    "academy": NP_("the Academy, as where a die goes", "the {name}"),
    "control": NP_("the Control Room, as where a die goes", "the {name}"),
    "mining": NP_("the Mining Camp, as where a die goes", "the {name}"),
    "hq": NP_("Headquarters, as where a die goes", "{name}"),
    "depository": NP_("the Depository, as where a die goes", "the {name}"),
    "negotiation": NP_("the Negotiation board, as where a die goes", "the {name} board"),
    "cantina": NP_("the cantina, as where a die goes", "the {name}"),
}
VENUES = {
    "foundry": NP_("the Foundry, as where something is done", "the {name}"),
    "laboratory": NP_("the Laboratory, as where something is done", "the {name}"),
    "market": NP_("the Market, as where something is done", "the {name}"),
    "academy": NP_("the Academy, as where something is done", "the {name}"),
    "control": NP_("the Control Room, as where something is done", "the {name}"),
    "mining": NP_("the Mining Camp, as where something is done", "the {name}"),
    "hq": NP_("Headquarters, as where something is done", "{name}"),
    "depository": NP_("the Depository, as where something is done", "the {name}"),
    "negotiation": NP_("the Negotiation board, as where something is done", "the {name} board"),
}
COLOURS = {
    "green": NP_("a clan track", "green"),
    "yellow": NP_("a clan track", "yellow"),
    "red": NP_("a clan track", "red"),
}
TRACK_NAMES = {"green": N_("green track"), "yellow": N_("yellow track"), "red": N_("red track")}
TRACKS_AFTER_ON = {
    "green": NP_("after “on the”", "green track"),
    "yellow": NP_("after “on the”", "yellow track"),
    "red": NP_("after “on the”", "red track"),
}
# By the step in the hexes' coordinates.
DIRECTIONS = {
    (0, -1): NP_("a direction", "north"),
    (1, -1): NP_("a direction", "north-east"),
    (1, 0): NP_("a direction", "south-east"),
    (0, 1): NP_("a direction", "south"),
    (-1, 1): NP_("a direction", "south-west"),
    (-1, 0): NP_("a direction", "north-west"),
}
BEARINGS = {
    (0, -1): NP_("north, on a compass", "N"),
    (1, -1): NP_("north-east, on a compass", "NE"),
    (1, 0): NP_("south-east, on a compass", "SE"),
    (0, 1): NP_("south, on a compass", "S"),
    (-1, 1): NP_("south-west, on a compass", "SW"),
    (-1, 0): NP_("north-west, on a compass", "NW"),
}


def card_name(parts: CircadiansParts, card: str) -> str:
    """The name of an item, a leader, an event or a tile."""
    return from_data(parts.cards[card].name)


def clan_title(clan: Clan) -> str:
    """As in "Leyrien (green)"."""
    return noted(from_data(clan.name), [COLOURS[clan.track]()])


def rival_title(board: Board) -> str:
    return _("Rival: {level}", level=from_data(board.rival_board.name))


def place_name(parts: CircadiansParts, place: str) -> str:
    return from_data(parts.sites[place].name) if place in parts.sites else BOARDS[place]()


def the_place(parts: CircadiansParts, place: str) -> str:
    """A place as a sentence's subject: "the Foundry". It may also be "any"."""
    if place == "any":
        return _("any place")
    return IN_A_SENTENCE[place](name=place_name(parts, place))


def destination(parts: CircadiansParts, place: str, with_symbol: bool = False) -> str:
    """A place as it follows "sent to". It may also be "cantina"."""
    name = pgettext("a place", "cantina") if place == "cantina" else place_name(parts, place)
    return DESTINATIONS[place](name=beside(place, name) if with_symbol else name)


def venue(parts: CircadiansParts, place: str) -> str:
    """A place as it follows "at" or "a visit to". It may also be "any"."""
    if place == "any":
        return pgettext("as where something is done", "any place")
    return VENUES[place](name=place_name(parts, place))


def printed_plot_name(plot: Plot) -> str:
    """The name of a printed farm or the booster, which the data files need not name."""
    return from_data(plot.name) if "name" in plot.model_fields_set else pgettext("a farm", "Booster")


def plot_name(board: Board, seat: int, at: int) -> str:
    """The name of whatever is at one of a seat's farm positions."""
    tile = board.bases[seat].farms[at]
    return card_name(board.parts, tile) if tile else printed_plot_name(board.parts.plots[at])


def direction(parts: CircadiansParts, value: int) -> str:
    """The way that a die of this value steers: "north-east"."""
    return DIRECTIONS[parts.figures.directions[value - 1]]()


def bearing(parts: CircadiansParts, value: int) -> str:
    """The same, as on a compass: "NE"."""
    return BEARINGS[parts.figures.directions[value - 1]]()
