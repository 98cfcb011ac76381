"""A game at one moment. Each player is at their own step, with a trail of snapshots (RG-64, RG-70)."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from engines.core import Chance, Switch, Switches
from engines.core.i18n import N_
from engines.galaxy.components.dice import ASSIGN, MANAGE, NO_DICE, Dice
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.rules.empire import Empire

# Why a player is not awaited. `round` and `scientists` are waits that the player asked for.
Pause = Literal["", "income", "bag", "tableau", "pool", "end", "strict", "round", "scientists", "locked"]


class GalaxyOptions(Switches):
    """What a table chooses in the lobby."""

    strict_rounds: Annotated[
        bool,
        Switch(
            N_("Strict rounds"),
            N_("Nobody rolls until all have finished the round, as at a real table. It is slower."),
        ),
    ] = False


class Hop(NamedTuple):
    """A die's change of column that a power or Dictate must pay for."""

    colour: int
    source: int
    target: int
    after_pair: bool = False


class DicePlan(NamedTuple):
    """A roll being assigned. The dice stay counted in the cup until Reveal."""

    free: tuple[Dice, ...]  # by column and then wild, without the selector
    untouched: tuple[Dice, ...]  # those of them that still lie as rolled
    phase: int | None = None
    selector: tuple[int, int] | None = None  # its colour and face
    selector_chosen: bool = False
    hops: tuple[Hop, ...] = ()
    pairs: int = 0
    dictated: Dice = NO_DICE


class PaidTile(NamedTuple):
    """A tile that is paid for and being completed (RG-36)."""

    square: str
    keepable: Dice = NO_DICE  # paid, and still to be chosen from
    keeps: int = 0
    effects_done: int | None = None  # None until it joins the tableau


class HeldDeed(NamedTuple):
    """Something that a player did, held back until all have finished that step."""

    step: int
    kind: str
    facts: dict[str, Any]


@dataclass(slots=True)
class GalaxyPlayer:
    """A seat's empire, and how far it has come in the round."""

    empire: Empire
    shown: tuple[Empire, ...]  # public snapshots: at Reveal, and after each step finished since
    earlier_squares: int  # in the tableau at the Reveal before last, so that a picture can mark the rest
    step: int = MANAGE
    begun: bool = False
    pause: Pause = ""
    stalled: bool = False  # put back by a redeal, and yet to be run on to a decision
    extra: Dice = NO_DICE  # temporary workers (RG-59)
    abandoning: tuple[str, ...] = ()
    arranged: tuple[str, ...] = ()  # since the last task
    scout_paid: bool = False
    wrapping_up: bool = False  # the step's own choices are over
    left_over: Dice = NO_DICE  # chosen so far to stay on the pile
    building: PaidTile | None = None
    plan: DicePlan | None = None
    scientists: int | None = None  # how many dice the power of RG-56 moves, once that is known
    deeds: tuple[HeldDeed, ...] = ()
    drawn: int = 0  # tiles asked of the bag this round, which count against the share (RG-68)
    scout: int | None = None  # the colour of an explorer that waits for the bag

    def copy(self) -> "GalaxyPlayer":
        return GalaxyPlayer(
            self.empire.copy(),
            self.shown,
            self.earlier_squares,
            self.step,
            self.begun,
            self.pause,
            self.stalled,
            self.extra,
            self.abandoning,
            self.arranged,
            self.scout_paid,
            self.wrapping_up,
            self.left_over,
            self.building,
            self.plan,
            self.scientists,
            self.deeds,
            self.drawn,
            self.scout,
        )

    def did(self, kind: str, **facts: Any) -> None:
        """Record a deed, for the player to hear of now and the others later."""
        self.deeds += (HeldDeed(self.step, kind, facts),)


@dataclass(slots=True)
class GalaxyState:
    """A whole game, secrets included."""

    parts: GalaxyParts
    options: GalaxyOptions
    chance: Chance
    players: list[GalaxyPlayer]
    bag: tuple[str, ...]
    heap: tuple[str, ...] = ()
    round: int = 0  # the last one revealed; 0 is set-up
    selected: tuple[int, ...] = ()  # by seat
    neutral: int | None = None
    over: bool = False
    # By seat, the tiles of the bag that it will draw, in order. They are dealt at the first draw (RG-68).
    shares: tuple[tuple[str, ...], ...] = ()
    under_rules_1: bool = False  # only in a replay

    def copy(self) -> "GalaxyState":
        return GalaxyState(
            self.parts,
            self.options,
            self.chance.copy(),
            [player.copy() for player in self.players],
            self.bag,
            self.heap,
            self.round,
            self.selected,
            self.neutral,
            self.over,
            self.shares,
            self.under_rules_1,
        )

    @property
    def frontier(self) -> int:
        """How many steps everyone has finished since Reveal."""
        least = ASSIGN
        for player in self.players:  # twice as quick as `min`, and asked for at nearly every move
            if player.step < least:
                least = player.step
        return least

    @property
    def closed(self) -> bool:
        """Whether all have finished Ship (RG-65), or in set-up chosen their tiles."""
        last = MANAGE if self.round else ASSIGN
        for player in self.players:  # noqa: SIM110 (twice as quick as `all`)
            if player.step < last:
                return False
        return True

    def is_active(self, phase: int) -> bool:
        return phase in self.selected or phase == self.neutral

    def as_seen_by(self, seat: int | None) -> list[Empire]:
        """The seat's own empire live, and the others as of the frontier."""
        frontier = self.frontier
        empires = [player.shown[frontier] for player in self.players]
        if seat is not None:
            empires[seat] = self.players[seat].empire
        return empires
