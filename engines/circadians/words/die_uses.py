"""What a rolled die could do from the next garage, as far as that depends on its value."""

from typing import NamedTuple

from engines.circadians.rules import negotiation, perks, planet
from engines.circadians.view import CircadiansView
from engines.circadians.words.amounts import goods
from engines.circadians.words.names import direction
from engines.core.counts import Counts
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import any_of


class DieUses(NamedTuple):
    """What a die could do at the Market, Mining Camp, Control Room, Negotiation board and Laboratory."""

    trades: int
    mines: tuple[Counts, Counts] | None  # the price, and what it buys
    drives: bool
    advances: bool
    pairs: bool


def uses(view: CircadiansView, value: int) -> DieUses:
    board, screen = view.board, view.screen
    terms = perks.perks(board, view.me, (len(screen.garages),))
    deals = [
        (terms.price("mining", option.pay), option.effect.get)
        for option in board.parts.sites["mining"].options
        if value in option.values and option.effect.op == "gain"
    ]
    paired = screen.roll.count(value) > 1 or screen.garages[-1:] == (value,)
    return DieUses(
        trades=0 if "market" in terms.closed else value,
        mines=deals[0] if deals and "mining" not in terms.closed else None,
        drives="control" not in terms.closed and bool(planet.destination(board, view.base.hex, value)),
        advances="negotiation" not in terms.closed and negotiation.is_first(board, value),
        pairs="laboratory" not in terms.closed and paired,
    )


def sentence(view: CircadiansView, value: int) -> str:
    """The uses in words, as alternatives, since the die does only one. Empty if it has none."""
    found, told = uses(view, value), []
    if found.trades:
        told.append(ngettext("makes {count} trade", "makes {count} trades", found.trades))
    if found.mines:
        price, gems = found.mines
        told.append(_("mines {goods} for {price}", goods=goods(gems), price=goods(price)))
    if found.drives:
        told.append(_("drives {direction}", direction=direction(view.board.parts, value)))
    if found.advances:
        told.append(_("earns an advancement"))
    if found.pairs:
        told.append(_("pairs for the Laboratory"))
    return _("From the next garage, a {value} {uses}.", value=value, uses=any_of(told)) if told else ""
