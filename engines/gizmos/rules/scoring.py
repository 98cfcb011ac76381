"""Scores and ties (GZ-52 to GZ-54)."""

from itertools import pairwise

from engines.core import RankNote, Result
from engines.gizmos.state import GizmosPlayer, GizmosState

TIE_BREAKS = ("more_gizmos", "more_marbles", "later_seat")


def breakdown(state: GizmosState, player: GizmosPlayer) -> dict[str, int]:
    """The parts of a player's score, by their keys."""
    cards = state.machine_of(player).cards
    worth = {"energy": sum(player.ring), "tokens": player.tokens}
    return {
        "cards": sum(card.vp for card in cards),
        "tokens": player.tokens,
        "end_bonus": sum(worth[card.effect.per] for card in cards if card.effect.op == "end_score"),
    }


def standing(state: GizmosState) -> Result:
    parts = tuple(breakdown(state, player) for player in state.players)
    keys = [
        (sum(parts[seat].values()), len(player.gizmos), sum(player.ring), seat)
        for seat, player in enumerate(state.players)
    ]
    order = sorted(keys, reverse=True)
    notes = [
        RankNote(next(kind for at, kind in enumerate(TIE_BREAKS, 1) if above[at] != below[at]), above[0])
        for above, below in pairwise(order)
        if above[0] == below[0]
    ]
    return Result.by_score(parts, [key[1:] for key in keys], dict.fromkeys(notes))
