"""Harvest and rest (CF-59 to CF-64)."""

from collections.abc import Sequence

from engines.circadians.components.goods import Bundle
from engines.circadians.rules import perks, planet, supply
from engines.circadians.state import Board, CircadiansState, Screen
from engines.core import Event, Move
from engines.core.counts import Counts, plus

FarmTable = tuple[Bundle, ...]


def tables(board: Board, seat: int) -> list[FarmTable | None]:
    """What each farm position yields by die value, or None where it has no such table."""
    parts = board.parts
    return [
        parts.farms[tile].table if tile else plot.table
        for plot, tile in zip(parts.plots, board.bases[seat].farms, strict=True)
    ]


def standing_income(board: Board, seat: int) -> tuple[Counts, int]:
    """The harvest that needs no die, and what is added to each farm die's value."""
    base, boost = board.bases[seat], 0
    income: Counts = planet.yield_of(board, base.hex)
    for card in perks.held(board, seat) + tuple(filter(None, base.upgrades)):
        for effect in board.parts.cards[card].effects:
            if effect.op == "income":
                income = plus(income, effect.get)
            elif effect.op == "farm_boost":
                boost += effect.n
    return income, boost


def forecast(board: Board, seat: int, farm_dice: Sequence[int]) -> Counts:
    """What the seat would harvest with these dice on its farms."""
    total, boost = standing_income(board, seat)
    boost += sum(plot.boost for plot, value in zip(board.parts.plots, farm_dice, strict=False) if value)
    for table, value in zip(tables(board, seat), farm_dice, strict=False):
        if table and value:
            total = plus(total, crop(table, value + boost))
    return total


def expected(board: Board, seat: int, farm_dice: Sequence[int]) -> Bundle:
    """The forecast, without the dice and cards that the supply lacks."""
    return supply.available(board, seat, forecast(board, seat, farm_dice))


def crop(table: FarmTable, boosted: int) -> Bundle:
    """What a farm yields for a die's value after boosts."""
    return table[min(6, max(1, boosted)) - 1]


def at_headquarters(board: Board, seat: int) -> int:
    """How many of the seat's dice are in Headquarters."""
    return sum(die is not None and die.owner == seat for die in board.placed["hq"])


def harvest(state: CircadiansState, events: list[Event]) -> None:
    board = state.board
    for seat in board.in_order(board.start):
        supply.gain(state, seat, forecast(board, seat, board.bases[seat].farm_dice), events, "harvest")


def rest(board: Board, events: list[Event]) -> None:
    """Bring the dice home, and take back those that are owed or over the limit."""
    board.placed = {
        place: spaces if place == "hq" else (None,) * len(spaces) for place, spaces in board.placed.items()
    }
    board.phase = "rest"
    for seat, base in enumerate(board.bases):
        base.garages, base.gone, base.farm_dice, base.cantina, base.rolled = (), 0, (), (), 0
        kept = min(board.parts.figures.dice_limit, base.dice)
        returned, base.owed = base.active - kept, 0
        base.active, base.reserve = kept, base.reserve + returned
        while at_headquarters(board, seat) > kept:
            queue = list(board.placed["hq"])
            queue[max(at for at, die in enumerate(queue) if die and die.owner == seat)] = None
            board.placed = {**board.placed, "hq": tuple(queue)}
        if returned:
            events.append(Event("returned", seat, {"dice": returned}))
        if not base.active and base.reserve:
            base.active, base.reserve = 1, base.reserve - 1
            events.append(Event("topped_up", seat, {}))


def excess(board: Board, screen: Screen) -> int:
    """How many cards are still to be discarded for the hand limit."""
    checked = 0 < board.round < board.parts.figures.rounds
    return max(0, len(screen.hand) - len(screen.picks) - board.parts.figures.hand_limit) if checked else 0


def discard_moves(screen: Screen) -> list[Move]:
    return [Move("discard", (item,)) for item in screen.hand if item not in screen.picks]


def discard_picks(state: CircadiansState, events: list[Event]) -> None:
    for seat, screen in enumerate(state.screens):
        if screen.picks:
            supply.discard_from_hand(state, seat, screen.picks, events)
            screen.picks = ()
