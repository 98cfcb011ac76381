"""Helm points, anchors and fees (CI-8 to CI-10, CI-38, CI-48 to CI-51)."""

from typing import Literal, NamedTuple

from engines.cooper.components.effects import CooperCounted, Effect
from engines.cooper.components.records import Stop
from engines.cooper.rules import holdings, supply
from engines.cooper.rules.listing import moves_naming
from engines.cooper.state import CooperPlayer, CooperState, CooperTable, Duty, Task
from engines.core import Event, Move
from engines.core.counts import changed

SAIL = (Move("sail", (1,)), Move("sail", (2,)))
ANCHOR = (Move("anchor", (1,)), Move("anchor", (2,)))
LOGBOOK = Duty(op="logbook")
# What a ship meets on its way: a harbour fee, a logbook, or an islet's effects.
Encounter = Literal["fee", "logbook"] | tuple[Effect, ...]


class Leg(NamedTuple):
    """One move of a ship, from a stop to the next."""

    islet: str  # the one crossed, if any
    stop: Stop  # the one reached


def stop_at(table: CooperTable, seat: int, ship: int, distance: int) -> Stop:
    """The stop that a ship reaches at this distance from home. The one-master, ship 0, goes clockwise."""
    ring = table.parts.rings[len(table.players)]
    home = table.parts.harbours[len(table.players), seat]
    return ring[(home - distance if ship else home + distance) % len(ring)]


def leg(table: CooperTable, seat: int, ship: int, distance: int) -> Leg:
    """A ship's next leg from this distance. Islets of a later round than the sailor's are unseen (CI-32)."""
    stop = stop_at(table, seat, ship, distance + 1)
    crossed = stop if ship else stop_at(table, seat, ship, distance)
    islet = table.players[crossed.leg_seat].islets.get(crossed.leg_hex)
    return Leg(islet.id if islet and islet.round <= table.players[seat].round else "", stop)


def voyage(table: CooperTable, seat: int, ship: int, points: int) -> list[Leg]:
    """The legs that so many helm points would sail, after lifting the ship's anchors."""
    player = table.players[seat]
    return [
        leg(table, seat, ship, player.distances[ship] + step) for step in range(points - player.anchors[ship])
    ]


def forecast(table: CooperTable, seat: int, ship: int) -> tuple[int, tuple[Encounter, ...]]:
    """The anchors that a ship would lift with the helm points now to be given, and what it would meet."""
    player = table.players[seat]
    task = player.tasks[0]
    points = task.n if isinstance(task, CooperCounted) else 0
    encounters: list[Encounter] = []
    for islet, stop in voyage(table, seat, ship, points):
        if islet:
            encounters.append(table.parts.islets[islet].effects)
        if owes_harbour(table, seat, stop):
            encounters.append("fee")
        if stop.kind != "sandbank":
            encounters.append("logbook")
    return min(points, player.anchors[ship]), tuple(encounters)


def since_logbook(table: CooperTable, seat: int, ship: int) -> int:
    """How many stops a ship has sailed since its last bay or harbour."""
    distance = table.players[seat].distances[ship]
    return next(
        back for back in range(distance + 1) if stop_at(table, seat, ship, distance - back).kind != "sandbank"
    )


def owes_harbour(table: CooperTable, seat: int, stop: Stop) -> bool:
    foreign = stop.kind == "harbour" and stop.owner != seat
    return foreign and not holdings.has(table.parts, table.players[seat], "no_fees")


def one_point(table: CooperTable, seat: int, ship: int, events: list[Event]) -> tuple[Task, ...]:
    """Spend one helm point on a ship, and return the tasks that it sets off."""
    player = table.players[seat]
    if player.anchors[ship]:
        player.anchors = changed(player.anchors, ship, -1)
        events.append(Event("lifted", seat, {"ship": ship}))
        return ()
    islet, stop = leg(table, seat, ship, player.distances[ship])
    player.distances = changed(player.distances, ship, 1)
    follow: tuple[Task, ...] = ()
    if islet:
        follow = table.parts.islets[islet].effects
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
    """The ways to settle a fee."""
    return [*moves_naming("fee", (*player.stored, *player.cubes)), *ANCHOR]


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
