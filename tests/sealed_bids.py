"""A tiny simultaneous game with secrets, for the parts of the platform that Gizmos does not reach.

Each round everyone is dealt a secret limit and bids up to it. The highest bids score a point.
"""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from engines.core import (
    Box,
    Chance,
    Choice,
    Event,
    Game,
    Group,
    IllegalMove,
    Move,
    Offer,
    Outcome,
    Parts,
    Passage,
    Prompt,
    Result,
    Switches,
    Verb,
    Words,
)
from render.kit import Canvas, Painter, frames


class Options(Switches):
    rounds: int = Field(default=3, ge=1, le=5, title="Rounds")
    mood: Literal["calm", "cut_throat"] = Field(default="calm", title="Mood")


@dataclass(slots=True)
class State:
    rounds: int
    chance: Chance
    scores: list[int]
    round: int = 0
    limits: list[int] = field(default_factory=list)
    bids: list[int | None] = field(default_factory=list)


@dataclass(frozen=True)
class View:
    round: int
    scores: tuple[int, ...]
    limit: int | None
    bid: int | None


class BidWords(Words):
    def prompt(self, view, moves, menu=""):
        choices = tuple(Choice(f"Bid {move.args[0]}", str(move)) for move in moves)
        return Prompt("How much?", (Group("Bid", choices, listed=True),) if moves else ())

    def offers(self, view, moves):
        return [Offer(str(move), str(move)) for move in moves]

    def story(self, view, events, names):
        return [f"{event.kind} {event.data}" for event in events]

    def stage(self, view):
        return f"Round {view.round}"

    def describe(self, view, names):
        return str(view)

    def recite(self, view, names):
        return [Passage("The table", [str(view)])]


class SealedBids(Game):
    id, title, blurb, credit, provenance, summary = "bids", "Sealed Bids", "Bid.", "Ours.", "All ours.", ()
    players, rules_version = range(2, 4), 1
    verbs = (Verb("bid", "Bid", "amount", "How much"),)
    words, box, state_type, options = BidWords(), Box("{}"), State, Options

    def parts(self, box=None):
        return Parts(box or self.box)

    def setup(self, players, seed, options=None, brought=None, box=None):
        state = State((options or Options()).rounds, Chance.seeded(seed), [0] * players)
        self._deal(state)
        return state

    def _deal(self, state):
        state.round += 1
        state.limits = [30 + state.chance.below("limits", 30) for _ in state.scores]
        state.bids = [None] * len(state.scores)
        return [Event("dealt", seat, {"limit": limit}, (seat,)) for seat, limit in enumerate(state.limits)]

    def waiting(self, state):
        return tuple(seat for seat, bid in enumerate(state.bids) if bid is None)

    def moves(self, state, seat):
        return [Move("bid", (bid,)) for bid in range(state.limits[seat]) if seat in self.waiting(state)]

    def apply(self, state, seat, move):
        if move not in self.moves(state, seat):
            raise IllegalMove("You cannot bid that.")
        state.bids[seat] = move.args[0]
        if self.waiting(state):
            return Outcome([], True)
        state.scores = [
            score + (bid == max(state.bids)) for score, bid in zip(state.scores, state.bids, strict=True)
        ]
        revealed = Event("revealed", None, {"bids": list(state.bids)})
        return Outcome([revealed, *(self._deal(state) if state.round < state.rounds else [])], False)

    def view(self, state, seat):
        secrets = (None, None) if seat is None else (state.limits[seat], state.bids[seat])
        return View(state.round, tuple(state.scores), *secrets)

    def redeal(self, state, seat, seed):
        fresh = State(state.rounds, Chance.seeded(seed, "redeal"), list(state.scores), state.round - 1)
        self._deal(fresh)
        if seat is not None:
            fresh.limits[seat], fresh.bids[seat] = state.limits[seat], state.bids[seat]
        return fresh

    def reshuffle(self, state, seed):
        fresh = self.copy(state)
        fresh.chance = Chance.seeded(seed, "reshuffle")
        return fresh

    def standing(self, state):
        ranks = tuple(1 + sum(other > score for other in state.scores) for score in state.scores)
        return Result(tuple(state.scores), ranks, tuple({"Bids won": score} for score in state.scores))

    def copy(self, state):
        return State(
            state.rounds, state.chance.copy(), [*state.scores], state.round, [*state.limits], [*state.bids]
        )

    def check(self, state):
        assert max(state.scores) <= state.round

    def rate(self, state, seat, moves):
        return [move.args[0] for move in moves]

    def topics(self):
        return []


class BidPainter(Painter):
    def board(self, view, scene):
        return Canvas.stack([frames.banner("Bids", f"Round {view.round}", scene.names, scene.waiting)])

    def panel(self, view, scene, focus=None):
        return self.board(view, scene)

    def areas(self):
        return ()

    def zoom(self, view, scene, area):
        return self.board(view, scene)
