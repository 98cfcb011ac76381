"""A game in progress: the public table, what each player alone knows, and the order of the decks."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from engines.core import Chance, Event, Move, Switch, Switches
from engines.core.i18n import N_
from engines.metazoo.components.cards import Path
from engines.metazoo.components.parts import MetaZooParts

Ids = tuple[str, ...]
Pair = tuple[int, int]  # of aura: primary, allied
NO_AURA = (0, 0)
NOWHERE = -1


class MetaZooOptions(Switches):
    """The choices that are made for a table in its lobby."""

    target_mp: Annotated[
        Literal[30, 20, 15, 10],
        Switch(N_("Mission Points to win"), N_("30 takes about 100 turns. 15 is a short game of about 45.")),
    ] = 30
    mulligan: Annotated[bool, Switch(N_("Mulligan"), N_("Each player may swap up to 2 opening cards."))] = (
        False
    )
    declaration_timing: Annotated[
        Literal["after_scoring", "before_scoring"],
        Switch(
            N_("Declaration abilities"),
            N_("When they trigger in a Mission."),
            labels={"after_scoring": N_("after scoring"), "before_scoring": N_("before scoring")},
        ),
    ] = "after_scoring"
    caster_returns: Annotated[
        bool, Switch(N_("Caster returns"), N_("A Dispelled Caster is back next round."))
    ] = True
    aura_destruction_at: Annotated[
        int,
        Field(ge=1, le=10),
        Switch(N_("Aura for Destruction"), N_("How much aura in a lane brings Destruction.")),
    ] = 2


class Unit(NamedTuple):
    """A Caster, creature or equipment in a lane."""

    uid: int  # it rises, so the oldest is the lowest
    card: str
    owner: int
    lane: int
    tapped: bool = False
    damage: int = 0
    hexes: int = 0
    gained: int = 0
    given: int = 0
    soar: int = 0  # granted for the round, as is the next
    destruction: int = 0
    reach: int = NOWHERE


class Terra(NamedTuple):
    """The Terra that lies in a lane."""

    uid: int
    card: str
    owner: int


class Mission(NamedTuple):
    """A Mission that is under way or has closed its lane. Its figures are filled in when it is scored."""

    lane: int
    declarer: int
    totals: Pair = (0, 0)
    winner: int | None = None
    destruction: int = 0
    mp: int = 0

    @property
    def margin(self) -> int:
        return abs(self.totals[0] - self.totals[1])


class Frame(NamedTuple):
    """Something that is resolving or waiting to, and what its words refer to."""

    seat: int
    card: str = ""
    uid: int = 0  # of the unit or Terra; 0 for a strategy, or a Caster on its field
    lane: int = NOWHERE
    ability: int = 0
    kind: Literal["trigger", "run", "play", "use", "dispel", "reach", "spent"] = "trigger"
    todo: tuple[Path, ...] = ()
    it: int = 0
    event: int = NOWHERE
    same: tuple[int, ...] = ()  # for a Dispel, the units still to be asked about
    done: bool = False
    paid: int = 0
    cause: str = ""
    doomed: tuple[int, ...] = ()
    holder: int = 0  # whose card it is, for an ability that either player may use
    batch: int = 0  # triggers with the same one fired together


class MetaZooStep(NamedTuple):
    """A step of the round or of a Mission. Each waits until nothing is resolving and no trigger is left."""

    name: str
    seat: int = 0
    lane: int = 0


class Ask(NamedTuple):
    """The question that the table is waiting to have answered."""

    seat: int
    kind: str
    moves: tuple[Move, ...] = ()  # without those that name hidden cards
    left: int = 1  # how many more are to be chosen
    about: int = 0  # the unit concerned, if any


@dataclass(slots=True)
class Side:
    """All that is public of a player."""

    caster: str
    aura: Ids  # the primary type, and the allied one if any
    starters: Ids  # not yet placed
    cards: int  # in the main deck, as it was built
    hand: int
    deck: int
    aura_deck: int
    ready: Pair = NO_AURA
    tapped: Pair = NO_AURA
    lanes: tuple[Pair, ...] = (NO_AURA,) * 4
    loans: int = 0
    mp: int = 0
    discard: Ids = ()
    caster_at: Literal["field", "tapped", "lane", "discard"] = "field"

    def copy(self) -> "Side":
        return Side(
            self.caster, self.aura, self.starters, self.cards, self.hand, self.deck, self.aura_deck,
            self.ready, self.tapped, self.lanes, self.loans, self.mp, self.discard, self.caster_at,
        )  # fmt: skip


@dataclass(slots=True)
class MetaZooTable:
    """All that both players can see."""

    parts: MetaZooParts
    options: MetaZooOptions
    sides: list[Side]
    priority: int
    turn: int
    steps: tuple[MetaZooStep, ...]  # the next is first, as in the two below
    frames: tuple[Frame, ...] = ()
    queue: tuple[Frame, ...] = ()
    ask: Ask | None = None
    answers: tuple[Move, ...] = ()  # to the first frame or step, which runs once it has them all
    units: dict[int, Unit] = field(default_factory=dict)
    terras: tuple[Terra | None, ...] = (None,) * 4
    closed: tuple[Mission | None, ...] = (None,) * 4
    mission: Mission | None = None
    gone: dict[int, Pair] = field(default_factory=dict)  # in this action: each unit's last lane and Influence
    used: Ids = ()  # this round
    round: int = 0
    actions: int = 0  # this round
    uids: int = 0
    triggers: int = 0  # in this action, as is the next
    work: int = 0
    fresh: tuple[int, ...] = ()  # the units and Terras that the last action touched
    fresh_lane: int = NOWHERE
    over: bool = False

    def copy(self) -> "MetaZooTable":
        return MetaZooTable(
            self.parts, self.options, [side.copy() for side in self.sides], self.priority, self.turn,
            self.steps, self.frames, self.queue, self.ask, self.answers, self.units.copy(), self.terras,
            self.closed, self.mission, self.gone.copy(), self.used, self.round, self.actions, self.uids,
            self.triggers, self.work, self.fresh, self.fresh_lane, self.over,
        )  # fmt: skip

    @property
    def open_lanes(self) -> list[int]:
        return [lane for lane, mission in enumerate(self.closed) if mission is None]


@dataclass(slots=True)
class Secrets:
    """What one player alone knows."""

    hand: Ids
    offered: Ids = ()  # the hidden cards that the player is asked about
    picked: tuple[Move, ...] = ()  # their answers so far
    kept: bool = False  # the mulligan is decided
    auto_place: bool = False
    wrap_up: tuple[int, ...] = ()  # lanes to be declared for them
    # If the round is to be finished for them: how each lane stood then, as `orders.leads` gives it.
    finishing: tuple[int, ...] = ()

    def copy(self) -> "Secrets":
        return Secrets(
            self.hand, self.offered, self.picked, self.kept, self.auto_place, self.wrap_up, self.finishing
        )


@dataclass(slots=True)
class MetaZooState:
    """A whole game."""

    table: MetaZooTable
    secrets: list[Secrets]
    decks: list[Ids]  # top first
    chance: Chance
    # While a player gathers an action's choices, the others see the table as it was, and are told nothing.
    shown: MetaZooTable | None = None
    held: tuple[Event, ...] = ()
    under: Pair = (0, 0)  # by seat: how many of the deck's bottom cards its owner has seen

    def copy(self) -> "MetaZooState":
        secrets = [each.copy() for each in self.secrets]
        return MetaZooState(
            self.table.copy(),
            secrets,
            self.decks.copy(),
            self.chance.copy(),
            self.shown,
            self.held,
            self.under,
        )
