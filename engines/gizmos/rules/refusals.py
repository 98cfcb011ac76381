"""Why a move is not legal. A reason rests only on what its player can see."""

from engines.core import Move
from engines.core.i18n import N_, _
from engines.core.moves import verbs_of
from engines.core.words.phrases import commas, quoted
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.components.records import LEVELS
from engines.gizmos.rules import legal
from engines.gizmos.state import GizmosState
from engines.gizmos.words.marbles import marbles_text, price_text
from engines.gizmos.words.powers import effect_text
from engines.gizmos.words.symbols import colour_name

ACTION_SPENT = {
    "pick": N_("Your main action is spent, and no triggered gizmo lets you pick now."),
    "draw": N_("Your main action is spent, and no triggered gizmo lets you draw now."),
    "build": N_("Your main action is spent, and no triggered gizmo lets you build now."),
    "file": N_("Your main action is spent, and no triggered gizmo lets you file now."),
    "research": N_("Your main action is spent, and no triggered gizmo lets you research now."),
}
RING_FULL = N_("Your ring is full. Build something to make room.")
RESEARCH_FORBIDDEN = N_("One of your gizmos forbids you to Research.")


def reason(state: GizmosState, move: Move) -> str:
    """Explain a move that is not among the legal ones."""
    verbs = _verbs_in_order(state)
    if move.verb not in verbs:
        return _out_of_order(state, move)
    argument = move.args[0] if len(move.args) == 1 else None
    match move.verb:
        case "pick" | "spend":
            return _about_marble(state, move)
        case "pay":
            return _("Those marbles and converters do not pay for this card.")
        case "research" if argument not in LEVELS:
            return _("Name one level: 1, 2 or 3.")
        case "research" if not state.machine.can_research():
            return RESEARCH_FORBIDDEN()
        case "research":
            return _("The level {level} deck is empty.", level=argument)
        case "file" | "build" | "use" | "order":
            if isinstance(argument, int) and argument in state.parts.cards:
                return _about_card(state, move.verb, state.parts.cards[argument])
            return _("Name one card by the number printed on it.")
        case "pass" if legal.PASS not in legal.moves(state):
            return _("You may pass only when you cannot File, Pick, Build or Research.")
        case "take":
            return _("To take a card, build it or file it. To take nothing, say “take none”.")
    return _(
        "“{verb}” takes nothing after it. You may now say: {verbs}.",
        verb=move.verb,
        verbs=commas(map(quoted, verbs)),
    )


def _verbs_in_order(state: GizmosState) -> tuple[str, ...]:
    """The kinds of move that belong to this point of the turn."""
    if state.draft:
        return ("pay", "spend")
    if state.research:
        return ("build", "file", "take", "order")
    if state.running:
        return tuple(verbs_of(legal.moves(state)))
    return ("use", "end") if state.acted else ("pick", "build", "file", "research", "pass")


def _out_of_order(state: GizmosState, move: Move) -> str:
    if state.draft:
        return _("First pay for card {card}, or undo to choose something else.", card=state.draft.card)
    if state.research:
        return _("First finish your Research: build one of the cards, file one, or take none.")
    if state.running:
        effect = effect_text(state.parts.cards[state.running.gizmo])
        return _("First finish the effect that you started: {effect}.", effect=effect)
    if not state.acted:
        return _("Your turn begins with a main action: Pick, Build, File or Research.")
    if move.verb in ACTION_SPENT:
        return ACTION_SPENT[move.verb]()
    return _("Your main action is spent, and no triggered gizmo lets you do that now.")


def _about_marble(state: GizmosState, move: Move) -> str:
    args = move.args
    if len(args) > 1 and isinstance(args[0], int) and args[1] in COLOURS:
        return _("Name one marble at a time, as in “{move}”.", move=Move(move.verb, (args[1],)))
    if len(args) != 1 or args[0] not in COLOURS:
        return _("Name one colour: “red”, “yellow”, “blue” or “black”.")
    colour = colour_name(move.subject)
    if move.verb == "spend":
        return _("No payment for this card takes another {colour} marble from your ring.", colour=colour)
    if not state.machine.can_pick(state.player.ring):
        return RING_FULL()
    return _("There is no {colour} marble in the row.", colour=colour)


def _about_card(state: GizmosState, verb: str, card: GizmosCard) -> str:
    if verb == "use":
        return _about_gizmo(state, card)
    origin = state.reachable().get(card.id)
    if verb == "file" and not state.machine.can_file(state.player.archive):
        return _why_no_file(state)
    if origin is None and state.research:
        return _("Card {card} is not among the cards that you are researching.", card=card.id)
    if origin is None:
        return _("Card {card} is neither on display nor in your archive.", card=card.id)
    if verb == "order":
        return _("Card {card} already has its place in the order.", card=card.id)
    if verb == "file":
        return _("Card {card} is already in your archive.", card=card.id)
    if state.running:
        return _("The free Build cannot take a level {level} card.", level=card.level)
    return _(
        "You cannot afford card {card}: it costs {price}, and your ring holds {marbles}.",
        card=card.id,
        price=price_text(state.machine.price(card, origin)),
        marbles=marbles_text(state.player.ring),
    )


def _about_gizmo(state: GizmosState, card: GizmosCard) -> str:
    if card.id not in state.player.gizmos:
        return _("Card {card} is not one of your gizmos.", card=card.id)
    if card.trigger is None:
        return _("Gizmo {card} needs no using: it works by itself when you build or score.", card=card.id)
    if card.id in state.used:
        return _("Gizmo {card} has been used this turn.", card=card.id)
    if card.id not in state.pending:
        return _("Gizmo {card} has not been triggered this turn.", card=card.id)
    if card.marbles_given:
        return RING_FULL()
    if card.effect.op == "file" and not state.machine.can_file(state.player.archive):
        return _why_no_file(state)
    if card.effect.op == "research" and not state.machine.can_research():
        return RESEARCH_FORBIDDEN()
    return _("Gizmo {card} has no card to take.", card=card.id)


def _why_no_file(state: GizmosState) -> str:
    if "file" in state.machine.forbidden:
        return _("One of your gizmos forbids you to File.")
    return _("Your archive is full. Build from it to make room.")
