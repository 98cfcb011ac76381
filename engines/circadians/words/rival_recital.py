"""The Rival's board, in words."""

from collections.abc import Iterator

from engines.circadians.rules import rival, scoring
from engines.circadians.state import Board, Rival
from engines.circadians.words import planet_recital
from engines.circadians.words.results import RESULTS
from engines.circadians.words.things import cache_worth, goods, the
from engines.core.words.phrases import count
from engines.core.words.text_board import labelled, score_line


def page(board: Board, it: Rival) -> Iterator[str]:
    parts, level = board.parts, board.rival_board
    yield f"Level: {level.name}. Gems: {it.gems}. Dice: {it.active} active, {it.reserve} in reserve"
    yield score_line(scoring.rival_breakdown(board, it), RESULTS)
    yield from habits(board, it)
    where = planet_recital.whereabouts(board, it.hex)
    if it.hex in board.caches:
        yield f"Harvester, {where}: on a cache of {cache_worth(board, it.hex)} points, for good"
    else:
        yield f"Harvester: {where}"
    yield from cards(board, it)
    items = ((parts.items[item].name, scoring.rival_item_points(board, item)) for item in it.items)
    tiles = ((parts.tiles[tile].name, parts.tiles[tile].vp) for tile in it.upgrades)
    for label, scored in ("Items", items), ("Upgrades", tiles):
        yield labelled(label, (f"{name} for {count(points, 'point')}" for name, points in scored))


def habits(board: Board, it: Rival) -> Iterator[str]:
    """What it does each round."""
    figures, (gems, dice) = board.parts.rival, rival.income(board, it)
    yield f"Progress tiles gone: {it.progress} of {len(figures.progress)}"
    cards_played = count(rival.cards_a_turn(board, it), "card")
    yield f"It plays {cards_played} a turn, and harvests {goods((0, 0, 0, gems, dice))}"
    if dice:
        yield f"It gains no die beyond {figures.dice_limit} active ones"
    yield "Its harvester's hex yields it nothing"
    yield f"A gem buys it {count(board.rival_board.rate, 'point')} of a Negotiation space"


def cards(board: Board, it: Rival) -> Iterator[str]:
    """Those of its last turn."""
    for scheme in map(board.parts.schemes.__getitem__, it.schemes):
        places = (
            f"the {scheme.track} track" if place == "negotiation" else the(board.parts, place)
            for place in scheme.targets
        )
        yield f"Card of round {it.round}: a {scheme.value} for {', or else '.join(places)}"
