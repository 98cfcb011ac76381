"""What a position shows, in forms that are easy to compare."""

from engines.metazoo.rules import missions
from engines.metazoo.rules.facts import TableFacts
from tests.engines.metazoo.positions import GAME, A


def asked(state):
    return state.table.ask.seat, state.table.ask.kind


def mp(state):
    return GAME.standing(state).scores


def totals(state, lane):
    """As they were scored, if the lane is closed."""
    return (state.table.closed[lane - 1] or missions.forecast(state.table, lane - 1, A)).totals


def units(state, seat=None):
    """By card, its Influence and lane: "3 in 2", or "1 in 2 tapped, 1 in 4" for two of them."""
    facts, found = TableFacts(state.table), {}
    for unit in state.table.units.values():
        if seat in (None, unit.owner):
            marks = " tapped" * unit.tapped + " hexed" * bool(unit.hexes)
            found.setdefault(unit.card, []).append(f"{facts.influence(unit)} in {unit.lane + 1}{marks}")
    return {name: ", ".join(each) for name, each in found.items()}


def hand(state, seat=A):
    return " ".join(GAME.view(state, seat).secrets.hand)


def pile(state, seat=A):
    return " ".join(sorted(state.table.sides[seat].discard))


def aura(state, seat=A):
    """Untapped and tapped, each as primary and allied; and the aura deck."""
    mine = state.table.sides[seat]
    return mine.ready, mine.tapped, mine.aura_deck
