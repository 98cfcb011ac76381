"""The shape of each data file. The upper bounds are what the pictures and controls have room for."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, StringConstraints

from engines.cooper.components.effects import ITEMS, Action, Effects, Item, Metric, Passive, Resource
from engines.core import Record
from engines.core.box import Few, Name, Some

T = TypeVar("T")
Several = Annotated[tuple[T, ...], Field(min_length=1)]
# An id is typed, and goes into control ids.
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,19}$", to_lower=True)]
Landscape = Literal["forest", "meadow", "mountain", "settlement"]
Players = Annotated[int, Field(ge=2, le=4)]


def _unmixed(cost: dict[Any, int]) -> dict[Any, int]:
    if "any" in cost and len(cost) > 1:
        raise ValueError("“any” cannot be mixed with other kinds")
    # A box's keys are in no useful order.
    return {kind: cost[kind] for kind in (*ITEMS, "any") if kind in cost}


Cost = Annotated[dict[Literal[Item, "any"], Annotated[int, Field(ge=1, le=15)]], AfterValidator(_unmixed)]


class CooperEntry(Record):
    """What most records have: an id, and where their figures come from."""

    id: Id
    source: str = ""


class Berth(CooperEntry):
    """The price and helm points of a player's first boat, their second, and so on."""

    order: PositiveInt
    cost: Cost
    helm: Few


class EffectTile(CooperEntry):
    """A piece that has effects. Crates and logbooks have nothing more."""

    effects: Effects


class Boat(EffectTile):
    """A boat, whose effects are its income."""

    name: Name


class IsletTile(Boat):
    """An islet, whose effects go to the player who lays or crosses it."""

    landscape: Landscape


class CooperTrade(EffectTile):
    """An exchange that can be made at any time."""

    cost: Cost = Field(min_length=1)


class BuildingCard(CooperEntry):
    """A card that comes with a building: a lasting rule, or effects to use once a round."""

    deck: Literal["small", "large"]
    name: Name
    passive: Passive | None = None
    cost: Cost = Field(default_factory=dict)
    effects: Effects = ()
    points: Few = 0  # at the end


class CooperBuilding(CooperEntry):
    """A building. `after` names the one that must be built first."""

    size: Literal["small", "large", "fortress"]
    after: Id | None
    cost: Cost
    helm: Few
    deck: Literal["small", "large"]
    storage: Few


class CargoShip(CooperEntry):
    """A ship to supply. The harbour master stands at it in its `round`."""

    round: PositiveInt
    name: Name
    cost: Cost
    helm: Few


class Statue(CooperEntry):
    """The price and helm points of a player's first statue, their second, and so on."""

    order: PositiveInt
    cost: Cost
    helm_per_cleanup: Few


class CartographerPrice(CooperEntry):
    """A price in cartographer steps: of a shim, or of a single tile at these levels."""

    steps: Some
    min_level: PositiveInt | None = None
    max_level: PositiveInt | None = None


class ComponentCount(CooperEntry):
    """How many of one kind of piece the box holds."""

    count: PositiveInt
    per: Literal["game", "player"]
    limited: bool


class DoubleTile(CooperEntry):
    """A tile that covers two hexes, with a pair of landscapes on each side."""

    kind: Annotated[str, StringConstraints(pattern=r"^[A-Z]$")]
    front: tuple[Landscape, Landscape]
    back: tuple[Landscape, Landscape]


class SingleTile(Record):
    """A landscape: the cubes that it gives, and what it can be laid on."""

    id: Landscape
    resource: Resource
    alt_resource: Resource | None = None
    alt_min_level: PositiveInt = 1
    covers: Literal["same", "any"]
    source: str = ""


class Milestone(CooperEntry):
    """A goal that earns a reward."""

    metric: Metric
    at_least: PositiveInt


class Reward(CooperEntry):
    """What can be taken for a milestone, up to `slots` times."""

    slots: Few
    effects: Effects = ()
    helm_per_cleanup: Few = 0


class PeninsulaHex(CooperEntry):
    """A hex of the map, with its neighbours on land and at sea."""

    kind: Literal["land", "sea", "harbour"]
    x: Annotated[int, Field(ge=-7, le=7)]
    y: Annotated[int, Field(ge=-1, le=4)]
    mark: Literal["start", "ruin", "landmark"] | None = None
    land: tuple[Id, ...] = ()
    sea: tuple[Id, ...] = ()


class Stop(Record):
    """A place on the sea ring, with the leg that leads clockwise from it."""

    players: Players
    stop: NonNegativeInt
    kind: Literal["harbour", "bay", "sandbank"]
    owner: NonNegativeInt | None = None
    leg_seat: NonNegativeInt
    leg_hex: Id
    source: str = ""


class Order(CooperEntry):
    """A royal order, which scores the points of the highest threshold that its holder reaches."""

    name: Name
    metric: Metric
    thresholds: Several[PositiveInt] = Field(max_length=3)
    points: Several[PositiveInt]


class WorkerSection(CooperEntry):
    """A section of the worker board, with the actions of its round and square spaces."""

    name: Name
    cooper: bool = False
    round: Action
    square: Action


class Constants(Record):
    """The single numbers of the rules."""

    rounds: Some
    start_coins: Few
    start_double_tiles: Few
    start_round_workers: Some
    start_steps_by_seat: tuple[Few, Few, Few, Few]
    max_steps: Some
    base_storage: Some
    food_per_worker: Annotated[int, Field(ge=0, le=3)]
    cards_drawn: Annotated[int, Field(ge=1, le=6)]
    royal_orders_by_players: dict[Players, Annotated[int, Field(ge=0, le=5)]] = Field(min_length=3)
    reactivation_coins: Some
    landmark_helm: Few
    logbook_points: Few
    leftovers_per_point: Some
    anchor_penalty: Few
    harbour_master_discount: Few
    high_level: Some
    even_seats_win_ties_with_players: tuple[Players, ...] = ()
