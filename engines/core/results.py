"""How a game ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self


class Placing(NamedTuple):
    name: str
    score: int
    rank: int
    breakdown: dict[str, int]


@dataclass(frozen=True, slots=True)
class Result:
    """By seat. Rank 1 is first, and ties share a rank."""

    scores: tuple[int, ...]
    ranks: tuple[int, ...]
    breakdown: tuple[dict[str, int], ...]
    note: str = ""  # why the ranks are not simply the order of the scores
    automata: tuple[Placing, ...] = ()  # opponents run by the rules, which are ranked but hold no seat

    @classmethod
    def by_score(
        cls, breakdown: Iterable[dict[str, int]], tie_breaks: Sequence[tuple[int, ...]] = (), note: str = ""
    ) -> Self:
        """The highest sum wins, and then the highest of its seat's `tie_breaks`. `note` is for a tie."""
        breakdown = tuple(breakdown)
        scores = tuple(sum(parts.values()) for parts in breakdown)
        keys = list(zip(scores, tie_breaks or [()] * len(scores), strict=True))
        return cls(scores, ranked(keys), breakdown, note * (len(set(scores)) < len(scores)))

    def placings(self, names: Sequence[str]) -> list[tuple[int, Placing]]:
        """Best first, each with its seat. Automata are numbered after the seats."""
        seated = map(Placing, names, self.scores, self.ranks, self.breakdown)
        return sorted(enumerate([*seated, *self.automata]), key=lambda entry: entry[1].rank)


def ranked(keys: Sequence[Any]) -> tuple[int, ...]:
    """The highest is first, and ties share a rank."""
    return tuple(1 + sum(other > key for other in keys) for key in keys)
