"""How a game ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self


class Placing(NamedTuple):
    """One player's or automaton's score and rank."""

    name: str  # in a result, an automaton's key; `ResultWords` names it
    score: int
    rank: int
    breakdown: dict[str, int]


class RankNote(NamedTuple):
    """A reason why the ranks are not simply the order of the scores. `ResultWords` puts it into words."""

    kind: str
    points: int = 0  # the score that was tied
    figures: tuple[int, ...] = ()  # what the tie-break compared, the best first
    seats: tuple[int, ...] = ()  # the two that it parted, the best first


@dataclass(frozen=True, slots=True)
class Result:
    """Scores and ranks, by seat. Rank 1 is first, and ties share a rank."""

    scores: tuple[int, ...]
    ranks: tuple[int, ...]
    breakdown: tuple[dict[str, int], ...]  # by the key of each part of a score
    notes: tuple[RankNote, ...] = ()
    automata: tuple[Placing, ...] = ()  # opponents run by the rules, which are ranked but hold no seat

    @property
    def win_shares(self) -> tuple[float, ...]:
        """Each seat's share of the win."""
        return tuple(1 / self.ranks.count(1) if rank == 1 else 0.0 for rank in self.ranks)

    @classmethod
    def by_score(
        cls,
        breakdown: Iterable[dict[str, int]],
        tie_breaks: Sequence[tuple[int, ...]] = (),
        tie_notes: Iterable[RankNote] = (),
    ) -> Self:
        """Rank the seats by the sum of their scores' parts, and then by `tie_breaks`, highest first.

        The notes are kept only if there is a tie.
        """
        breakdown = tuple(breakdown)
        scores = tuple(sum(parts.values()) for parts in breakdown)
        keys = list(zip(scores, tie_breaks or [()] * len(scores), strict=True))
        is_tied = len(set(scores)) < len(scores)
        return cls(scores, ranked(keys), breakdown, tuple(tie_notes) if is_tied else ())


def ranked(keys: Sequence[Any]) -> tuple[int, ...]:
    """The rank of each key. The highest is first, and ties share a rank."""
    return tuple(1 + sum(other > key for other in keys) for key in keys)
