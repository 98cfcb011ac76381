"""Random numbers whose generator is part of a game's state."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import accumulate
from typing import Protocol, Self, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Chance:
    """A random number generator with named streams: a key and a counter per stream, fed to a hash.

    Unlike `random`, it is the same in every Python version, past results do not predict the next, and one
    stream's results do not depend on when the others were used.
    """

    key: str
    counters: dict[str, int] = field(default_factory=dict)
    scripts: dict[str, tuple[int, ...]] = field(default_factory=dict)

    @classmethod
    def seeded(cls, seed: int, purpose: str = "setup") -> Self:
        return cls(blake2b(f"{purpose}:{seed:x}".encode(), digest_size=16).hexdigest())

    def copy(self) -> "Chance":
        return Chance(self.key, self.counters.copy(), self.scripts.copy())

    def script(self, stream: str, results: Iterable[int]) -> None:
        """Fix what `below` or `weighted` returns next on a stream, for a test or a worked example."""
        self.scripts[stream] = tuple(results)

    def below(self, stream: str, limit: int) -> int:
        """A number from 0 to `limit - 1`."""
        if script := self.scripts.get(stream):
            self.scripts[stream] = script[1:]
            return script[0]
        count = self.counters[stream] = self.counters.get(stream, 0) + 1
        # With 128 bits the remainder's bias is too small to observe.
        digest = blake2b(f"{self.key}:{stream}:{count}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def weighted(self, stream: str, counts: Sequence[int]) -> int:
        """Reach into a bag that holds `counts[i]` things of kind `i`, and return the kind found."""
        if self.scripts.get(stream):
            return self.below(stream, len(counts))
        ends = list(accumulate(counts))
        return bisect(ends, self.below(stream, ends[-1]))

    def pick(self, stream: str, things: Sequence[T], scripted_from: Sequence[T] = ()) -> T:
        """One of the things, at random.

        `scripted_from` lets a script name a thing by a place that does not shift as others are taken.
        """
        if scripted_from and self.scripts.get(stream):
            things = scripted_from
        return things[self.below(stream, len(things))]

    def shuffled(self, stream: str, things: Iterable[T]) -> list[T]:
        pile = list(things)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(stream, last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile

    def reshuffled(self, stream: str, deck: Sequence[T], top: int = 0, bottom: int = 0) -> tuple[T, ...]:
        """Shuffle a deck, but for the `top` and `bottom` cards at its ends.

        The other cards are sorted first, so that their new order does not depend on their old one.
        """
        end = max(top, len(deck) - bottom)
        return (*deck[:top], *self.shuffled(stream, sorted(deck[top:end], key=str)), *deck[end:])


class HasChance(Protocol):
    """A game state that holds a `Chance`."""

    chance: Chance

    def copy(self) -> Self: ...


C = TypeVar("C", bound=HasChance)


def with_new_chance(state: C, seed: int) -> C:
    """A copy of the state with a newly seeded `Chance`.

    It is the whole of a game's `reshuffle` if nothing unseen in that game has an order.
    """
    fresh = state.copy()
    fresh.chance = Chance.seeded(seed, "reshuffle")
    return fresh
