"""What a seat or a spectator may see (RG-70)."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.core import Move
from engines.galaxy.components.dice import ASSIGN, DEVELOP, MANAGE
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps import STEPS
from engines.galaxy.state import GalaxyPlayer, GalaxyState


class _ReachedDraw(Exception):
    """A preview has reached a draw, where it must stop."""


@dataclass(frozen=True, slots=True)
class GalaxyView:
    """The game as one seat knows it. The other seats lag at the frontier."""

    parts: GalaxyParts
    seat: int | None
    round: int
    frontier: int
    over: bool
    strict: bool
    selected: tuple[int, ...]
    neutral: int | None
    empires: tuple[Empire, ...]  # the seat's own live, and the others as of the frontier
    old_squares: tuple[int, ...]  # how many in each tableau are not news
    pool: int
    bag: int
    last_round: bool
    end_shown: bool  # to everyone: a player who is ahead may know of it sooner
    me: GalaxyPlayer | None

    @property
    def player(self) -> GalaxyPlayer:
        assert self.me
        return self.me

    @property
    def step(self) -> int:
        """The viewer's own step, or for a spectator the one that the slowest player is at."""
        return self.me.step if self.me else self.frontier

    @property
    def planning(self) -> bool:
        """Whether the viewer is looking ahead to the next round; for a spectator, whether all are."""
        return self.step == ASSIGN and not self.last_round

    @property
    def phases(self) -> list[int]:
        """The active phases of the round that the viewer is in. It has none until it is revealed."""
        return [] if self.planning else [phase for phase in range(MANAGE) if self.is_active(phase)]

    def is_active(self, phase: int) -> bool:
        return phase in self.selected or phase == self.neutral

    def preview(self, moves: Sequence[Move]) -> tuple[GalaxyPlayer, bool]:
        """The seat after some moves of its present step, and whether they end the step or draw."""
        player, step = self.player.copy(), STEPS[self.player.step]
        finished = False
        try:
            for move in moves:
                step.play(player, move, _refuse_to_draw)
                finished = step.advance(player, _refuse_to_draw)
        except _ReachedDraw:
            finished = True
        return player, finished


def _refuse_to_draw(abandoned: Sequence[str], number: int) -> tuple[str, ...]:
    raise _ReachedDraw


def view(state: GalaxyState, seat: int | None) -> GalaxyView:
    me, frontier = None, state.frontier
    published, empires = state.as_seen_by(None), state.as_seen_by(seat)
    if seat is not None:
        me = state.players[seat].copy()
        me.shown, me.deeds, empires[seat] = (), (), me.empire
    return GalaxyView(
        parts=state.parts,
        seat=seat,
        round=state.round,
        frontier=frontier,
        over=state.over,
        strict=state.options.strict_rounds,
        selected=state.selected,
        neutral=state.neutral,
        empires=tuple(empires),
        old_squares=tuple(
            player.earlier_squares if frontier <= DEVELOP else len(player.shown[0].tableau)
            for player in state.players
        ),
        pool=max(0, scoring.pool(published)),
        bag=len(state.parts.tiles) - sum(len(empire.tiles) for empire in published),
        last_round=scoring.ends(empires),
        end_shown=scoring.ends(published),
        me=me,
    )
