"""What the face-up pieces do, which the sheets have room only to name."""

from collections.abc import Iterator, Sequence

from engines.cooper.components.parts import CooperParts
from engines.cooper.state import CooperPlayer, CooperTable
from engines.cooper.view import CooperView
from engines.cooper.words import symbols
from engines.cooper.words.amounts import cost_text
from engines.cooper.words.effects import card_text, effects_text
from engines.cooper.words.metrics import order_text
from engines.core import Passage
from engines.core.i18n import _, from_data
from engines.core.words.phrases import capital, full_stop, labelled
from engines.core.words.text_board import title


def cards_in_play(view: CooperView, names: Sequence[str]) -> list[Passage]:
    table, parts = view.table, view.table.parts
    found = [Passage(_("Your drawn cards"), tuple(_card(parts, card) for card in view.drawn))]
    found += [
        Passage(title(names, seat), tuple(_held(parts, player)), seat)
        for seat, player in enumerate(table.players)
    ]
    found += [
        Passage(_("Royal orders"), tuple(_order(parts, name) for name in table.orders)),
        Passage(_("Cargo ships"), tuple(_cargo(parts))),
        Passage(_("Islets at sea"), tuple(_islets(table))),
    ]
    return [passage for passage in found if passage.lines]


def _line(name: str, text: str) -> str:
    """`name` is as the data files have it."""
    return full_stop(labelled(from_data(name), capital(text)))


def _card(parts: CooperParts, card: str) -> str:
    return _line(parts.cards[card].name, card_text(parts, parts.cards[card]))


def _order(parts: CooperParts, order: str) -> str:
    return _line(parts.orders[order].name, order_text(parts, parts.orders[order]))


def _held(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    for name in player.boats:
        boat = parts.boats[name]
        yield _line(boat.name, _("each round, {effects}", effects=effects_text(boat.effects)))
    for card in player.cards:
        yield _card(parts, card)


def _cargo(parts: CooperParts) -> Iterator[str]:
    for ship in parts.ships.values():
        cost, points = cost_text(ship.cost), symbols.helm_points(ship.helm)
        yield _line(ship.name, _("{cost} for {helm_points} and a lid", cost=cost, helm_points=points))


def _islets(table: CooperTable) -> Iterator[str]:
    laid = {islet.id for player in table.players for islet in player.islets.values()}
    for islet in table.parts.islets.values():
        if islet.id in laid:
            yield _line(islet.name, effects_text(islet.effects))
