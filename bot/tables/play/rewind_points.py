"""How things stood at a moment that a game is rewound to."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from engines.core import AnyGame, Stage
from engines.core.i18n import _
from engines.core.words.phrases import all_of


class RewindPoint(NamedTuple):
    """The stage, and who was to play. A proposal and the log store it as JSON."""

    stage: Stage
    waiting: tuple[int, ...]

    @classmethod
    def load(cls, stored: Any) -> Self:
        (kind, numbers), waiting = stored
        return cls(Stage(kind, tuple(numbers)), tuple(waiting))

    def label(self, game: AnyGame, names: Sequence[str]) -> str:
        players = all_of(names[seat] for seat in self.waiting)
        return _("{stage}, {players} to play", stage=self.stage.text(game.words.stages), players=players)
