"""Helm points, anchors and fees (CI-8 to CI-10, CI-38, CI-48 to CI-51)."""

from typing import NamedTuple

from engines.cooper.components.records import Stop
from engines.cooper.rules import holdings, supply
from engines.cooper.state import CooperPlayer, CooperState, CooperTable, Duty, Task
from engines.core import Event, Move
from engines.core.counts import changed

SAIL = (Move("sail", (1,)), Move("sail", (2,)))
ANCHOR = (Move("anchor", (1,)), Move("anchor", (2,)))
LOGBOOK = Duty(op="logbook")


class Leg(NamedTuple):
    islet: str  # the one crossed, if any
    stop: Stop  # the one reached


def stop_at(table: CooperTable, seat: int, ship: int, distance: int) -> Stop:
    """The one-master, ship 0, sails clockwise."""
    ring = table.parts.rings[len(table.players)]
    return ring[(table.parts.harbours[len(table.players), seat] + distance * (1 - 2 * ship)) % len(ring)]


def leg(table: CooperTable, seat: int, ship: int, distance: int) -> Leg:
    """The move on from this distance. Islets of a later round than the sailor's do not count (CI-32)."""
    stop = stop_at(table, seat, ship, distance + 1)
    crossed = stop if ship else stop_at(table, seat, ship, distance)
    islet = table.players[crossed.leg_seat].islets.get(crossed.leg_hex)
    return Leg(islet.id if islet and islet.round <= table.players[seat].round else "", stop)


def voyage(table: CooperTable, seat: int, ship: int, points: int) -> list[Leg]:
    """Where an award would lead, after lifting the ship's anchors."""
    player = table.players[seat]
    return [
        leg(table, seat, ship, player.distances[ship] + step) for step in range(points - player.anchors[ship])
    ]


def since_logbook(table: CooperTable, seat: int, ship: int) -> int:
    distance = table.players[seat].distances[ship]
    return next(
        back for back in range(distance + 1) if stop_at(table, seat, ship, distance - back).kind != "sandbank"
    )


def owes_harbour(table: CooperTable, seat: int, stop: Stop) -> bool:
    foreign = stop.kind == "harbour" and stop.owner != seat
    return foreign and not holdings.has(table.parts, table.players[seat], "no_fees")


def one_point(table: CooperTable, seat: int, ship: int, events: list[Event]) -> tuple[Task, ...]:
    player = table.players[seat]
    if player.anchors[ship]:
        player.anchors = changed(player.anchors, ship, -1)
        events.append(Event("lifted", seat, {"ship": ship}))
        return ()
    islet, stop = leg(table, seat, ship, player.distances[ship])
    player.distances = changed(player.distances, ship, 1)
    follow: tuple[Task, ...] = table.parts.islets[islet].effects if islet else ()
    if islet:
        events.append(Event("crossed", seat, {"islet": islet}))
    if owes_harbour(table, seat, stop):
        follow += (Duty(op="fee", n=stop.owner or 0, left=("harbour",)),)
    return follow if stop.kind == "sandbank" else (*follow, LOGBOOK)


def draw_logbook(state: CooperState, seat: int, events: list[Event]) -> tuple[Task, ...]:
    parts, player, pile = state.table.parts, state.table.players[seat], supply.logbooks_for(state.table, seat)
    logbook = state.chance.pick(f"logbooks {seat}", pile) if pile else ""
    player.logbooks += (logbook,)
    events.append(Event("logbook", seat, {"logbook": logbook}))
    triggered = (
        effect
        for trigger in holdings.triggers(parts, player, "logbook").values()
        for effect in trigger.effects
    )
    return (*(parts.logbooks[logbook].effects if logbook else ()), *triggered)


def fees(player: CooperPlayer) -> list[Move]:
    return [*(Move("fee", (source,)) for source in dict.fromkeys((*player.stored, *player.cubes))), *ANCHOR]


def drop_anchor(player: CooperPlayer, seat: int, move: Move, events: list[Event]) -> None:
    player.anchors = changed(player.anchors, ANCHOR.index(move), 1)
    events.append(Event("anchor", seat, {"ship": ANCHOR.index(move)}))


def settle_fee(table: CooperTable, seat: int, owed: int, move: Move, events: list[Event]) -> None:
    if move in ANCHOR:
        drop_anchor(table.players[seat], seat, move, events)
        return
    kind, other = holdings.give_up(table.players[seat], move.subject), table.players[owed]
    if table.phase == "workers":
        other.market = holdings.added(other.market, kind)
    else:
        other.transit = holdings.added(other.transit, kind)
    events.append(Event("fee", seat, {"kind": kind, "to": owed}))
