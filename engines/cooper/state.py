"""A game in progress. Copies share their dicts, so those are replaced and never changed."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from engines.cooper.components.effects import Effect
from engines.cooper.components.parts import CooperParts
from engines.core import Chance, Move, Record

Names = tuple[str, ...]


class Duty(Record):
    """A step of the round, or what an effect has led to."""

    op: Literal[
        "islet", "double", "income", "collect", "done",  # the income phase
        "work", "fee", "cards", "keep", "lid", "statue", "milestones", "end",  # a worker turn
        "feed", "anchor", "ready", "score", "close",  # clean-up
        "sail", "logbook",
    ]  # fmt: skip
    n: int = 0  # helm points left, or the seat that a fee is owed to
    ship: int = 0
    left: Names = ()  # incomes not yet collected, the deck to draw from, or what a fee is for


Task = Annotated[Effect | Duty, Field(discriminator="op")]


class Islet(NamedTuple):
    """An islet that has been laid: its land hex, and the round in which it was laid."""

    id: str
    land: str
    round: int


class Share(NamedTuple):
    """What a player draws from in clean-up and income (CI-68). Its tiles still count as in the bag."""

    tiles: dict[str, int]  # those left, by kind
    elsewhere: int  # the tiles that were dealt to the others, which is the most that can be owed
    logbooks_held: int  # by the player at the sharing: the pile that was shared follows from these
    owed: int = 0  # tiles that were due when the share was empty


class CooperDraft(NamedTuple):
    """A move being put together. Only its player sees it, and nothing changes until it is whole."""

    deed: str
    space: tuple[str, str] | None = None  # where the worker goes
    fee: Move | None = None
    subject: str = ""
    sea: str = ""
    hexes: Names = ()
    lands: Names = ()
    cubes: Names = ()
    waived: Names = ()  # a resource for each unit of discount
    spent: Names = ()  # hexes, and for a cost in `any` stored items too; or the pieces to reactivate
    paid: bool = False


@dataclass(slots=True)
class CooperPlayer:
    """One player's peninsula and belongings, all of which are public.

    The dicts go by hex, and leave out hexes with nothing to say.
    """

    levels: dict[str, int]
    lands: dict[str, str]
    cubes: dict[str, str]
    ruins: Names
    stored: Names
    steps: int
    workers: tuple[int, ...]  # active: round, square
    built: dict[str, str] = field(default_factory=dict)  # a building's id, or "statue"
    islets: dict[str, Islet] = field(default_factory=dict)
    market: Names = ()
    transit: Names = ()
    hand: Names = ()  # each tile's kind
    laid: Names = ()
    singles: int = 0  # shims too
    placed: tuple[int, ...] = (0, 0)
    distances: tuple[int, ...] = (0, 0)  # one-master, two-master
    anchors: tuple[int, ...] = (0, 0)
    logbooks: Names = ()  # a blank is ""
    boats: Names = ()
    supplied: Names = ()
    lids: int = 0
    cards: Names = ()
    used: Names = ()  # covered crates and exhausted cards
    workshop: int = 0
    rewards: Names = ()
    milestones: Names = ()
    round: int = 1
    fed: bool = False
    tasks: tuple[Task, ...] = ()  # the next is first; a player who has any is awaited
    fresh: Names = ()  # the hexes that their last sitting changed
    share: Share | None = None

    @property
    def statues(self) -> int:
        return sum(piece == "statue" for piece in self.built.values())

    @property
    def buildings(self) -> list[str]:
        return [piece for piece in self.built.values() if piece != "statue"]

    def copy(self) -> "CooperPlayer":
        return CooperPlayer(
            self.levels, self.lands, self.cubes, self.ruins, self.stored, self.steps, self.workers,
            self.built, self.islets, self.market, self.transit, self.hand, self.laid, self.singles,
            self.placed, self.distances, self.anchors, self.logbooks, self.boats, self.supplied, self.lids,
            self.cards, self.used, self.workshop, self.rewards, self.milestones, self.round, self.fed,
            self.tasks, self.fresh, self.share,
        )  # fmt: skip


@dataclass(slots=True)
class CooperTable:
    """The public part of a game: the players and the shared board."""

    parts: CooperParts
    players: list[CooperPlayer]
    orders: dict[str, int | None]  # those laid out, each with its holder
    bag: dict[str, int]
    stacks: dict[str, tuple[int, ...]] = field(default_factory=dict)  # by "section shape", lowest first
    round: int = 0  # of the latest worker phase
    phase: Literal["upkeep", "workers", "over"] = "upkeep"  # upkeep is clean-up and the next income
    start: int = 0
    turn: int = 0
    cooper: int | None = None  # the first to use that section this round
    bargain: bool = True  # the harbour master's discount is still open
    fresh: str = ""  # the space that was used last

    def copy(self) -> "CooperTable":
        return CooperTable(
            self.parts, [player.copy() for player in self.players], self.orders, self.bag, self.stacks,
            self.round, self.phase, self.start, self.turn, self.cooper, self.bargain, self.fresh,
        )  # fmt: skip


@dataclass(slots=True)
class CooperState:
    """A whole game: the table, and all that is secret.

    The bag and the logbooks have no order: a piece is picked at random when it is drawn.
    """

    table: CooperTable
    drafts: list[CooperDraft | None]
    decks: dict[str, Names]  # top first
    drawn: Names  # the cards that the player in turn chooses from
    chance: Chance
    under: dict[str, int] = field(default_factory=dict)  # by deck: how many of the bottom cards were seen
    unshared: bool = False  # only in a replay: see upgrades.py

    def copy(self) -> "CooperState":
        return CooperState(
            self.table.copy(), self.drafts.copy(), self.decks, self.drawn, self.chance.copy(), self.under,
            self.unshared,
        )  # fmt: skip
