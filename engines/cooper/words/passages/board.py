"""What all players share, in words: the round, the sections, the cargo ships and the royal orders."""

from collections.abc import Iterable, Iterator, Sequence

from engines.cooper.components.parts import SHAPES
from engines.cooper.rules import prices, scoring, workers
from engines.cooper.state import CooperTable
from engines.cooper.view import CooperView
from engines.cooper.words import metrics, symbols
from engines.cooper.words.amounts import cost_text
from engines.cooper.words.effects import effects_text
from engines.cooper.words.names import SHAPE_NAMES
from engines.cooper.words.summary import paces, stage
from engines.core.i18n import N_, _, from_data, ngettext, pgettext
from engines.core.words.phrases import any_of, commas, full_stop, labelled, sentences
from engines.core.words.text_board import listing, who

PACES = {
    "in_clean_up": N_("{player} is in clean-up."),
    "in_income": N_("{player} is in income."),
    "past_clean_up": N_("{player} is done with clean-up."),
    "past_income": N_("{player} is done with income."),
}


def _players(view: CooperView, names: Sequence[str], seats: Iterable[int]) -> list[str]:
    return [
        pgettext("in a list of players", "you") if seat == view.seat else who(names, seat) for seat in seats
    ]


def overview(view: CooperView, names: Sequence[str]) -> Iterator[str]:
    table = view.table
    yield sentences(full_stop(stage(view)), _("The game is over.") if table.phase == "over" else "")
    if table.phase == "workers":
        yield _("In turn: {player}.", player=who(names, table.turn))
    for seat, pace in paces(table).items():
        yield PACES[pace](player=who(names, seat))
    yield _("Start player: {player}.", player=who(names, table.start))
    for seat, player in enumerate(table.players):
        points = ngettext("{count} point", "{count} points", sum(scoring.breakdown(table, seat).values()))
        free = ngettext("{count} worker to place", "{count} workers to place", sum(workers.available(player)))
        yield listing(who(names, seat), [points, free])


def sections(view: CooperView, names: Sequence[str]) -> Iterator[str]:
    table = view.table
    yield _("On a taken space you owe a fee to the owner of the top worker.")
    for section in table.parts.sections.values():
        name = from_data(section.name)
        for shape in SHAPES:
            space = (section.id, shape)
            stack = _players(view, names, workers.stack(table, space))
            yield sentences(
                full_stop(
                    labelled(commas([name, SHAPE_NAMES[shape]]), effects_text(table.parts.actions[space]))
                ),
                listing(_("Taken, top last"), stack) if stack else _("Nobody is here."),
                _("Used last.") if " ".join(space) == table.fresh else "",
            )
        if section.cooper:
            yield _("The first to use {section} starts the next round.", section=name)


def cargo(view: CooperView, names: Sequence[str]) -> Iterator[str]:
    table = view.table
    for ship in table.parts.ships.values():
        suppliers = (seat for seat, player in enumerate(table.players) if ship.id in player.supplied)
        yield sentences(
            _(
                "Cargo ship {ship}: {helm_points} for {cost}.",
                ship=from_data(ship.name),
                helm_points=symbols.helm_points(ship.helm),
                cost=cost_text(ship.cost),
            ),
            _harbour_master(table) if ship.id == prices.master_ship(table) else "",
            listing(_("Supplied by"), _players(view, names, suppliers)),
        )


def _harbour_master(table: CooperTable) -> str:
    if table.bargain or table.phase == "upkeep":
        return _(
            "The harbour master is here, and the first to supply it pays {discount} less.",
            discount=table.parts.constants.harbour_master_discount,
        )
    return _("The harbour master is here, and his discount is taken.")


def orders(view: CooperView, names: Sequence[str]) -> Iterator[str]:
    parts = view.table.parts
    for name, holder in view.table.orders.items():
        order = parts.orders[name]
        scale = any_of(
            ngettext(
                "{count} point for {threshold}", "{count} points for {threshold}", points, threshold=least
            )
            for least, points in zip(order.thresholds, order.points, strict=True)
        )
        things = metrics.plural(parts, order.metric)
        lines = [
            _(
                "Royal order {order}, for {things}: {scale}.",
                order=from_data(order.name),
                things=things,
                scale=scale,
            )
        ]
        if holder is None:
            lines.append(_("Nobody holds it."))
        elif holder == view.seat:
            lines.append(_("Held by you."))
        else:
            lines.append(_("Held by {player}.", player=who(names, holder)))
        if view.seat is not None:
            lines.append(_("You have {number}.", number=scoring.metric(parts, view.player, order.metric)))
        yield sentences(*lines)
