"""Scores and ties (GZ-52 to GZ-54)."""

from itertools import pairwise

from engines.core import Result
from engines.gizmos.state import Player, State

TIE_BREAKS = (
    "A tie on {points} points goes to the player with more gizmos.",
    "A tie on {points} points and on gizmos goes to the player with more marbles.",
    "A tie on {points} points, gizmos and marbles goes to the later seat.",
)


def breakdown(state: State, player: Player) -> dict[str, int]:
    cards = state.machine_of(player).cards
    worth = {"energy": sum(player.ring), "tokens": player.tokens}
    return {
        "Cards": sum(card.vp for card in cards),
        "Tokens": player.tokens,
        "End bonus": sum(worth[card.effect.per] for card in cards if card.effect.op == "end_score"),
    }


def standing(state: State) -> Result:
    parts = tuple(breakdown(state, player) for player in state.players)
    keys = [
        (sum(parts[seat].values()), len(player.gizmos), sum(player.ring), seat)
        for seat, player in enumerate(state.players)
    ]
    order = sorted(keys, reverse=True)
    notes = [
        next(text for at, text in enumerate(TIE_BREAKS, 1) if above[at] != below[at]).format(points=above[0])
        for above, below in pairwise(order)
        if above[0] == below[0]
    ]
    return Result.by_score(parts, [key[1:] for key in keys], " ".join(dict.fromkeys(notes)))
