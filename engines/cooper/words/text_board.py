"""All that the pictures show, in words. This puts the passages in order, and `passages/` writes them."""

from collections.abc import Iterator, Sequence

from engines.cooper.view import CooperView
from engines.cooper.words.passages import belongings, board, decision, peninsula, sea
from engines.core import Passage
from engines.core.i18n import N_, _, aloud
from engines.core.words.text_board import passage, title

# The parts of the table that the painter can zoom in on, each of which has a passage.
AREA_TITLES = {
    "sections": N_("Worker sections"),
    "cargo": N_("Cargo ships"),
    "sea": N_("Sea and royal orders"),
    "players": N_("All players"),
}


def text_board(view: CooperView, names: Sequence[str]) -> list[Passage]:
    with aloud():
        passages = [] if view.seat is None else list(_own(view, names))
        passages += _shared(view, names)
        for seat in range(len(view.table.players)):
            if seat != view.seat:
                passages += _rival(view, names, seat)
        return passages


def _own(view: CooperView, names: Sequence[str]) -> Iterator[Passage]:
    table, parts, seat, player = view.table, view.table.parts, view.me, view.player
    things = [*decision.in_hand(view), *belongings.means(table, seat), *decision.pictured_choices(view)]
    yield passage(_("Your things"), things, seat)
    yield passage(
        _("Your peninsula"), [*peninsula.hexes(parts, player), *peninsula.places(parts, player)], seat
    )
    works = [*belongings.works(parts, player), *belongings.spares(parts, player)]
    yield passage(_("Your works and spares"), works, seat)
    prices = [*belongings.next_prices(table, seat), *sea.ships(view, names, seat)]
    yield passage(_("Your prices and ships"), prices, seat)


def _shared(view: CooperView, names: Sequence[str]) -> Iterator[Passage]:
    yield passage(_("The table"), board.overview(view, names))
    areas = {
        "sections": board.sections(view, names),
        "cargo": board.cargo(view, names),
        "sea": [*sea.ring(view, names), *board.orders(view, names)],
        "players": belongings.everyone(view.table, names),
    }
    for area, lines in areas.items():
        yield passage(AREA_TITLES[area](), lines, area)
    yield passage(_("The map of every peninsula"), peninsula.borders(view.table.parts))


def _rival(view: CooperView, names: Sequence[str], seat: int) -> Iterator[Passage]:
    table, parts, player = view.table, view.table.parts, view.table.players[seat]
    things = [
        *belongings.means(table, seat),
        *belongings.works(parts, player),
        belongings.islets(parts, player),
    ]
    yield passage(title(names, seat), things, seat)
    yield passage(title(names, seat, _("peninsula")), peninsula.hexes(parts, player), seat)
    prices = [*belongings.next_prices(table, seat), *sea.ships(view, names, seat)]
    yield passage(title(names, seat, _("prices and ships")), prices, seat)
