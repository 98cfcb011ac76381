"""Pick, draw, File and Research (GZ-12 to GZ-26), whether as the main action or by an effect."""

from collections.abc import Iterable

from engines.core import Event
from engines.core.counts import changed, replaced, without
from engines.gizmos.components.cards import GizmosCard, Origin
from engines.gizmos.components.marbles import INDEX, Colour
from engines.gizmos.rules.deal import from_hopper
from engines.gizmos.state import GizmosChanges, GizmosState, Research


def begin(state: GizmosState) -> None:
    """Spend the main action, or count one step of the running effect."""
    if not state.acted:
        state.acted = True
        state.changes = GizmosChanges(state.turn)
    elif running := state.running:
        done = running.done + 1
        more = done < state.parts.cards[running.gizmo].marbles_given
        state.running = running._replace(done=done) if more else None


def trigger(state: GizmosState, gizmos: Iterable[GizmosCard]) -> None:
    """Trigger those of the gizmos that are idle (GZ-39 to GZ-41). Only a File, Pick or Build calls this."""
    state.quiet = False
    for gizmo in gizmos:
        if gizmo.id not in state.pending and gizmo.id not in state.used:
            state.pending += (gizmo.id,)


def pick(state: GizmosState, colour: Colour) -> list[Event]:
    begin(state)
    at = state.row.index(colour)
    state.row = (*state.row[:at], *state.row[at + 1 :], from_hopper(state))
    _gain(state, colour, picks=1)
    trigger(state, state.machine.on_pick(colour))
    return [Event("picked", state.turn, {"colour": colour})]


def draw(state: GizmosState) -> list[Event]:
    begin(state)
    colour = from_hopper(state)
    _gain(state, colour, picks=0)
    return [Event("drew", state.turn, {"colour": colour})]


def file(state: GizmosState, card: int) -> list[Event]:
    begin(state)
    origin = state.origin(card)
    assert origin
    filed = Event("filed", state.turn, {"card": card, "origin": origin})
    state.player.archive += (card,)
    trigger(state, state.machine.on_file())
    return [filed, *take(state, card, origin)]


def research(state: GizmosState, level: int) -> list[Event]:
    begin(state)
    deck, limit = state.decks[level], state.machine.research
    cards, state.decks[level] = deck[:limit], deck[limit:]
    state.research = Research(level, cards)
    return [
        Event("researched", state.turn, {"level": level, "count": len(cards)}),
        Event("saw", state.turn, {"cards": list(cards)}, audience=(state.turn,)),
    ]


def order(state: GizmosState, card: int) -> list[Event]:
    """Give a researched card the next place, from the top, among those going back."""
    assert state.research
    level, cards, placed = state.research
    rest = without(cards[placed:], card)
    state.research = Research(level, (*cards[:placed], card, *rest), placed + 1)
    return []


def take_none(state: GizmosState) -> list[Event]:
    _close_research(state, None)
    return [Event("declined", state.turn, {})]


def take(state: GizmosState, card: int, origin: Origin) -> list[Event]:
    """Remove a filed or built card from where it lay, and refill the display (GZ-12, GZ-13)."""
    _mark(state, card)
    if origin == "archive":
        state.player.archive = without(state.player.archive, card)
    elif origin == "research":
        _close_research(state, card)
    else:
        level = state.parts.cards[card].level
        new = next(iter(state.decks[level]), None)
        state.decks[level] = state.decks[level][1:]
        row = state.display[level]
        state.display[level] = replaced(row, row.index(card), new)
        if new:
            _mark(state, new)
            return [Event("turned_up", None, {"card": new})]
    return []


def _close_research(state: GizmosState, taken: int | None) -> None:
    assert state.research
    level, cards, _ordered = state.research
    back = cards if taken is None else without(cards, taken)
    state.under = replaced(state.under, level, min(state.under[level], len(state.decks[level])) + len(back))
    state.decks[level] += back
    state.research = None


def _gain(state: GizmosState, colour: Colour, picks: int) -> None:
    state.player.ring = changed(state.player.ring, INDEX[colour], 1)
    seat, cards, marbles, picked = state.changes
    state.changes = GizmosChanges(seat, cards, changed(marbles, INDEX[colour], 1), picked + picks)
    if not state.machine.can_pick(state.player.ring):
        state.running = None  # the rest of the effect is lost (GZ-45)


def _mark(state: GizmosState, card: int) -> None:
    seat, cards, marbles, picks = state.changes
    state.changes = GizmosChanges(seat, (*cards, card), marbles, picks)
