"""The contents of the box, read from the data files."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, PositiveInt

from engines.core import Box, Parts, Record
from engines.core.box import Name, Some
from engines.core.faults import Fault, refuse, repeated
from engines.gizmos.components.cards import ExtraAction, FreeBuild, GizmosCard, GizmosGain
from engines.gizmos.components.marbles import COLOURS, Colour

LEVELS = (1, 2, 3)
MOST_PLAYERS = 4


class _Component(Record):
    id: str
    source: str


class Energy(_Component):
    kind: Literal["energy"]
    colour: Colour
    name: Name
    count: PositiveInt


class Piece(_Component):
    """In the box, but no limit on play (GZ-9)."""

    kind: Literal["vp_token", "ring"]
    count: PositiveInt
    value: int = 0


class Dashboard(_Component):
    kind: Literal["dashboard"]
    count: PositiveInt
    storage: Some
    archive: Some
    research: Some


class Dispenser(_Component):
    kind: Literal["dispenser"]
    count: PositiveInt
    row: int = Field(ge=1, le=8)


class LevelDeck(_Component):
    kind: Literal["deck"]
    level: PositiveInt
    count: PositiveInt
    in_play: PositiveInt
    display: int = Field(ge=1, le=4)


class EndCondition(_Component):
    kind: Literal["end"]
    gizmos: PositiveInt
    level_3: PositiveInt


class GizmosFiles(Record):
    cards: list[GizmosCard] = Field(alias="cards.json")
    components: list[
        Annotated[
            Energy | Piece | Dashboard | Dispenser | LevelDeck | EndCondition, Field(discriminator="kind")
        ]
    ] = Field(alias="components.json")


def _faults(files: GizmosFiles) -> Iterator[Fault]:
    yield from repeated("cards.json", "id", (card.id for card in files.cards))
    yield from repeated("components.json", "id", (component.id for component in files.components))
    needed = {f"energy_{colour}": "energy" for colour in COLOURS} | {
        f"deck_{level}": "deck" for level in LEVELS
    }
    needed |= {kind: kind for kind in ("dashboard", "dispenser", "end")}
    for name, kind in needed.items() - {(component.id, component.kind) for component in files.components}:
        yield Fault("components.json", "id", f"A record “{name}” of kind “{kind}” is needed")
    levels = Counter(card.level for card in files.cards)
    if levels[0] < MOST_PLAYERS:
        yield Fault("cards.json", "level", f"{MOST_PLAYERS} starting gizmos, of level 0, are needed")
    for deck in (component for component in files.components if component.kind == "deck"):
        if deck.id != f"deck_{deck.level}":
            yield Fault("components.json", f"{deck.id}, level", "It must match the id")
        elif deck.count != levels[deck.level]:
            yield Fault(
                "components.json", f"{deck.id}, count", f"cards.json has {levels[deck.level]} of its level"
            )
        if not deck.display <= deck.in_play <= deck.count:
            yield Fault("components.json", f"{deck.id}, in_play", "It must be from display up to count")
    for energy in (component for component in files.components if component.kind == "energy"):
        if energy.id != f"energy_{energy.colour}":
            yield Fault("components.json", f"{energy.id}, colour", "It must match the id")
    for card in files.cards:
        yield from (Fault("cards.json", f"{card.id}, {field}", problem) for field, problem in _flaws(card))


def _flaws(card: GizmosCard) -> Iterator[tuple[str, str]]:
    """Each as a field and a problem."""
    trigger, op = card.trigger, card.effect.op
    if (card.colour == "none") != (card.level == 0):
        yield "colour", "Starting gizmos have none, and all others one"
    if (trigger is None) != (card.type in ("upgrade", "converter")):
        yield "trigger", "Upgrades and converters have none, and all others one"
    elif bool(trigger) != isinstance(card.effect, GizmosGain | ExtraAction | FreeBuild):
        yield "effect.op", f"“{op}” {'takes no' if trigger else 'needs a'} trigger"
    if trigger and not trigger.on.startswith(card.type):
        yield "type", "It must match the trigger"
    if trigger and bool(trigger.colours) != (trigger.on in ("pick", "build")):
        yield "trigger.colours", "“pick” and “build” need them, and no other trigger has any"
    if trigger and bool(trigger.level) != (trigger.on == "build_level"):
        yield "trigger.level", "“build_level” needs one, and no other trigger has any"


class GizmosParts(Parts):
    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = box.validated(GizmosFiles)
        refuse(_faults(files))
        by_id: dict[str, Any] = {component.id: component for component in files.components}
        self.cards = {card.id: card for card in files.cards}
        self.by_level = {
            level: tuple(card.id for card in files.cards if card.level == level) for level in (0, *LEVELS)
        }
        self.energy: list[Energy] = [by_id[f"energy_{colour}"] for colour in COLOURS]
        self.decks: dict[int, LevelDeck] = {level: by_id[f"deck_{level}"] for level in LEVELS}
        self.dashboard: Dashboard = by_id["dashboard"]
        self.dispenser: Dispenser = by_id["dispenser"]
        self.end: EndCondition = by_id["end"]
        self.marbles = tuple(energy.count for energy in self.energy)
