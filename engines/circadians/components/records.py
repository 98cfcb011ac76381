"""The shape of each data file. The upper bounds are what the pictures and controls have room for."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field, PositiveInt, StringConstraints

from engines.circadians.components.effects import Effect, Location, Place, TaggedInstant, Track
from engines.circadians.components.goods import KINDS, NOTHING, Amount, Bundle, CircadiansPrice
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


class CircadiansRecord(Record):
    """A record with an id."""

    # An id is typed, and goes into control ids.
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9-]{0,9}$", to_lower=True)]
    source: str = ""


class Garage(CircadiansRecord):
    """A garage on every base, with its fee in algae."""

    kind: Literal["garage"]
    pos: PositiveInt
    fee: Amount


class Plot(CircadiansRecord):
    """A position among a base's farms."""

    kind: Literal["booster", "farm", "tile_slot"]
    pos: PositiveInt
    name: Name = "Booster"
    boost: Few = 0
    table: Six[Bundle] | None = None


class SiteOption(Record):
    """Something to buy at a location, with a die of one of these values."""

    pay: CircadiansPrice
    effect: TaggedInstant
    values: Some[Value] = (1, 2, 3, 4, 5, 6)


class CircadiansTrade(Record):
    """One of the Market's rates."""

    pay: CircadiansPrice
    get: CircadiansPrice

    @property
    def words(self) -> tuple[str, ...]:
        """The trade's notation: the resources that it takes, and then those that it gives."""
        return tuple(KINDS[kind] for side in (self.pay, self.get) for kind in kinds(side))


class Site(Record):
    """A location: the values that each space takes, by the number of players, and what it offers."""

    id: Location
    name: Name
    spaces: dict[Size, Annotated[tuple[Some[Value], ...], Field(max_length=4)]] = Field(min_length=3)
    options: tuple[SiteOption, ...] = Field(default=(), max_length=6)
    trades: tuple[CircadiansTrade, ...] = Field(default=(), max_length=10)
    source: str = ""


class Row(CircadiansRecord):
    """A row of the Depository."""

    values: Annotated[Some[Value], Field(max_length=6)]
    min_size: Size
    reward: TaggedInstant


class Space(CircadiansRecord):
    """A space of the Negotiation board."""

    track: Track
    pay: CircadiansPrice
    vp: Amount
    min_size: Size


class Incident(CircadiansRecord):
    """An advancement or a setback."""

    kind: Literal["advancement", "setback"]
    effect: TaggedInstant


class Clan(CircadiansRecord):
    """One side of a clan's tile, with the ability that follows a negotiation on its track."""

    track: Track
    name: Name
    side: str
    pay: CircadiansPrice
    effect: TaggedInstant


class PlanetHex(CircadiansRecord):
    """A hex of the planet, with its yield and its bonus for the first harvester to enter."""

    q: Axial
    r: Axial
    ring: Annotated[int, Field(ge=0, le=3)]
    get: Bundle = NOTHING
    bonus: Bundle = NOTHING
    cache: bool = False


class Cache(CircadiansRecord):
    """A gem cache: a yield on its front, and points on its back."""

    get: Bundle
    vp: Amount


class CircadiansCard(CircadiansRecord):
    """Anything with a name and effects: a leader, and the kinds below."""

    name: Name
    effects: Effects


class EventCard(CircadiansCard):
    """A round's event."""

    final: bool


class Item(CircadiansCard):
    """An item card, with its price and points."""

    pay: CircadiansPrice
    vp: Amount


class Upgrade(CircadiansCard):
    """A tile with points: a garage's upgrade, or the base of `Farm`."""

    vp: Amount


class Farm(Upgrade):
    """A farm tile. One with a table takes a die."""

    table: Six[Bundle] | None = None


class SoloBoard(CircadiansRecord):
    """A level of the Rival."""

    name: Name
    start_dice: Few
    start_gems: Amount
    harvest_gems: Amount
    rate: PositiveInt
    item_bonus: Amount


class Scheme(CircadiansRecord):
    """One of the Rival's cards: a die, and the places that it tries in order."""

    value: Value
    targets: Annotated[Some[Place], Field(max_length=3)]
    track: Track
    gems: Amount
    stack: PositiveInt


class CircadiansFigures(Record):
    """The numbers that the rules leave to the data."""

    rounds: PositiveInt
    dice: Amount
    start_dice: Few
    start_stock: CircadiansPrice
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
    """A progress tile. Once it is gone, the Rival gets more gems or dice a harvest, or cards a turn."""

    gems: Few = 0
    dice: Few = 0
    cards: Few = 0


class RivalFigures(Record):
    """The numbers that hold for the Rival at every level."""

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


class CircadiansFiles(Record):
    """All the data files."""

    base: Some[Annotated[Garage | Plot, Field(discriminator="kind")]] = Field(alias="base.json")
    caches: Some[Cache] = Field(alias="caches.json")
    clans: Some[Clan] = Field(alias="clans.json")
    depository: Some[Row] = Field(alias="depository.json", max_length=4)
    events: Some[EventCard] = Field(alias="events.json")
    farms: Some[Farm] = Field(alias="farms.json")
    figures: CircadiansFigures = Field(alias="figures.json")
    incidents: Some[Incident] = Field(alias="incidents.json")
    items: Some[Item] = Field(alias="items.json", max_length=60)
    leaders: Some[CircadiansCard] = Field(alias="leaders.json")
    locations: tuple[Site, ...] = Field(alias="locations.json", min_length=7)
    negotiation: Some[Space] = Field(alias="negotiation.json")
    planet: Some[PlanetHex] = Field(alias="planet.json")
    rival: RivalFigures = Field(alias="rival.json")
    schemes: Some[Scheme] = Field(alias="schemes.json")
    solo_boards: Some[SoloBoard] = Field(alias="solo_boards.json", max_length=4)
    upgrades: Some[Upgrade] = Field(alias="upgrades.json")
