"""The legal moves of the player whose turn it is."""

from engines.core import Move
from engines.core.moves import cached_move
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.state import GizmosDraft, GizmosState, Research

PICKS = {colour: Move("pick", (colour,)) for colour in COLOURS}
PAY, DRAW, STOP, END, PASS = Move("pay"), Move("draw"), Move("stop"), Move("end"), Move("pass")
TAKE_NONE = Move("take", ("none",))


def moves(state: GizmosState, only: str = "") -> list[Move]:
    """All the legal moves. With `only`, those of other verbs may be left out, which is quicker."""
    if state.draft:
        return _paying(state, state.draft)
    if state.research:
        return _researching(state, state.research, only)
    if state.running:
        follow_ups = follow_ups_of(state, state.parts.cards[state.running.gizmo])
        return [*follow_ups, STOP] if state.running.done else follow_ups
    if state.acted:
        return [*(Move("use", (gizmo,)) for gizmo in usable(state)), END]
    if only in MAIN_ACTIONS:
        return MAIN_ACTIONS[only](state)
    return [*_picks(state), *_builds(state), *_files(state), *_researches(state)] or [PASS]


def usable(state: GizmosState) -> list[int]:
    """The pending gizmos whose effect is possible now (GZ-44)."""
    cards = state.parts.cards
    return [
        gizmo
        for gizmo in state.pending
        if cards[gizmo].effect.op == "vp" or follow_ups_of(state, cards[gizmo])
    ]


def follow_ups_of(state: GizmosState, gizmo: GizmosCard) -> list[Move]:
    """The moves that would carry out a gizmo's effect."""
    effect = gizmo.effect
    if effect.op == "draw":
        return [DRAW] if state.machine.can_pick(state.player.ring) else []
    if effect.op == "pick":
        return _picks(state)
    if effect.op == "file":
        return _files(state)
    if effect.op == "research":
        return _researches(state)
    if effect.op == "free_build":
        cards = state.parts.cards
        return [Move("build", (card,)) for card in state.reachable() if cards[card].level == effect.level]
    return []


def _picks(state: GizmosState) -> list[Move]:
    if not state.machine.can_pick(state.player.ring):
        return []
    return [move for colour, move in PICKS.items() if colour in state.row]


def _builds(state: GizmosState) -> list[Move]:
    machine, cards = state.machine, state.parts.cards
    purse = machine.purse(state.player.ring, state.used)
    return [
        cached_move("build", card)
        for card, origin in state.reachable().items()
        if purse.can_pay(machine.price(cards[card], origin))
    ]


def _files(state: GizmosState) -> list[Move]:
    if not state.machine.can_file(state.player.archive):
        return []
    return [cached_move("file", card) for card, origin in state.reachable().items() if origin != "archive"]


def _researches(state: GizmosState) -> list[Move]:
    if not state.machine.can_research():
        return []
    return [cached_move("research", level) for level, deck in state.decks.items() if deck]


def _researching(state: GizmosState, research: Research, only: str) -> list[Move]:
    loose = research.cards[research.ordered :]
    orders = [cached_move("order", card) for card in loose] if len(loose) > 1 else []
    takes = [*_builds(state), *_files(state)] if only not in ("order", "take") else []
    return [*takes, TAKE_NONE, *orders]


def _paying(state: GizmosState, draft: GizmosDraft) -> list[Move]:
    card, purse = state.parts.cards[draft.card], state.purse
    price = state.machine.price(card, state.reachable()[card.id])
    found = [PAY, *(Move("spend", (COLOURS[colour],)) for colour in purse.additions(price, draft.marbles))]
    if state.machine.may_pay_again(card, state.used):
        others = purse.payments(price, purse.best(price, draft.marbles).marbles)[1:]
        found += [Move("pay", ("with", *payment.converters)) for payment in others]
    return found


MAIN_ACTIONS = {"pick": _picks, "build": _builds, "file": _files, "research": _researches}
