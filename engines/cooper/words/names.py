"""What ships, sections, buildings and the other components are called."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.words.effects import gift_text
from engines.core.i18n import N_, NP_, _, from_data
from engines.core.words.phrases import all_of, capital

SHIPS = (N_("one-master"), N_("two-master"))
SHAPE_NAMES = {"round": NP_("a worker's shape", "round"), "square": NP_("a worker's shape", "square")}

SECTIONS = {
    "explore": NP_("a worker section", "Explore"),
    "scout": NP_("a worker section", "Scout"),
    "cultivate": NP_("a worker section", "Cultivate"),
    "survey": NP_("a worker section", "Survey"),
    "boat": NP_("a worker section", "Boat"),
    "building": NP_("a worker section", "Building"),
    "ruins": NP_("a worker section", "Ruins"),
    "cargo": NP_("a worker section", "Cargo"),
}
REWARDS = {
    "round_worker": NP_("a milestone's reward", "Round worker"),
    "square_worker": NP_("a milestone's reward", "Square worker"),
    "acclaim": NP_("a milestone's reward", "Acclaim"),
    "feast": NP_("a milestone's reward", "Feast"),
}
# What can stand on a hex: its name, and the same with an indefinite article.
STRUCTURES = {
    "small": (N_("small building"), N_("a small building")),
    "second small": (N_("second small building"), N_("a second small building")),
    "large": (N_("large building"), N_("a large building")),
    "second large": (N_("second large building"), N_("a second large building")),
    "fortress": (N_("fortress"), N_("a fortress")),
    "statue": (N_("statue"), N_("a statue")),
}


def _hosts_name(key: str) -> str:
    """A section or reward that a host has added has no short name but its id."""
    return capital(key.replace("_", " "))


def section_label(section: str) -> str:
    """A section's short name, which buttons and sheets have room for."""
    return SECTIONS[section]() if section in SECTIONS else _hosts_name(section)


def reward_label(reward: str) -> str:
    """A milestone reward's short name."""
    return REWARDS[reward]() if reward in REWARDS else _hosts_name(reward)


def reward_name(reward: str) -> str:
    if reward == "round_worker":
        return _("A new round worker")
    if reward == "square_worker":
        return _("A square worker")
    return reward_label(reward)


def _structure(parts: CooperParts, thing: str) -> str:
    """The key in `STRUCTURES` of a building or the statue."""
    if thing == "statue":
        return thing
    building = parts.buildings[thing]
    if building.after and building.size != "fortress":
        return f"second {building.size}"
    return building.size


def a_structure(parts: CooperParts, thing: str) -> str:
    """As in "a small building" or "a statue"."""
    _name, indefinite = STRUCTURES[_structure(parts, thing)]
    return indefinite()


def name_of(parts: CooperParts, thing: str) -> str:
    """The name of a boat, building, statue, cargo ship, card, crate, islet or hex."""
    if thing in parts.buildings or thing == "statue":
        name, _indefinite = STRUCTURES[_structure(parts, thing)]
        return name()
    if thing in parts.crates:
        return _("{gift} crate", gift=gift_text(parts.crates[thing].effects))
    if thing in parts.map:
        return thing.upper()
    record = parts.boats.get(thing) or parts.ships.get(thing) or parts.cards.get(thing) or parts.islets[thing]
    return from_data(record.name)


def the_pieces(parts: CooperParts, things: list[str]) -> str:
    """As in "the Ferry and the Sawmill"."""
    return all_of(_("the {piece}", piece=name_of(parts, thing)) for thing in things)
