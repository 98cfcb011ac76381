"""The legal moves of the player whose turn it is."""

from engines.core import Move
from engines.core.moves import cached_move
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.rules.machine import Machine
from engines.gizmos.state import GizmosDraft, GizmosState, Research

PICKS = {colour: Move("pick", (colour,)) for colour in COLOURS}
SPENDS = [Move("spend", (colour,)) for colour in COLOURS]
PAY, DRAW, STOP, END, PASS = Move("pay"), Move("draw"), Move("stop"), Move("end"), Move("pass")
TAKE_NONE = Move("take", ("none",))


def moves(state: GizmosState) -> list[Move]:
    """All the legal moves. `allows` must agree with it."""
    if state.draft:
        return _paying(state, state.draft)
    if state.research:
        return _researching(state, state.research)
    if state.running:
        follow_ups = follow_ups_of(state, state.parts.cards[state.running.gizmo])
        return [*follow_ups, STOP] if state.running.done else follow_ups
    if state.acted:
        return [cached_move("use", gizmo) for gizmo in usable(state)] + [END]
    machine = state.machine
    found = _picks(state, machine) + _builds(state, machine)
    found += _files(state, machine) + _researches(state, machine)
    return found or [PASS]


def allows(state: GizmosState, move: Move) -> bool:
    """Whether the move is among `moves`. The commonest are judged without listing the others."""
    verb, args = move
    if state.draft:
        return move == PAY or move in _paying(state, state.draft)
    if state.research:
        if verb == "order":
            return len(args) == 1 and args[0] in _loose(state.research)
        if verb == "take":
            return move == TAKE_NONE
    elif state.running or state.acted:
        return move in moves(state)
    elif verb == "pick":
        return move in _picks(state, state.machine)
    elif verb == "research":
        return move in _researches(state, state.machine)
    if verb == "build":
        return len(args) == 1 and _can_build(state, args[0])
    return move in (_files(state, state.machine) if verb == "file" else moves(state))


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
        return _picks(state, state.machine)
    if effect.op == "file":
        return _files(state, state.machine)
    if effect.op == "research":
        return _researches(state, state.machine)
    if effect.op == "free_build":
        cards = state.parts.cards
        return [Move("build", (card,)) for card in state.reachable() if cards[card].level == effect.level]
    return []


def _picks(state: GizmosState, machine: Machine) -> list[Move]:
    if not machine.can_pick(state.player.ring):
        return []
    row = state.row
    return [move for colour, move in PICKS.items() if colour in row]


def _builds(state: GizmosState, machine: Machine) -> list[Move]:
    player = state.player
    purse, prices = machine.purse(player.ring, state.used), machine.prices
    if state.research:
        cards = purse.affordable(state.research.cards, prices["research"])
    else:
        cards = purse.affordable(state.on_display(), prices["display"])
        if player.archive:
            cards += purse.affordable(player.archive, prices["archive"])
    return [cached_move("build", card) for card in cards]


def _can_build(state: GizmosState, card: str | int) -> bool:
    if not isinstance(card, int) or not (origin := state.origin(card)):
        return False
    return state.purse.can_pay(state.machine.prices[origin][card])


def _files(state: GizmosState, machine: Machine) -> list[Move]:
    if not machine.can_file(state.player.archive):
        return []
    cards = state.research.cards if state.research else state.on_display()
    return [cached_move("file", card) for card in cards]


def _researches(state: GizmosState, machine: Machine) -> list[Move]:
    if not machine.can_research():
        return []
    return [cached_move("research", level) for level, deck in state.decks.items() if deck]


def _researching(state: GizmosState, research: Research) -> list[Move]:
    machine = state.machine
    orders = [cached_move("order", card) for card in _loose(research)]
    return [*_builds(state, machine), *_files(state, machine), TAKE_NONE, *orders]


def _loose(research: Research) -> tuple[int, ...]:
    """The researched cards that can still be given a place. A last one has no choice."""
    cards = research.cards[research.ordered :]
    return cards if len(cards) > 1 else ()


def _paying(state: GizmosState, draft: GizmosDraft) -> list[Move]:
    card, purse = state.parts.cards[draft.card], state.purse
    price = state.price(card.id)
    found = [PAY, *(SPENDS[colour] for colour in purse.additions(price, draft.marbles))]
    if state.machine.may_pay_again(card, state.used):
        others = purse.payments(price, purse.best(price, draft.marbles).marbles)[1:]
        found += [Move("pay", ("with", *payment.converters)) for payment in others]
    return found
