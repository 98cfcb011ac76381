"""What must hold after every move."""

from engines.circadians.components.parts import FARM, TRACKS
from engines.circadians.rules import flow, negotiation, supply
from engines.circadians.state import Board, CircadiansState, NegotiationOutcome
from engines.core.game import require


def check(state: CircadiansState) -> None:
    board, parts = state.board, state.board.parts
    _check_dice(board)
    _check_markers(board)
    items = [*state.deck, *state.discards, *(board.rival.items if board.rival else ())]
    for base, screen in zip(board.bases, state.screens, strict=True):
        items += [*screen.pack, *screen.hand, *base.items]
        require(base.cards == len(screen.hand), "a hand is miscounted")
        require(min(base.stock) >= 0, "a resource is negative")
        require(sum(map(bool, base.farms)) <= len(parts.tile_slots), "a base has too many farm tiles")
        if board.phase == "plan":
            assigned = len(screen.garages) + sum(map(bool, screen.farm_dice))
            require(len(screen.roll) + assigned == base.rolled, "a plan has lost a die")
            require(base.rolled <= parts.figures.dice_limit, "too many dice were kept")
    require(sorted(items) == sorted(parts.items), "an item is lost or doubled")

    tiles = supply.face_up(board)
    require(len(set(tiles)) == len(tiles), "a tile is doubled")
    for kind, heights in board.heights.items():
        taken = [
            tile
            for tile in tiles
            if (tile in parts.farms) == (kind == FARM) and tile not in board.offer[kind]
        ]
        require(sum(heights) + len(taken) == len(parts.tile_ids[kind]), "a tile is lost")
        require(list(map(bool, heights)) == list(map(bool, board.offer[kind])), "a stack shows no tile")

    occupied = [spot for spot in board.harvesters if spot in board.caches]
    require(len(set(occupied)) == len(occupied), "two harvesters share a cache")
    require(not set(board.harvesters) & set(board.bonuses) - {parts.centre}, "a bonus was left behind")
    require(len(set(board.events)) == board.round <= parts.figures.rounds, "an event came twice")
    for at, event in enumerate(board.events):
        require(parts.events[event].final == (at + 1 == parts.figures.rounds), "the final event is misplaced")
    require(bool(flow.waiting(state)) == (board.phase != "over"), "the game has stalled")
    if rival := board.rival:
        require(len(set(rival.used)) == len(rival.used), "a scheme card is doubled")
        require(rival.gems >= 0, "the Rival owes gems")
        require(rival.active <= parts.rival.dice_limit, "the Rival has too many dice")


def _check_dice(board: Board) -> None:
    parts = board.parts
    deposited = [die for dice in board.deposited.values() for die in dice]
    owners = [die.owner for die in (*deposited, *board.negotiated.values())]
    pools = [(base.active, base.reserve) for base in board.bases]
    if board.rival:
        pools.append((board.rival.active, board.rival.reserve))
    for owner, (active, reserve) in enumerate(pools):
        require(min(active, reserve) >= 0, "a count of dice is negative")
        require(active + reserve + owners.count(owner) == parts.figures.dice, "a die is lost or doubled")
    for seat, base in enumerate(board.bases):
        require(sum(die.owner == seat for die in deposited) <= len(base.items), "a die played no item")
        require(base.gone <= len(base.garages) <= len(parts.fees), "the garages are overfull")
    for place, spaces in board.placed.items():
        for die, accepted in zip(spaces, parts.sites[place].spaces[board.size], strict=True):
            require(die is None or die.value in accepted, "a space holds a value that it does not accept")
    for row, dice in board.deposited.items():
        values = [die.value for die in dice]
        require(
            len(set(values) & set(parts.rows[board.size][row].values)) == len(values), "a row is overfull"
        )


def _check_markers(board: Board) -> None:
    due = {str(die.value) for die in board.negotiated.values()}
    for track in TRACKS:
        values = negotiation.track_values(board, track)
        if len(set(values)) < len(values):
            due.add(f"{track} pair")
        if sum(values) > negotiation.sum_limit(board):
            due.add(f"{track} sum")
    talks = [task.effect for task in board.tasks if isinstance(task.effect, NegotiationOutcome)]
    moving = [each.about for each in talks if each.op != "clan"]
    require(sorted([*board.markers.values(), *moving]) == sorted(due), "the markers do not match the dice")
