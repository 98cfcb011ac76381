"""What a rolled die could do from the next garage, as far as that depends on its value."""

from typing import NamedTuple

from engines.circadians.rules import negotiation, perks, planet
from engines.circadians.view import CircadiansView
from engines.circadians.words.things import direction, goods
from engines.core.counts import Counts
from engines.core.words.phrases import count, series


class Uses(NamedTuple):
    trades: int
    mines: tuple[Counts, Counts] | None  # the price, and what it buys
    drives: bool
    advances: bool
    pairs: bool


def uses(view: CircadiansView, value: int) -> Uses:
    board, screen = view.board, view.screen
    terms = perks.perks(board, view.me, (len(screen.garages),))
    deals = [
        (terms.price("mining", option.pay), option.effect.get)
        for option in board.parts.sites["mining"].options
        if value in option.values and option.effect.op == "gain"
    ]
    paired = screen.roll.count(value) > 1 or screen.garages[-1:] == (value,)
    return Uses(
        trades=0 if "market" in terms.closed else value,
        mines=deals[0] if deals and "mining" not in terms.closed else None,
        drives="control" not in terms.closed and bool(planet.destination(board, view.base.hex, value)),
        advances="negotiation" not in terms.closed and negotiation.is_first(board, value),
        pairs="laboratory" not in terms.closed and paired,
    )


def in_words(view: CircadiansView, value: int) -> str:
    """The die does only one of them."""
    found, told = uses(view, value), []
    if found.trades:
        told.append(f"makes {count(found.trades, 'trade')}")
    if found.mines:
        told.append(f"mines {goods(found.mines[1])} for {goods(found.mines[0])}")
    if found.drives:
        told.append(f"drives {direction(view.board.parts, value)}")
    if found.advances:
        told.append("earns an advancement")
    if found.pairs:
        told.append("pairs for the Laboratory")
    return series(told, "or")
