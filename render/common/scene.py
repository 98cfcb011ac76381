"""What a picture shows that a view does not hold."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from engines.core import Result
from engines.core.i18n import _
from render.common import fonts


class Scene(NamedTuple):
    names: tuple[str, ...]
    waiting: tuple[int, ...]
    result: Result | None = None

    @classmethod
    def of(cls, names: Sequence[str], waiting: Sequence[int], result: Result | None = None) -> Self:
        drawable = (
            fonts.drawable(name, _("Player {seat}", seat=seat + 1)) for seat, name in enumerate(names)
        )
        return cls(tuple(drawable), tuple(waiting), result)
