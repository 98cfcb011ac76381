"""Valuing positions, and turning values into chances of winning."""

from collections.abc import Mapping, Sequence
from math import exp
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from engines.core.game import AnyGame
from engines.core.moves import best_of
from engines.core.results import Result
from engines.core.strategy.contract import Features

if TYPE_CHECKING:
    from engines.core.strategy.network import Network

PLAIN_SHARPNESS = 0.2  # for a game that has no network
NO_SEATS: Mapping[int, Any] = MappingProxyType({})


class Verdict(NamedTuple):
    """A position's value to a seat, and the features from which it follows, if the game goes on."""

    value: float
    features: Features | None = None


class PositionJudge:
    """Values positions of one game, and counts the moves that are made for it, as a measure of work."""

    def __init__(self, game: AnyGame, network: "Network | None" = None) -> None:
        self.game, self.strategy, self._network = game, game.strategy, network
        self.steps = 0

    @property
    def network(self) -> "Network":
        if self._network is None:
            from engines.core.strategy.network import trained  # NumPy is slow to load, and large

            self._network = trained(self.game.package)
        return self._network

    def verdicts(self, states: Sequence[Any], seat: int) -> list[Verdict]:
        states = [self.settled(state, seat) for state in states]
        found = [
            self.strategy.features(state, seat) if self.game.waiting(state) else None for state in states
        ]
        known = [features for features in found if features]
        values = iter(self.network.values(known) if known else ())
        return [
            Verdict(next(values), features)
            if features
            else Verdict(self.final_values(self.game.standing(state))[seat])
            for state, features in zip(states, found, strict=True)
        ]

    def settled(self, state: Any, seat: int) -> Any:
        """The state, or a copy in which all that is half done has been finished."""
        if self.strategy.unsettled_by(state, seat) is not None:
            state = self.game.copy(state)
            while (mover := self.strategy.unsettled_by(state, seat)) is not None:
                self.play_best_rated(state, mover)
        return state

    def play_best_rated(self, state: Any, seat: int) -> None:
        moves = self.game.moves(state, seat)
        move = best_of(moves, self.strategy.rate(state, seat, moves)) if moves[1:] else moves[0]
        self.game.apply_legal(state, seat, move)
        self.steps += 1

    def final_values(self, result: Result) -> list[float]:
        values = [
            score + self.strategy.win_worth * share
            for score, share in zip(result.scores, result.win_shares, strict=True)
        ]
        if not self.strategy.rivalry or len(values) == 1:
            return values
        return [value - (sum(values) - value) / (len(values) - 1) for value in values]

    def chances(self, state: Any, for_seats: Mapping[int, Any] = NO_SEATS) -> list[float]:
        """Each seat's chance of winning. Some seats can be judged in states of their own."""
        if result := self.game.result(state):
            return list(result.win_shares)
        values, progress = self.values_of_all(state, for_seats)
        players = len(self.game.standing(state).scores)
        sharpness = PLAIN_SHARPNESS if progress is None else self.network.sharpness(progress, players)
        odds = [exp(sharpness * (value - max(values))) for value in values]
        return [each / sum(odds) for each in odds[:players]]

    def values_of_all(
        self, state: Any, for_seats: Mapping[int, Any] = NO_SEATS
    ) -> tuple[list[float], float | None]:
        """Each seat's value and then each automaton's, and the game's progress if it has features."""
        seats = range(len(self.game.standing(state).scores))
        verdicts = [self.verdicts([for_seats.get(seat, state)], seat)[0] for seat in seats]
        progress = max((each.features["progress"] for each in verdicts if each.features), default=None)
        return [each.value for each in verdicts] + self.strategy.automata_values(state), progress
