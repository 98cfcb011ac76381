"""A game in progress: the public board, each player's screen, and the item cards that nobody sees.

No pile has an order. A card or tile is picked at random from the unseen ones when it is drawn.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from engines.circadians.components.effects import Instant
from engines.circadians.components.goods import Bundle
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.components.records import SoloBoard
from engines.core import Chance, Move, Record, Switch, Switches
from engines.core.counts import Counts
from engines.core.i18n import N_

# In "plan", the rules' planning phase, players assign their dice. It has nothing to do with queued moves.
Phase = Literal["draft", "event", "plan", "action", "rest", "over"]
Level = Literal["easy", "normal", "hard", "expert"]


class CircadiansOptions(Switches):
    """What is chosen for a table in the lobby."""

    rival: Annotated[
        Level,
        Switch(
            N_("Rival (solo only)"),
            N_("Starting with one seat plays the solo game. This is the board that the Rival uses."),
            labels={"easy": N_("easy"), "normal": N_("normal"), "hard": N_("hard"), "expert": N_("expert")},
        ),
    ] = "normal"


class OwnedDie(NamedTuple):
    """A die on a shared board."""

    owner: int  # the Rival is numbered after the one seat
    value: int


class NegotiationOutcome(Record):
    """What follows a negotiation (CF-52). `about` is the marker that moves, or the clan."""

    op: Literal["advancement", "setback", "clan"]
    about: str


class Task(NamedTuple):
    """An effect that waits to be carried out for a seat."""

    seat: int
    effect: Annotated[Instant | NegotiationOutcome, Field(discriminator="op")]
    source: str = ""  # the card or tile that it comes from, if any


@dataclass(slots=True)
class Base:
    """All that is public of a player. "" is an empty place for a tile, and 0 one for a die."""

    stock: Counts
    active: int
    reserve: int
    hex: str
    farms: tuple[str, ...]  # by farm position, so the printed ones are ""
    upgrades: tuple[str, ...]  # by garage
    leader: str = ""
    items: tuple[str, ...] = ()
    cards: int = 0
    owed: int = 0
    rolled: int = 0
    garages: tuple[int, ...] = ()  # as assigned
    gone: int = 0  # how many of those have left
    farm_dice: tuple[int, ...] = ()
    cantina: tuple[int, ...] = ()

    @property
    def dice(self) -> int:
        """How many active dice are not owed (CF-62)."""
        return max(0, self.active - self.owed)

    def copy(self) -> "Base":
        return Base(
            self.stock, self.active, self.reserve, self.hex, self.farms, self.upgrades, self.leader,
            self.items, self.cards, self.owed, self.rolled, self.garages, self.gone, self.farm_dice,
            self.cantina,
        )  # fmt: skip


@dataclass(slots=True)
class Rival:
    """The solo game's opponent."""

    level: int
    gems: int
    active: int
    reserve: int
    hex: str
    progress: int = 0  # tiles removed
    items: tuple[str, ...] = ()
    upgrades: tuple[str, ...] = ()
    schemes: tuple[str, ...] = ()  # those of its last turn
    used: tuple[str, ...] = ()  # since the last shuffle
    round: int = 0  # of its last turn

    def copy(self) -> "Rival":
        return Rival(
            self.level, self.gems, self.active, self.reserve, self.hex, self.progress, self.items,
            self.upgrades, self.schemes, self.used, self.round,
        )  # fmt: skip


@dataclass(slots=True)
class Board:
    """All that is public. Copies share the dicts, so these are replaced and never changed."""

    parts: CircadiansParts
    bases: list[Base]
    rival: Rival | None
    clans: dict[str, str]  # by track
    caches: dict[str, Bundle]  # each front, by hex
    cache_points: dict[str, int]  # empty until they are turned over
    bonuses: tuple[str, ...]  # the hexes that still hold theirs
    offer: dict[str, tuple[str, ...]]  # each stack's top tile, by kind
    heights: dict[str, tuple[int, ...]]
    placed: dict[str, tuple[OwnedDie | None, ...]]  # each location's spaces
    deposited: dict[str, tuple[OwnedDie, ...]]  # by row
    negotiated: dict[str, OwnedDie]  # by space
    markers: dict[str, str]  # by incident slot: "4", "green pair", "red sum"
    scrapped: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    phase: Phase = "draft"
    start: int = 0
    turn: int = 0
    next_up: int = 0  # the first seat to be asked for a garage die
    early: tuple[OwnedDie, ...] = ()  # still to leave Headquarters
    tasks: tuple[Task, ...] = ()  # the next is first
    fresh: tuple[str, ...] = ()  # the spaces that the last turn filled

    @property
    def size(self) -> int:
        """The number of players that the boards are set up for. A solo game counts as two."""
        return max(2, len(self.bases))

    @property
    def round(self) -> int:
        return len(self.events)

    @property
    def rival_board(self) -> SoloBoard:
        assert self.rival
        return self.parts.levels[self.rival.level]

    @property
    def harvesters(self) -> list[str]:
        """The hex of each seat's harvester, and then of the Rival's."""
        hexes = [base.hex for base in self.bases]
        if self.rival:
            hexes.append(self.rival.hex)
        return hexes

    @property
    def undealt(self) -> int:
        """How many items are in the deck and the discards, once the draft is over."""
        taken = sum(base.cards + len(base.items) for base in self.bases)
        return len(self.parts.items) - taken - (len(self.rival.items) if self.rival else 0)

    def in_order(self, first: int) -> list[int]:
        """The seats in turn order, from this one."""
        return [(first + step) % len(self.bases) for step in range(len(self.bases))]

    def copy(self) -> "Board":
        rival = self.rival.copy() if self.rival else None
        return Board(
            self.parts, [base.copy() for base in self.bases], rival, self.clans,
            self.caches, self.cache_points, self.bonuses, self.offer, self.heights, self.placed,
            self.deposited, self.negotiated, self.markers, self.scrapped, self.events, self.phase, self.start,
            self.turn, self.next_up, self.early, self.tasks, self.fresh,
        )  # fmt: skip


@dataclass(slots=True)
class Screen:
    """All that only one player knows."""

    hand: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()  # from the pack to keep, or from the hand to discard, once all have chosen
    candidates: tuple[str, ...] = ()
    leader: str = ""
    roll: tuple[int, ...] = ()  # not yet assigned
    garages: tuple[int, ...] = ()
    farm_dice: tuple[int, ...] = ()
    confirmed: bool = False
    market: Move | None = None  # the launch whose trades are being chosen
    trades: tuple[int, ...] = ()

    def copy(self) -> "Screen":
        return Screen(
            self.hand, self.pack, self.picks, self.candidates, self.leader, self.roll, self.garages,
            self.farm_dice, self.confirmed, self.market, self.trades,
        )  # fmt: skip


@dataclass(slots=True)
class CircadiansState:
    """A whole game, secrets included."""

    board: Board
    screens: list[Screen]
    deck: tuple[str, ...]
    discards: tuple[str, ...]
    chance: Chance

    def copy(self) -> "CircadiansState":
        screens = [screen.copy() for screen in self.screens]
        return CircadiansState(self.board.copy(), screens, self.deck, self.discards, self.chance.copy())
