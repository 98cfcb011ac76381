"""What a review has found. It holds facts only, and is stored as it goes, so that the work can be resumed."""

from collections.abc import Callable
from typing import NamedTuple

from pydantic import BaseModel

from engines.core.moves import Move
from engines.core.strategy.comparison import Comparison
from engines.core.words.contract import Stage

FEWEST_POINTS, MOST_POINTS = 3, 5
BY_COMPUTER = 0.3  # a computer's error teaches less than a person's
# Once a game is decided no move changes the chances, so the points that it costs count a little too.
CHANCE_IN_A_POINT = 0.01
GREAT_STROKE = 0.05  # the least swing of luck that is worth telling


class Outlook(NamedTuple):
    """Each seat's chance of winning, after a move."""

    number: int
    stage: Stage
    chances: tuple[float, ...]


class Stroke(NamedTuple):
    """What the dice, cards or tiles that one move turned up were worth to each seat."""

    number: int
    points: tuple[float, ...]
    variance: float  # of the points, as a measurement
    swings: tuple[float, ...]  # in the chance of winning

    @property
    def luckiest(self) -> int:
        return self.swings.index(max(self.swings))


class Suspect(NamedTuple):
    """A decision that may have had a better line. Both lines begin where they part, at the move `number`."""

    number: int
    seat: int
    by_person: bool
    played: tuple[str, ...]
    better: tuple[str, ...]
    weight: float

    @property
    def lines(self) -> tuple[list[Move], list[Move]]:
        """The better one, and the one that was played."""
        return [*map(Move.parse, self.better)], [*map(Move.parse, self.played)]


class Finding(NamedTuple):
    """A suspect, and what came of playing both lines on. It is a mistake only if the comparison is clear."""

    suspect: Suspect
    comparison: Comparison

    @property
    def cost(self) -> float:
        """In the chance of winning."""
        better, played = self.comparison.chances
        return max(0.0, better - played)

    @property
    def is_in_doubt(self) -> bool:
        """Whether the other line may be as good as the one that was played."""
        return self.comparison.gain >= -self.comparison.error

    @property
    def weight(self) -> float:
        return weight(self.cost, self.comparison.gain, self.suspect.by_person)


def weight(chance: float, points: float, by_person: bool) -> float:
    return (chance + CHANCE_IN_A_POINT * points) * (1 if by_person else BY_COMPUTER)


class Review(BaseModel):
    """A review, finished or not."""

    decisions: int = 0
    scanned: int = 0
    outlooks: list[Outlook] = []
    strokes: list[Stroke] = []
    suspects: list[Suspect] = []  # the likeliest that are still to be examined, the weightiest first
    findings: list[Finding] = []
    is_done: bool = False
    is_cut_short: bool = False  # time ran out

    @property
    def progress(self) -> float:
        """From 0 to 1. Examining the suspects takes about twice as long as finding them."""
        if self.is_done:
            return 1
        examined = len(self.findings) / max(1, len(self.findings) + len(self.suspects))
        return (self.scanned / max(1, self.decisions) + 2 * examined) / 3

    @property
    def is_too_short(self) -> bool:
        return len(self.outlooks) < 3

    @property
    def greatest_stroke(self) -> Stroke | None:
        """The one turn of the dice or cards that mattered most, if any did."""
        great = (each for each in self.strokes if max(each.swings) >= GREAT_STROKE)
        return max(great, key=lambda each: max(each.swings), default=None)

    def turning_points(self, may_see: Callable[[Suspect], bool] = lambda _suspect: True) -> list[Finding]:
        """The costliest mistakes, in the order of play. If there are too few, the nearest things to one."""
        found = [each for each in self.findings if may_see(each.suspect) and each.is_in_doubt]
        found.sort(key=lambda each: (each.comparison.is_clear, each.weight), reverse=True)
        mistakes = sum(each.comparison.is_clear for each in found)
        return sorted(
            found[: min(max(FEWEST_POINTS, mistakes), MOST_POINTS)], key=lambda each: each.suspect.number
        )

    def luck(self, seat: int) -> float | None:
        """The points that chance gave the seat in all, unless that is within the noise."""
        total = sum(stroke.points[seat] for stroke in self.strokes)
        return total if total**2 > max(1, 4 * sum(stroke.variance for stroke in self.strokes)) else None
