"""Each move in words, for autocomplete and for a plan."""

from collections.abc import Sequence

from engines.core import Move, Offer
from engines.core.i18n import N_, NP_, _, ngettext
from engines.core.words.phrases import commas
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import INDEX, Marbles, counted
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.planning.terms import GizmosDeal, deal_of
from engines.gizmos.rules import legal
from engines.gizmos.rules.payments import MarblePayment
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain, payment_notation
from engines.gizmos.words.cards import card_facts, card_label
from engines.gizmos.words.marbles import amount_text, marbles_text, payment_text
from engines.gizmos.words.powers import effect_text, level_numeral, power_text
from engines.gizmos.words.symbols import colour_name

SIMPLE_MOVES = {
    legal.DRAW: N_("Draw another marble"),
    legal.STOP: N_("Give up the rest of this effect"),
    legal.END: N_("End your turn"),
    legal.PASS: NP_("a move", "Pass"),
    legal.TAKE_NONE: N_("Take none of the cards"),
}


def offers(view: GizmosView, moves: Sequence[Move]) -> list[Offer]:
    """Every legal move, and the shortcuts that use a gizmo, draw several marbles or name a payment."""
    labels = {}
    for move in chain.all_follow_ups(view, moves):
        labels[str(move)] = _offer_label(view, move, by_effect=True)
    draws = len(chain.all_draws(view, moves))
    if draws:
        labels["draw"] = _("Draw a marble")
    if draws > 1:
        labels["draw all"] = ngettext("Draw {count} marble", "Draw {count} marbles", draws)
    for move in moves:
        labels[str(move)] = _offer_label(view, move, by_effect=view.running is not None)
    if view.draft:
        card = view.parts.cards[view.draft.card]
        for marbles in view.purse.handfuls(view.price(card), view.draft.marbles):
            labels |= _payment_labels(marbles, payment_notation.ways(view, card, marbles))
    return [Offer(notation, label) for notation, label in labels.items()]


def _payment_labels(marbles: Marbles, ways: Sequence[MarblePayment]) -> dict[str, str]:
    # Many sets of converters make the same steps.
    routes = {way.steps for way in ways}
    texts = {steps: _("Pay {marbles}", marbles=payment_text(marbles, steps)) for steps in routes}
    return {
        payment_notation.way_notation(marbles, place): texts[way.steps] for place, way in enumerate(ways, 1)
    }


def _offer_label(view: GizmosView, move: Move, by_effect: bool) -> str:
    if move.verb == "pick":
        colour, in_row = colour_name(move.subject), view.row.count(move.subject)
        return _("Pick {colour} ({number} in the row)", colour=colour, number=in_row)
    return deal_text(view.parts, move, deal_of(view, move, by_effect))


def deal_text(parts: GizmosParts, move: Move, deal: GizmosDeal) -> str:
    """A move, with what it costs or gives."""
    if deal.kind == "fixed":
        return _move_text(parts, move)
    if deal.kind == "research":
        return ngettext(
            "Research {count} card of level {level}",
            "Research {count} cards of level {level}",
            deal.cards,
            level=level_numeral(int(move.args[0])),
        )
    if deal.kind == "payment" and move.verb == "pay":
        steps = [(INDEX[source], INDEX[target]) for source, target in deal.conversions]
        return _("Pay {marbles}", marbles=payment_text(counted(deal.marbles), steps))
    card = parts.cards[int(move.args[0])]
    if deal.kind == "free_build":
        build = _("Build {card} for free", card=card.id)
    else:
        build = _("Build {card} for {marbles}", card=card.id, marbles=marbles_text(counted(deal.marbles)))
    return f"{build} · {power_text(card)}"


def _move_text(parts: GizmosParts, move: Move) -> str:
    """A move that is the same in every position."""
    if move in SIMPLE_MOVES:
        return SIMPLE_MOVES[move]()
    match move.verb:
        case "pick":
            return _("Pick {colour}", colour=colour_name(move.subject))
        case "spend":
            return _("Set aside {marbles}", marbles=amount_text(1, move.subject))
        case "pay":
            return _("Pay using converters {cards}", cards=commas(move.args[1:]))
    card = parts.cards[int(move.args[0])]
    match move.verb:
        case "use":
            return _use_text(card)
        case "order":
            return _("Put back next: {card}", card=card_label(card))
    return " · ".join([_("File {card}", card=card_label(card)), card_facts(card)])


def _use_text(gizmo: GizmosCard) -> str:
    if gizmo.effect.op == "vp":
        return ngettext(
            "Use {card} to gain {count} point",
            "Use {card} to gain {count} points",
            gizmo.effect.n,
            card=gizmo.id,
        )
    return _("Use {card} to {effect}", card=gizmo.id, effect=effect_text(gizmo))
