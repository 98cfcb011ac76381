"""Each move in words, for autocomplete and for a plan's terms."""

from collections.abc import Sequence

from engines.core import Move, Offer, Terms
from engines.core.words.phrases import count
from engines.gizmos.rules import legal
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain, payment_notation
from engines.gizmos.words.cards import (
    ROMAN,
    card_facts,
    card_label,
    effect_text,
    marbles_text,
    payment_text,
    power_text,
)

PLAIN = {
    legal.DRAW: "Draw another marble",
    legal.STOP: "Give up the rest of this effect",
    legal.END: "End your turn",
    legal.PASS: "Pass",
    legal.TAKE_NONE: "Take none of the cards",
}


def offers(view: GizmosView, moves: Sequence[Move]) -> list[Offer]:
    found = {}
    for gizmo in chain.usable(view, moves):
        for move in chain.follow_ups(view, gizmo):
            found[str(move)] = _label(view, move, free=True)
    if draws := len(chain.all_draws(view, moves)):
        found["draw"] = "Draw a marble"
        found |= {"draw all": f"Draw {draws} marbles"} if draws > 1 else {}
    found |= {str(move): _label(view, move, free=view.running is not None) for move in moves}
    if view.draft:
        card = view.parts.cards[view.draft.card]
        for payment in payment_notation.payments(view, card, view.draft.marbles):
            found[payment_notation.written(view, card, payment)] = f"Pay {payment_text(payment)}"
    return [Offer(*offer) for offer in found.items()]


def terms(view: GizmosView, moves: Sequence[Move], move: Move) -> Terms:
    """How many more of a colour lie in the row is nothing to a Pick."""
    return Terms(
        deal=f"Pick {move.args[0]}" if move.verb == "pick" else _label(view, move, view.running is not None)
    )


def _label(view: GizmosView, move: Move, free: bool) -> str:
    if move in PLAIN:
        return PLAIN[move]
    argument = move.args[0] if move.args else ""
    match move.verb:
        case "pick":
            return f"Pick {argument} ({view.row.count(argument)} in the row)"
        case "spend":
            return f"Set aside 1 {argument}"
        case "pay" if move.args:
            return f"Pay using converters {', '.join(map(str, move.args[1:]))}"
        case "pay":
            assert view.draft
            price = view.price(view.parts.cards[view.draft.card])
            return f"Pay {payment_text(view.purse.best(price, view.draft.marbles))}"
        case "research":
            cards = min(view.deck_sizes[int(argument)], view.mine.machine.research)
            return f"Research {count(cards, 'card')} of level {ROMAN[int(argument)]}"
    card = view.parts.cards[int(argument)]
    match move.verb:
        case "use":
            return f"Use {card.id} to {'gain ' * (card.effect.op == 'vp')}{effect_text(card)}"
        case "order":
            return f"Put back next: {card_label(card)}"
        case "file":
            return f"File {card_label(card)} · {card_facts(card)}"
    paid = "free" if free else marbles_text(view.purse.best(view.price(card)).marbles)
    return f"Build {card.id} for {paid} · {power_text(card)}"
