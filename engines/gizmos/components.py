"""The contents of the box, read from the data files."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, PositiveInt

from engines.core import Box, Parts, Record
from engines.gizmos.cards import Card
from engines.gizmos.marbles import COLOURS, Colour

LEVELS = (1, 2, 3)


class Component(Record):
    id: str
    source: str


class Energy(Component):
    kind: Literal["energy"]
    colour: Colour
    name: str
    count: PositiveInt


class Piece(Component):
    """In the box, but no limit on play (GZ-9)."""

    kind: Literal["vp_token", "ring"]
    count: PositiveInt
    value: int = 0


class Dashboard(Component):
    kind: Literal["dashboard"]
    count: PositiveInt
    storage: PositiveInt
    archive: PositiveInt
    research: PositiveInt


class Dispenser(Component):
    kind: Literal["dispenser"]
    count: PositiveInt
    row: PositiveInt


class Deck(Component):
    kind: Literal["deck"]
    level: PositiveInt
    count: PositiveInt
    in_play: PositiveInt
    display: PositiveInt


class End(Component):
    kind: Literal["end"]
    gizmos: PositiveInt
    level_3: PositiveInt


class Files(Record):
    cards: list[Card] = Field(alias="cards.json")
    components: list[
        Annotated[Energy | Piece | Dashboard | Dispenser | Deck | End, Field(discriminator="kind")]
    ] = Field(alias="components.json")


class GizmosParts(Parts):
    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = Files.model_validate_json(box.text)
        by_id: dict[str, Any] = {component.id: component for component in files.components}
        self.cards = {card.id: card for card in files.cards}
        self.by_level = {
            level: tuple(card.id for card in files.cards if card.level == level) for level in (0, *LEVELS)
        }
        self.energy: list[Energy] = [by_id[f"energy_{colour}"] for colour in COLOURS]
        self.decks: dict[int, Deck] = {level: by_id[f"deck_{level}"] for level in LEVELS}
        self.dashboard: Dashboard = by_id["dashboard"]
        self.dispenser: Dispenser = by_id["dispenser"]
        self.end: End = by_id["end"]
        self.marbles = tuple(energy.count for energy in self.energy)


@lru_cache(maxsize=8)
def unpack(box: Box) -> GizmosParts:
    return GizmosParts(box)
