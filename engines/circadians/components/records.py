"""The shape of each data file. The upper bounds are what the pictures and controls have room for."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field, PositiveInt, StringConstraints

from engines.circadians.components.effects import Deed, Effect, Location, Place, Track
from engines.circadians.rules.goods import KINDS, NOTHING, Amount, Bundle, Price
from engines.core import Record
from engines.core.box import Name
from engines.core.counts import kinds

T = TypeVar("T")
Some = Annotated[tuple[T, ...], Field(min_length=1)]
Six = Annotated[tuple[T, ...], Field(min_length=6, max_length=6)]
Value = Annotated[int, Field(ge=1, le=6)]
Size = Annotated[int, Field(ge=2, le=4)]
Few = Annotated[int, Field(ge=0, le=5)]
Axial = Annotated[int, Field(ge=-3, le=3)]
Effects = Annotated[tuple[Effect, ...], Field(max_length=3)]


class Entry(Record):
    # An id is typed, and goes into control ids.
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9-]{0,9}$", to_lower=True)]
    source: str = ""


class Garage(Entry):
    kind: Literal["garage"]
    pos: PositiveInt
    fee: Amount


class Plot(Entry):
    """A position among a base's farms."""

    kind: Literal["booster", "farm", "tile_slot"]
    pos: PositiveInt
    name: Name = "Booster"
    boost: Few = 0
    table: Six[Bundle] | None = None


class Option(Record):
    pay: Price
    effect: Deed
    values: Some[Value] = (1, 2, 3, 4, 5, 6)


class Trade(Record):
    pay: Price
    get: Price

    @property
    def words(self) -> tuple[str, ...]:
        """What it takes, and then what it gives."""
        return tuple(KINDS[kind] for side in (self.pay, self.get) for kind in kinds(side))


class Site(Record):
    id: Location
    name: Name
    spaces: dict[Size, Annotated[tuple[Some[Value], ...], Field(max_length=4)]] = Field(min_length=3)
    options: tuple[Option, ...] = Field(default=(), max_length=6)
    trades: tuple[Trade, ...] = Field(default=(), max_length=10)
    source: str = ""


class Row(Entry):
    values: Annotated[Some[Value], Field(max_length=6)]
    min_size: Size
    reward: Deed


class Space(Entry):
    track: Track
    pay: Price
    vp: Amount
    min_size: Size


class Incident(Entry):
    kind: Literal["advancement", "setback"]
    effect: Deed


class Clan(Entry):
    track: Track
    name: Name
    side: str
    pay: Price
    effect: Deed


class Hex(Entry):
    q: Axial
    r: Axial
    ring: Annotated[int, Field(ge=0, le=3)]
    get: Bundle = NOTHING
    bonus: Bundle = NOTHING
    cache: bool = False


class Cache(Entry):
    get: Bundle
    vp: Amount


class Card(Entry):
    """Anything with a name and effects: a leader, and the kinds below."""

    name: Name
    effects: Effects


class EventCard(Card):
    final: bool


class Item(Card):
    pay: Price
    vp: Amount


class Upgrade(Card):
    vp: Amount


class Farm(Upgrade):
    table: Six[Bundle] | None = None


class SoloBoard(Entry):
    name: Name
    start_dice: Few
    start_gems: Amount
    harvest_gems: Amount
    rate: PositiveInt
    item_bonus: Amount


class Scheme(Entry):
    value: Value
    targets: Annotated[Some[Place], Field(max_length=3)]
    track: Track
    gems: Amount
    stack: PositiveInt


class Figures(Record):
    rounds: PositiveInt
    dice: Amount
    start_dice: Few
    start_stock: Price
    items_dealt: Value
    items_drafted: Value
    leaders_dealt: Annotated[int, Field(ge=1, le=4)]
    stacks: Annotated[int, Field(ge=1, le=3)]
    cantina: Bundle
    directions: Six[tuple[Axial, Axial]]
    sum_limit: dict[Size, Amount] = Field(min_length=3)
    dice_limit: Value
    hand_limit: Amount
    gem_vp: Amount
    source: str = ""


class Progress(Record):
    """What the Rival has more of once the tile is gone: gems and dice each harvest, cards each turn."""

    gems: Few = 0
    dice: Few = 0
    cards: Few = 0


class RivalFigures(Record):
    items_dealt: Value
    items_kept: Value
    cards: Few
    dice_limit: Value
    cantina_gems: Amount
    academy_dice: Few
    foundry_cards: Few
    depository_gems: Amount
    advancement_gems: Amount
    setback_gems: Amount
    progress: tuple[Progress, ...] = Field(max_length=5)
    source: str = ""


class Files(Record):
    base: Some[Annotated[Garage | Plot, Field(discriminator="kind")]] = Field(alias="base.json")
    caches: Some[Cache] = Field(alias="caches.json")
    clans: Some[Clan] = Field(alias="clans.json")
    depository: Some[Row] = Field(alias="depository.json", max_length=4)
    events: Some[EventCard] = Field(alias="events.json")
    farms: Some[Farm] = Field(alias="farms.json")
    figures: Figures = Field(alias="figures.json")
    incidents: Some[Incident] = Field(alias="incidents.json")
    items: Some[Item] = Field(alias="items.json", max_length=60)
    leaders: Some[Card] = Field(alias="leaders.json")
    locations: tuple[Site, ...] = Field(alias="locations.json", min_length=7)
    negotiation: Some[Space] = Field(alias="negotiation.json")
    planet: Some[Hex] = Field(alias="planet.json")
    rival: RivalFigures = Field(alias="rival.json")
    schemes: Some[Scheme] = Field(alias="schemes.json")
    solo_boards: Some[SoloBoard] = Field(alias="solo_boards.json", max_length=4)
    upgrades: Some[Upgrade] = Field(alias="upgrades.json")
