"""The ways to lay dice out on a player's farms."""

from collections.abc import Callable, Iterator
from itertools import permutations

from engines.circadians.components.goods import Bundle
from engines.circadians.rules import harvest
from engines.circadians.state import Board
from engines.core.counts import Counts

Layout = tuple[int, ...]  # a die's value, or 0, by farm position


class FarmLayouts:
    """Lists and values the ways to put dice on a seat's farms. `worth` values one crop."""

    def __init__(self, board: Board, seat: int, worth: Callable[[Counts], float]) -> None:
        self._boosts = {at: plot.boost for at, plot in enumerate(board.parts.plots) if plot.kind == "booster"}
        self._tables = {at: table for at, table in enumerate(harvest.tables(board, seat)) if table}
        self._worths = {crop: worth(crop) for table in self._tables.values() for crop in table}
        self._boost = harvest.standing_income(board, seat)[1]

    def free(self, placed: Layout) -> list[int]:
        """The positions that can take a die and have none."""
        return [at for at in (*self._tables, *self._boosts) if not placed[at]]

    def layouts(self, dice: tuple[int, ...], placed: Layout) -> Iterator[Layout]:
        """Every way to add all these dice to those already placed."""
        for chosen in permutations(self.free(placed), len(dice)):
            layout = list(placed)
            for at, value in zip(chosen, dice, strict=True):
                layout[at] = value
            yield tuple(layout)

    def crops(self, layout: Layout) -> list[Bundle]:
        boost = self._boost + sum(boost for at, boost in self._boosts.items() if layout[at])
        return [harvest.crop(table, layout[at] + boost) for at, table in self._tables.items() if layout[at]]

    def worth(self, layout: Layout) -> float:
        return sum(map(self._worths.__getitem__, self.crops(layout)))

    def best(self, dice: tuple[int, ...], placed: Layout) -> float:
        """The worth of the best layout, with as many of the highest dice as there is room for."""
        room = len(self.free(placed))
        return max(map(self.worth, self.layouts(dice[max(0, len(dice) - room) :], placed)))
