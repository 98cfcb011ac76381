"""What the triggered gizmos would let a player do."""

from collections.abc import Sequence

from engines.core import Move
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.rules import legal
from engines.gizmos.view import GizmosView

# The verb that carries out each effect, and so may be typed without `use` before it.
CARRIED_OUT_BY = {"pick": "pick", "file": "file", "research": "research", "free_build": "build"}


def usable(view: GizmosView, moves: Sequence[Move]) -> list[GizmosCard]:
    """The gizmos on offer. Small effects come first, since a large one may be cut short by the ring."""
    gizmos = (view.parts.cards[int(move.args[0])] for move in moves if move.verb == "use")
    return sorted(gizmos, key=lambda gizmo: gizmo.marbles_given)


def all_draws(view: GizmosView, moves: Sequence[Move]) -> list[Move]:
    """One move per marble, as far as the waiting draws go and the ring has room."""
    draws = []
    if view.running and legal.DRAW in moves:
        draws += [legal.DRAW] * (view.parts.cards[view.running.gizmo].marbles_given - view.running.done)
    for gizmo in usable(view, moves):
        if gizmo.effect.op == "draw":
            draws += [Move("use", (gizmo.id,)), *[legal.DRAW] * (gizmo.marbles_given - 1)]
    return draws[: view.mine.room]


def free_cards(view: GizmosView) -> list[GizmosCard]:
    """The cards that a gizmo lets the view's seat build for nothing, now."""
    if view.seat != view.turn or view.research or view.draft:
        return []
    gizmos = (view.running.gizmo,) if view.running else view.usable
    effects = (view.parts.cards[gizmo].effect for gizmo in gizmos)
    levels = {effect.level for effect in effects if effect.op == "free_build"}
    return [card for card in view.reachable() if card.level in levels]


def all_follow_ups(view: GizmosView, moves: Sequence[Move]) -> list[Move]:
    """The moves that become legal once one of the gizmos on offer is used."""
    return [move for gizmo in usable(view, moves) for move in follow_ups(view, gizmo)]


def follow_ups(view: GizmosView, gizmo: GizmosCard) -> list[Move]:
    """The moves that would carry out a usable gizmo's effect."""
    effect = gizmo.effect
    match effect.op:
        case "pick":
            return [Move("pick", (colour,)) for colour in COLOURS if colour in view.row]
        case "file":
            return [Move("file", (card.id,)) for card in view.on_display()]
        case "research":
            return [Move("research", (level,)) for level, size in view.deck_sizes.items() if size]
        case "free_build":
            return [Move("build", (card.id,)) for card in view.reachable() if card.level == effect.level]
    return []
