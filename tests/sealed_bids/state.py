from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from engines.core import Chance, Switch, Switches
from engines.core.i18n import N_


class Options(Switches):
    rounds: Annotated[int, Field(ge=1, le=8), Switch(N_("Rounds"))] = 6
    mood: Annotated[
        Literal["calm", "cut_throat"],
        Switch(N_("Mood"), labels={"calm": N_("calm"), "cut_throat": N_("cut throat")}),
    ] = "calm"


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
