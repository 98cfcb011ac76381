"""Points (CF-10, CF-65, CF-66, CF-79). A cache counts once it is turned over."""

from engines.circadians.components.effects import ItemBonus
from engines.circadians.components.goods import GEM, WATER
from engines.circadians.rules.rival import RIVAL
from engines.circadians.state import Board, CircadiansState, Rival
from engines.core import Placing, RankNote, Result


def counted(board: Board, seat: int, per: str) -> int:
    """How many the seat has of what an item gives points for."""
    base, spaces = board.bases[seat], board.parts.spaces[board.size]
    tracks = [spaces[space].track for space, die in board.negotiated.items() if die.owner == seat]
    return {
        "farm_tile": sum(map(bool, base.farms)),
        "upgrade_tile": sum(map(bool, base.upgrades)),
        "item": len(base.items),
        "negotiation": len(tracks),
        "tracks": len(set(tracks)),
        "gem": base.stock[GEM],
        "water": base.stock[WATER],
        "active_die": base.active,
        "ring": board.parts.hexes[base.hex].ring,
    }.get(per, sum(track == per for track in tracks))


def bonus(score: ItemBonus, count: int) -> int:
    """An item's extra points, for so many of what it counts."""
    return min(score.max, count // score.each * score.vp)


def item_points(board: Board, seat: int, item: str) -> int:
    card = board.parts.items[item]
    scores = (effect for effect in card.effects if effect.op == "score")
    return card.vp + sum(bonus(score, counted(board, seat, score.per)) for score in scores)


def breakdown(board: Board, seat: int) -> dict[str, int]:
    """A seat's points, by the part of the score."""
    base = board.bases[seat]
    items = sum(item_points(board, seat, item) for item in base.items)
    return _parts(board, seat, items, base.farms + base.upgrades, base.stock[GEM])


def rival_item_points(board: Board, item: str) -> int:
    return board.parts.items[item].vp + board.rival_board.item_bonus


def rival_cards(board: Board, rival: Rival) -> dict[str, int]:
    """The points of each of the Rival's items, and then of each of its upgrades."""
    items = {item: rival_item_points(board, item) for item in rival.items}
    return items | {tile: board.parts.tiles[tile].vp for tile in rival.upgrades}


def rival_breakdown(board: Board, rival: Rival) -> dict[str, int]:
    items = sum(rival_item_points(board, item) for item in rival.items)
    return _parts(board, RIVAL, items, rival.upgrades, rival.gems)


def _parts(board: Board, owner: int, items: int, tiles: tuple[str, ...], gems: int) -> dict[str, int]:
    spaces = board.parts.spaces[board.size]
    return {
        "clans": sum(spaces[space].vp for space, die in board.negotiated.items() if die.owner == owner),
        "items": items,
        "tiles": sum(board.parts.tiles[tile].vp for tile in tiles if tile),
        "cache": board.cache_points.get(board.harvesters[owner], 0),
        "gems": gems * board.parts.figures.gem_vp,
    }


def standing(state: CircadiansState) -> Result:
    return standing_on(state.board)


def standing_on(board: Board) -> Result:
    """The result if the game ended now. Nothing secret counts."""
    parts = tuple(breakdown(board, seat) for seat in range(len(board.bases)))
    if board.rival:
        score, rival_parts = sum(parts[0].values()), rival_breakdown(board, board.rival)
        rival_score = sum(rival_parts.values())
        rank, rival_rank = (1, 2) if score > rival_score else (2, 1)
        notes = (RankNote("rival"),) if score == rival_score else ()
        rival = Placing("the_rival", rival_score, rival_rank, rival_parts)
        return Result((score,), (rank,), parts, notes, (rival,))
    tie_breaks = [(base.active, sum(base.stock[:GEM])) for base in board.bases]
    return Result.by_score(parts, tie_breaks, [RankNote("active_dice")])
