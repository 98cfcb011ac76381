"""The part of a game that tells computer players what is good."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from engines.core.moves import Move
from engines.core.strategy.evaluation import Features

S = TypeVar("S")


class SearchStyle(NamedTuple):
    """How far and how widely `hard` looks ahead."""

    steps: int = 1000  # moves played for one decision
    sittings: int = 1000  # the seat's own sittings to look ahead, without `round_of`; by default, all
    width: int = 4  # the most moves to compare
    margin: float = 1.0  # and only those rated within this of the best
    trust: float = 10.0  # a rating counts as this many play-outs
    heed: float = 0.0  # the share of a rating added to each play-out, for what the evaluation overlooks
    noise: float = 4.0  # how much two moves' play-outs differ by luck alone, in points


class Strategy(ABC, Generic[S]):
    """Rates a game's moves and positions for computer players.

    Every state that it is given is a redealt one, so it cannot cheat.
    """

    search = SearchStyle()
    slip = 3.0  # `easy` takes no move that is rated further than this below the best

    @abstractmethod
    def rate(self, state: S, seat: int, moves: Sequence[Move]) -> list[float]:
        """How good each move looks, in rough points."""

    def search_style(self, state: S, seat: int) -> SearchStyle:
        return self.search

    def round_of(self, state: S, seat: int) -> int | None:
        """The round that the seat is in, for a game whose positions are best compared between rounds."""
        return None

    def features(self, state: S) -> Features | None:
        """The facts from which to forecast final scores, for a search that stops before the end.

        Their weights are in the game's strategy/weights.json.
        """
        return None
