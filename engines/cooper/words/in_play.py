"""What the face-up pieces do, which the sheets have room only to name."""

from collections.abc import Iterator, Sequence

from engines.cooper.components.parts import CooperParts
from engines.cooper.state import CooperPlayer, CooperTable
from engines.cooper.view import CooperView
from engines.cooper.words.emojis import pictured
from engines.cooper.words.things import card_text, cost_text, effects_text, order_text
from engines.core import Passage
from engines.core.words.phrases import capital, count
from engines.core.words.text_board import title


def cards_in_play(view: CooperView, names: Sequence[str]) -> list[Passage]:
    table, parts = view.table, view.table.parts
    found = [("Your drawn cards", [_card(parts, card) for card in view.drawn])]
    found += [(title(names, seat), list(_held(parts, player))) for seat, player in enumerate(table.players)]
    found += [
        ("Royal orders", [_order(parts, name) for name in table.orders]),
        ("Cargo ships", list(_cargo(table))),
        ("Islets at sea", list(_islets(table))),
    ]
    return [Passage(heading, tuple(lines)) for heading, lines in found if lines]


def _line(name: str, text: str) -> str:
    return f"{name}: {pictured(capital(text))}."


def _card(parts: CooperParts, card: str) -> str:
    return _line(parts.cards[card].name, card_text(parts, parts.cards[card]))


def _order(parts: CooperParts, order: str) -> str:
    return _line(parts.orders[order].name, order_text(parts, parts.orders[order]))


def _held(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    for boat in player.boats:
        yield _line(parts.boats[boat].name, f"each round, {effects_text(parts.boats[boat].effects)}")
    for card in player.cards:
        yield _card(parts, card)


def _cargo(table: CooperTable) -> Iterator[str]:
    for ship in table.parts.ships.values():
        yield _line(ship.name, f"{cost_text(ship.cost)} for {count(ship.helm, 'helm point')} and a lid")


def _islets(table: CooperTable) -> Iterator[str]:
    laid = {islet.id for player in table.players for islet in player.islets.values()}
    for islet in table.parts.islets.values():
        if islet.id in laid:
            yield _line(islet.name, effects_text(islet.effects))
