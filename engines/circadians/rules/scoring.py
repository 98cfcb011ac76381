"""Points (CF-10, CF-65, CF-66, CF-79). A cache counts once it is turned over."""

from engines.circadians.components.effects import Score
from engines.circadians.rules.goods import GEM, WATER
from engines.circadians.rules.rival import RIVAL
from engines.circadians.state import Board, Rival
from engines.core import Placing, RankNote, Result


def counted(board: Board, seat: int, per: str) -> int:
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


def bonus(score: Score, count: int) -> int:
    return min(score.max, count // score.each * score.vp)


def item_points(board: Board, seat: int, item: str) -> int:
    card = board.parts.items[item]
    scores = (effect for effect in card.effects if effect.op == "score")
    return card.vp + sum(bonus(score, counted(board, seat, score.per)) for score in scores)


def breakdown(board: Board, seat: int) -> dict[str, int]:
    base = board.bases[seat]
    items = sum(item_points(board, seat, item) for item in base.items)
    return _parts(board, seat, items, base.farms + base.upgrades, base.stock[GEM])


def rival_item_points(board: Board, item: str) -> int:
    return board.parts.items[item].vp + board.rival_board.item_bonus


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


def standing(board: Board) -> Result:
    parts = tuple(breakdown(board, seat) for seat in range(len(board.bases)))
    if board.rival:
        scores = (sum(parts[0].values()),)
        its = rival_breakdown(board, board.rival)
        total = sum(its.values())
        rank, its_rank = (1, 2) if scores[0] > total else (2, 1)
        notes = (RankNote("rival"),) if scores[0] == total else ()
        return Result(scores, (rank,), parts, notes, (Placing("the_rival", total, its_rank, its),))
    tie_breaks = [(base.active, sum(base.stock[:GEM])) for base in board.bases]
    return Result.by_score(parts, tie_breaks, [RankNote("active_dice")])
