"""What all players share, in words: the sea, the sections, cargo ships and royal orders."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engines.cooper.components.parts import SHAPES
from engines.cooper.components.records import Stop
from engines.cooper.rules import prices, scoring, voyages, workers
from engines.cooper.state import CooperPlayer, CooperTable
from engines.cooper.view import CooperView
from engines.cooper.words import things
from engines.cooper.words.summary import paces, stage
from engines.cooper.words.things import SHIPS, effects_text
from engines.core.words.phrases import capital, count, series
from engines.core.words.text_board import labelled, sentences, spoken, who

LEGS_AHEAD = 5


def voyage(player: CooperPlayer, ship: int) -> str:
    anchors = f", {count(player.anchors[ship], 'anchor')}" * bool(player.anchors[ship])
    return f"{capital(SHIPS[ship])}: {count(player.distances[ship], 'stop')} sailed{anchors}"


def price(cost: Mapping[Any, int]) -> str:
    return spoken(things.cost_text(cost))


def does(text: str) -> str:
    return spoken(text.replace("and/or erect a statue", "or erect a statue, or both"))


def _stop(stop: Stop, owners: Sequence[str]) -> str:
    return _owned("harbour", owners[stop.owner or 0]) if stop.kind == "harbour" else f"a {stop.kind}"


def _owned(thing: str, owner: str) -> str:
    return f"your {thing}" if owner == "you" else f"the {thing} of {owner}"


def ships(table: CooperTable, seat: int, owners: Sequence[str]) -> Iterator[str]:
    player = table.players[seat]
    for ship, distance in enumerate(player.distances):
        lies = _stop(voyages.stop_at(table, seat, ship, distance), owners)
        yield f"{voyage(player, ship)}. It lies at {lies}"
        for step in range(LEGS_AHEAD):
            islet, stop = voyages.leg(table, seat, ship, distance + step)
            deeds = (
                [f"cross an islet, and {effects_text(table.parts.islets[islet].effects)}"] if islet else []
            )
            deeds += ["pay a fee"] * voyages.owes_harbour(table, seat, stop)
            deeds += ["draw a logbook"] * (stop.kind != "sandbank")
            yield f"{step + 1} ahead, {_stop(stop, owners)}: {'; '.join(deeds) or 'nothing'}"


def sea(table: CooperTable, owners: Sequence[str]) -> Iterator[str]:
    stops = table.parts.rings[len(table.players)]
    yield f"The ring has {len(stops)} stops, numbered clockwise. Those not named are empty sandbanks"
    yield "One-masters sail clockwise, and two-masters the other way"
    ships = [
        (voyages.stop_at(table, seat, ship, distance), _owned(SHIPS[ship], owners[seat]))
        for seat, player in enumerate(table.players)
        for ship, distance in enumerate(player.distances)
    ]
    for number, stop in enumerate(stops, 1):
        here = labelled("Ships", (ship for at, ship in ships if at == stop))
        if here or stop.kind != "sandbank":
            yield sentences(f"Stop {number}: {_stop(stop, owners)}", here)
        if islet := table.players[stop.leg_seat].islets.get(stop.leg_hex):
            gift = effects_text(table.parts.islets[islet.id].effects)
            yield f"Islet between stops {number} and {number % len(stops) + 1}: {gift}"


def overview(view: CooperView, names: Sequence[str]) -> Iterator[str]:
    table = view.table
    yield sentences(stage(view).replace("/", " of "), "The game is over" * (table.phase == "over"))
    yield f"In turn: {who(names, table.turn)}" * (table.phase == "workers")
    yield from (f"{who(names, seat)} is {pace}" for seat, pace in paces(table).items())
    yield f"Start player: {who(names, table.start)}"
    for seat, player in enumerate(table.players):
        points, free = sum(scoring.breakdown(table, seat).values()), sum(workers.available(player))
        yield f"{who(names, seat)}: {count(points, 'point')}, {count(free, 'worker')} to place"


def sections(table: CooperTable, owners: Sequence[str]) -> Iterator[str]:
    yield "On a taken space you owe a fee to the owner of the top worker"
    for section in table.parts.sections.values():
        for shape in SHAPES:
            space = (section.id, shape)
            yield sentences(
                f"{section.name}, {shape}: {does(effects_text(table.parts.actions[space]))}",
                labelled("Taken, top last", (owners[seat] for seat in workers.stack(table, space)))
                or "Nobody is here",
                "Used last" * (" ".join(space) == table.fresh),
            )
        yield f"The first to use {section.name} starts the next round" * section.cooper


def cargo(table: CooperTable, owners: Sequence[str]) -> Iterator[str]:
    for ship in table.parts.ships.values():
        suppliers = (owners[seat] for seat, each in enumerate(table.players) if ship.id in each.supplied)
        off = table.parts.constants.harbour_master_discount
        bargain = (
            f"the first to supply it pays {off} less"
            if table.bargain or table.phase == "upkeep"
            else "his discount is taken"
        )
        yield sentences(
            f"Cargo ship {ship.name}: {count(ship.helm, 'helm point')} for {price(ship.cost)}",
            f"The harbour master is here, and {bargain}" * (ship.id == prices.master_ship(table)),
            labelled("Supplied by", suppliers),
        )


def orders(view: CooperView, owners: Sequence[str]) -> Iterator[str]:
    parts = view.table.parts
    for name, holder in view.table.orders.items():
        order = parts.orders[name]
        what = spoken(things.metric_text(parts, order.metric, 2).removeprefix("2 "))
        steps = zip(order.thresholds, order.points, strict=True)
        yield sentences(
            f"Royal order {order.name}, for {what}: "
            + series([f"{count(points, 'point')} for {least}" for least, points in steps], "or"),
            "Nobody holds it" if holder is None else f"Held by {owners[holder]}",
            "" if view.seat is None else f"You have {scoring.metric(parts, view.player, order.metric)}",
        )
