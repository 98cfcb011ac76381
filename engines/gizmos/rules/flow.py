"""The course of a turn (GZ-10, GZ-39 to GZ-45) and the end of the game (GZ-49 to GZ-51)."""

from typing import Any

from engines.core import Event, IllegalMove, Move, Outcome
from engines.core.counts import without
from engines.core.moves import require_turn
from engines.gizmos.rules import actions, build_action, legal, refusals
from engines.gizmos.state import GizmosPlayer, GizmosState, RunningEffect

# After any of these somebody knows more than before, or the turn has passed on.
FINAL = {"picked", "drew", "researched", "turned_up", "turn_ended"}


def waiting(state: GizmosState) -> tuple[int, ...]:
    return () if state.over else (state.turn,)


def moves(state: GizmosState, seat: int) -> list[Move]:
    return legal.moves(state) if seat == state.turn and not state.over else []


def apply(state: GizmosState, seat: int, move: Move) -> Outcome:
    """Make a move in place, and end the turn if nothing is left to do in it."""
    if state.over or seat != state.turn:
        require_turn(waiting(state), seat)
    if not legal.allows(state, move):
        raise IllegalMove(refusals.reason(state, move))
    events = _perform(state, move)
    if move.verb in ("build", "pay") and not state.draft and _began_last_round(state):
        events.append(Event("last_round", seat, {}))
    busy = state.draft or state.research or state.running
    if move.verb == "end" or (state.acted and not busy and not (state.pending and legal.usable(state))):
        events += _end_turn(state, chosen=move.verb == "end")
    return Outcome(events, not any(map(_is_final, events)))


def ahead(state: GizmosState, seat: int) -> GizmosState | None:
    """Skip to the start of the seat's next turn, in place. `None` if it will have no more turns."""
    if state.over or (seat < state.turn and is_last_round(state)):
        return None
    if state.research:
        actions.take_none(state)
    if seat < state.turn:
        state.round += 1
    state.turn, state.acted, state.pending, state.used = seat, False, (), ()
    state.running = state.draft = None
    return state


def is_last_round(state: GizmosState) -> bool:
    return any(state.machine_of(player).ends_game for player in state.players)


def _began_last_round(state: GizmosState) -> bool:
    """Whether the card that has just been built made this the last round."""
    if not state.machine.ends_game:
        return False
    before = state.copy()
    before.player.gizmos = state.player.gizmos[:-1]
    return not is_last_round(before)


def _is_final(event: Event) -> bool:
    return event.kind in FINAL or event.data.get("origin") == "research"


def _perform(state: GizmosState, move: Move) -> list[Event]:
    argument: Any = move.args[0] if move.args else None
    match move.verb:
        case "pick":
            return actions.pick(state, argument)
        case "file":
            return actions.file(state, argument)
        case "build":
            return build_action.build(state, argument)
        case "spend":
            return build_action.spend(state, argument)
        case "pay":
            return build_action.pay(state, move.args[1:])
        case "research":
            return actions.research(state, argument)
        case "order":
            return actions.order(state, argument)
        case "take":
            return actions.take_none(state)
        case "use":
            return _use(state, argument)
        case "draw":
            return actions.draw(state)
        case "stop":
            state.running = None
        case "pass":
            actions.begin(state)
            return [Event("passed", state.turn, {})]
    return []


def _use(state: GizmosState, gizmo: int) -> list[Event]:
    state.pending = without(state.pending, gizmo)
    state.used += (gizmo,)
    effect = state.parts.cards[gizmo].effect
    if effect.op == "vp":
        state.player.tokens += effect.n
        return [Event("scored", state.turn, {"points": effect.n})]
    state.running = RunningEffect(gizmo)
    return actions.draw(state) if effect.op == "draw" else []


def _end_turn(state: GizmosState, chosen: bool) -> list[Event]:
    events = [Event("turn_ended", state.turn, {"lapsed": len(state.pending), "chosen": chosen})]
    state.acted, state.pending, state.used = False, (), ()
    if state.turn < len(state.players) - 1:
        state.turn += 1
    elif is_last_round(state):
        state.over = True
    elif state.quiet and not any(_can_progress(state, player) for player in state.players):
        state.over = True
        events.append(Event("deadlocked", None, {}))
    else:
        state.turn, state.round, state.quiet = 0, state.round + 1, True
        events.append(Event("round", None, {"number": state.round}))
    return events


def _can_progress(state: GizmosState, player: GizmosPlayer) -> bool:
    """Whether the player could Pick, File or Build, counting all that Research might find (GZ-51)."""
    machine, cards = state.machine_of(player), state.parts.cards
    shown = state.on_display()
    hidden = [card for deck in state.decks.values() for card in deck] if machine.can_research() else []
    prices = [
        *(machine.price(cards[card], "display") for card in shown),
        *(machine.price(cards[card], "archive") for card in player.archive),
        *(machine.price(cards[card], "research") for card in hidden),
    ]
    return (
        machine.can_pick(player.ring)
        or (machine.can_file(player.archive) and bool(shown or hidden))
        or any(map(machine.purse(player.ring, ()).can_pay, prices))
    )
