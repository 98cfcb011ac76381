from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from engines.core import Chance, Switches


class Options(Switches):
    rounds: int = Field(default=6, ge=1, le=8, title="Rounds")
    mood: Literal["calm", "cut_throat"] = Field(default="calm", title="Mood")


@dataclass(slots=True)
class State:
    rounds: int
    chance: Chance
    scores: list[int]
    round: int = 0
    limits: list[int] = field(default_factory=list)
    bids: list[int | None] = field(default_factory=list)

    def copy(self):
        return State(
            self.rounds, self.chance.copy(), [*self.scores], self.round, [*self.limits], [*self.bids]
        )


@dataclass(frozen=True)
class View:
    round: int
    scores: tuple[int, ...]
    limit: int | None  # a spectator has neither
    bid: int | None
