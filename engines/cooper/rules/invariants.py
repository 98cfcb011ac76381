"""What must hold after every move."""

from collections import Counter

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import flow, holdings, land, voyages, workers
from engines.cooper.state import CooperPlayer, CooperState, CooperTable
from engines.core.game import require


def check(state: CooperState) -> None:
    table, parts = state.table, state.table.parts
    tiles = Counter(table.bag) + Counter(
        kind for player in table.players for kind in player.hand + player.laid
    )
    require(tiles == Counter(parts.bag), "a double tile is lost or doubled")
    if table.phase == "upkeep" and not state.unshared:
        shared = (Counter(player.share.tiles) for player in table.players if player.share)
        require(sum(shared, Counter()) == Counter(table.bag), "the shares do not make up the bag")
    else:
        require(not any(player.share for player in table.players), "a share was not put back")
    cards = [
        *state.drawn,
        *sum(state.decks.values(), ()),
        *(c for player in table.players for c in player.cards),
    ]
    require(sorted(cards) == sorted(parts.cards), "a building card is lost or doubled")
    logbooks = [logbook for player in table.players for logbook in player.logbooks if logbook]
    require(len(set(logbooks)) == len(logbooks), "a logbook is doubled")
    require(all(len(set(stack)) == len(stack) for stack in table.stacks.values()), "a space was used twice")
    waiting = flow.waiting(state)
    require(bool(waiting) == (table.phase != "over"), "the game has stalled")
    require(table.phase != "workers" or waiting == (table.turn,), "a player acts out of turn")
    for seat, player in enumerate(table.players):
        _check_land(parts, player)
        _check_pieces(table, seat)


def _check_land(parts: CooperParts, player: CooperPlayer) -> None:
    tiles = 1 + 2 * len(player.laid) + player.singles + len(player.islets)
    require(sum(player.levels.values()) == tiles, "the levels do not match the tiles laid")
    joined = set(parts.marked["start"])
    for _ in player.levels:
        joined.update(
            other for spot in list(joined) for other in parts.land[spot].land if other in player.levels
        )
    require(joined == player.levels.keys() == player.lands.keys(), "the charted hexes are not one group")
    require(joined.isdisjoint(player.ruins), "a tile lies under a ruin")
    require(player.cubes.keys() <= joined - player.built.keys(), "a cube lies where none can")
    require(player.built.keys() <= joined, "something is built on an uncharted hex")
    for spot, cube in player.cubes.items():
        require(
            cube in land.cubes_for(parts, player, player.lands[spot], player.levels[spot]), "a cube is wrong"
        )
    require(len(player.ruins) + player.workshop + player.statues == len(parts.statues), "a ruin is lost")
    require(
        len(player.islets) + len(land.unused_islets(parts, player)) == len(parts.islets),
        "an islet is doubled",
    )


def _check_pieces(table: CooperTable, seat: int) -> None:
    parts, player = table.parts, table.players[seat]
    require(holdings.room(parts, player) >= 0, "a storage is overfull")
    require(0 <= player.steps <= parts.constants.max_steps, "a cartographer is off the track")
    require(min(*player.anchors, *workers.available(player), player.workshop) >= 0, "a count is negative")
    require(holdings.ready_lids(parts, player) >= 0, "a crate has no lid")
    require(sum(player.placed) == sum(seat in stack for stack in table.stacks.values()), "a worker is lost")
    require(player.workers[1] == list(table.orders.values()).count(seat), "a square worker has no order")
    active = parts.constants.start_round_workers + player.rewards.count("round_worker")
    require(sum(player.workers) == active <= parts.pieces["round_worker"], "the workers are miscounted")
    ops = [task.op for task in player.tasks]
    stops = [
        voyages.stop_at(table, seat, ship, d + 1) for ship in (0, 1) for d in range(player.distances[ship])
    ]
    due = sum(stop.kind != "sandbank" for stop in stops)
    require(len(player.logbooks) + ops.count("logbook") == due, "the logbooks do not match the voyages")
    require(
        player.lids + ops.count("lid") == min(len(player.supplied), parts.pieces["crate_lid"]),
        "a lid is lost",
    )
    require(len(player.cards) <= len(player.buildings), "a card came without a building")
    if "milestones" not in ops and workers.rewards(table, seat) and table.phase == "workers":
        due_now = {parts.milestones[each].metric for each in workers.reached(table, seat)}
        require(due_now.isdisjoint({"boats", "buildings", "statues", "cargo"}), "a milestone was put off")
