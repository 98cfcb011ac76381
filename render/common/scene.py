"""What a picture shows that a view does not hold."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from engines.core import Result
from engines.core.i18n import _
from render.common import fonts


class Scene(NamedTuple):
    """The players' names, the awaited seats and any result: what a picture needs besides the view."""

    names: tuple[str, ...]
    waiting: tuple[int, ...]
    result: Result | None = None

    @classmethod
    def of(cls, names: Sequence[str], waiting: Sequence[int], result: Result | None = None) -> Self:
        """Make a scene, with each name reduced to what the fonts can draw."""
        drawable = (
            fonts.drawable(name, _("Player {seat}", seat=seat + 1)) for seat, name in enumerate(names)
        )
        return cls(tuple(drawable), tuple(waiting), result)
