"""Why a move is not legal. A reason rests only on what its player can see."""

from engines.core import Move
from engines.core.moves import verbs_of
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.components.parts import LEVELS
from engines.gizmos.rules import legal
from engines.gizmos.state import GizmosState
from engines.gizmos.words.cards import effect_text, marbles_text, price_text


def reason(state: GizmosState, move: Move) -> str:
    """Explain a move that is not among the legal ones."""
    argument = move.args[0] if len(move.args) == 1 else None
    if move.verb not in (verbs := _verbs_in_order(state)):
        return _out_of_order(state, move)
    match move.verb:
        case "pick" | "spend" if move.args[1:] and isinstance(move.args[0], int) and move.args[1] in COLOURS:
            return f"Name one marble at a time, as in “{move.verb} {move.args[1]}”."
        case "pick" | "spend" if argument not in COLOURS:
            return "Name one colour: red, yellow, blue or black."
        case "pick":
            return (
                state.machine.cannot_pick(state.player.ring) or f"There is no {argument} marble in the row."
            )
        case "spend":
            return f"No payment for this card takes another {argument} marble from your ring."
        case "pay":
            return "Those marbles and converters do not pay for this card."
        case "research" if argument not in LEVELS:
            return "Name one level: 1, 2 or 3."
        case "research":
            return state.machine.cannot_research() or f"The level {argument} deck is empty."
        case "file" | "build" | "use" | "order":
            card = state.parts.cards.get(argument) if isinstance(argument, int) else None
            return (
                _about_card(state, move.verb, card) if card else "Name one card by the number printed on it."
            )
        case "pass" if legal.PASS not in legal.moves(state):
            return "You may pass only when you cannot File, Pick, Build or Research."
        case "take":
            return "To take a card, build it or file it. To take nothing, say “take none”."
    return f"“{move.verb}” takes nothing after it. You may now: {', '.join(verbs)}."


def _verbs_in_order(state: GizmosState) -> tuple[str, ...]:
    if state.draft:
        return ("pay", "spend")
    if state.research:
        return ("build", "file", "take", "order")
    if state.running:
        return tuple(verbs_of(legal.moves(state)))
    return ("use", "end") if state.acted else ("pick", "build", "file", "research", "pass")


def _out_of_order(state: GizmosState, move: Move) -> str:
    if state.draft:
        return f"First pay for card {state.draft.card}, or undo to choose something else."
    if state.research:
        return "First finish your Research: build one of the cards, file one, or take none."
    if state.running:
        effect = effect_text(state.parts.cards[state.running.gizmo])
        return f"First finish the effect that you started: {effect}."
    if state.acted:
        return f"Your main action is spent, and no triggered gizmo lets you {move.verb} now."
    return "Your turn begins with a main action: Pick, Build, File or Research."


def _about_card(state: GizmosState, verb: str, card: GizmosCard) -> str:
    if verb == "use":
        return _about_gizmo(state, card)
    origin = state.reachable().get(card.id)
    if verb == "file" and (barred := state.machine.cannot_file(state.player.archive)):
        return barred
    if origin is None and state.research:
        return f"Card {card.id} is not among the cards that you are researching."
    if origin is None:
        return f"Card {card.id} is neither on display nor in your archive."
    if verb == "order":
        return f"Card {card.id} already has its place in the order."
    if verb == "file":
        return f"Card {card.id} is already in your archive."
    if state.running:
        return f"The free Build cannot take a level {card.level} card."
    price = price_text(state.machine.price(card, origin))
    ring = marbles_text(state.player.ring)
    return f"You cannot afford card {card.id}: it costs {price}, and your ring holds {ring}."


def _about_gizmo(state: GizmosState, card: GizmosCard) -> str:
    if card.id not in state.player.gizmos:
        return f"Card {card.id} is not one of your gizmos."
    if card.trigger is None:
        return f"Gizmo {card.id} needs no using: it works by itself when you build or score."
    if card.id in state.used:
        return f"Gizmo {card.id} has been used this turn."
    if card.id not in state.pending:
        return f"Gizmo {card.id} has not been triggered this turn."
    if card.marbles_given:
        return state.machine.cannot_pick(state.player.ring)
    barred = {
        "file": state.machine.cannot_file(state.player.archive),
        "research": state.machine.cannot_research(),
    }
    return barred.get(card.effect.op) or f"Gizmo {card.id} has no card to take."
