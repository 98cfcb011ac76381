"""The part of a game that tells computer players what is good."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from engines.core.moves import Move

S = TypeVar("S")

# Named facts about a seat's position, always in the same order. The first two are "progress", of the game
# from 0 to 1, and "standing", which is the position's value if nothing more were to happen.
Features = dict[str, float]


class Candidate(NamedTuple):
    """Moves that belong together, such as a purchase and its payment, and how good they look."""

    moves: tuple[Move, ...]
    rating: float


class SearchStyle(NamedTuple):
    """How far and how widely `hard` looks ahead, at an effort of 1."""

    width: int = 6  # the most candidates at one decision
    heed: float = 0.1  # the share of a rating that counts, for what the evaluation overlooks
    beam: float = 2  # lines that are followed at once through a sitting
    finalists: int = 4  # the most lines to play on
    margin: float = 1.5  # and only those judged within this of the best
    steps: int = 1000  # moves made in playing them on
    rounds: int = 1  # they are played on for so many rounds,
    sittings: int = 1000  # but for no more of the seat's own sittings than this
    trust: float = 2.0  # the evaluation of a line counts as this many play-outs


class Strategy(ABC, Generic[S]):
    """Rates a game's moves, and describes its positions, for computer players.

    Every state that it is given is a redealt one, so it cannot cheat.
    """

    search = SearchStyle()
    slip = 3.0  # `easy` takes no move that is rated further than this below the best
    # A position's value is the seat's final score, and `win_worth` for winning. With `rivalry` it is that,
    # less the others' mean. Without, their luck adds no noise, which suits a game where players seldom meet.
    rivalry = True
    win_worth = 0.0
    turns_on_replies = False  # the evaluation often misses what the reply does, so reviews play it out
    idle_verbs: tuple[str, ...] = ()  # of moves that only put a decision off

    @abstractmethod
    def rate(self, state: S, seat: int, moves: Sequence[Move]) -> list[float]:
        """How good each move looks, in rough points."""

    def candidates(self, state: S, seat: int, moves: Sequence[Move]) -> list[Candidate]:
        """What `hard` considers, of the seat's legal `moves`."""
        return best_candidates(singly(moves, self.rate(state, seat, moves)), self.search.width)

    def search_style(self, state: S, seat: int) -> SearchStyle:
        return self.search

    def round_of(self, state: S, seat: int) -> int:
        """The round that the seat is in. Without rounds, a line is played on to the end of the game."""
        return 0

    def features(self, state: S, seat: int) -> Features | None:
        """What the seat knows that bears on the position's value. strategy/network.npz says how.

        They should not tell of what the last move turned up, which is only one of the things that it might.
        """
        return None

    def unsettled_by(self, state: S, seat: int) -> int | None:
        """Who must finish what they have begun, such as a payment, before the seat can be judged."""
        return None

    def automata_values(self, state: S) -> list[float]:
        """The final scores to expect of the opponents that the rules play."""
        return []


def singly(moves: Iterable[Move], ratings: Iterable[float]) -> list[Candidate]:
    return [Candidate((move,), rating) for move, rating in zip(moves, ratings, strict=True)]


def best_candidates(candidates: Iterable[Candidate], most: int) -> list[Candidate]:
    return sorted(candidates, key=lambda each: -each.rating)[:most]
