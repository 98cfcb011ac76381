"""A queued move in words, from the facts on which it was agreed."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.planning import terms
from engines.cooper.words import labels, previews, symbols
from engines.cooper.words.amounts import NOTHING, bill_text, cube_text, cubes_text, stored_text
from engines.cooper.words.effects import effects_text
from engines.cooper.words.names import name_of
from engines.core import Move
from engines.core.i18n import N_, NP_, _
from engines.core.words.phrases import capital, labelled, noted, sum_of

# For the moves whose label does not say what is done.
VERBS = {
    "build": NP_("a kind of move", "Build"),
    "collect": NP_("a kind of move", "Collect"),
    "fee": NP_("a kind of move", "Fee"),
    "gain": NP_("a kind of move", "Gain"),
    "keep": NP_("a kind of move", "Keep"),
    "ready": NP_("a kind of move", "Ready"),
    "reward": NP_("a kind of move", "Reward"),
    "sail": NP_("a kind of move", "Sail"),
    "store": NP_("a kind of move", "Store"),
    "supply": NP_("a kind of move", "Supply"),
    "use": NP_("a kind of move", "Use"),
}
PAYMENTS = {
    "feed": N_("Feed your workers: pay {cost}"),
    "trade": N_("Trade: pay {cost}"),
    "purchase": N_("Pay {cost}"),
}


def deal_text(parts: CooperParts, move: Move, deal: terms.Deal) -> str:
    return symbols.plain(_text(parts, move, deal))


def _text(parts: CooperParts, move: Move, deal: terms.Deal) -> str:
    match deal:
        case terms.EndTurnDeal():
            return _("End turn")
        case terms.WorkerDeal():
            return _worker(parts, move, deal)
        case terms.TileDeal():
            return _tile(deal)
        case terms.IsletDeal():
            islet = name_of(parts, deal.islet)
            return _(
                "Lay {islet} on {sea} and {hex}", islet=islet, sea=deal.sea.upper(), hex=deal.hex.upper()
            )
        case terms.PaymentDeal():
            return _payment(deal)
        case terms.OptionDeal():
            return capital(effects_text(deal.effects))
        case terms.CubeDeal():
            return _cube(move, deal)
        case terms.PriceDeal():
            facts = [
                bill_text(dict(deal.cost), deal.discount),
                previews.earnings_text(_deed(move), deal.helm),
            ]
        case terms.VoyageDeal():
            facts = [previews.voyage_text(deal.anchors_lifted, deal.encounters)]
        case terms.RoyalOrderDeal():
            facts = [previews.order_text(parts, str(move.args[1]), deal.progress)]
        case terms.AsTypedDeal():
            facts = [previews.fixed_hint(parts, move)]
    return noted(_with_verb(move, labels.fixed_label(parts, move)), facts)


def _with_verb(move: Move, label: str) -> str:
    return labelled(VERBS[move.verb], label) if move.verb in VERBS else label


def _deed(move: Move) -> str:
    if move.verb == "supply":
        return "supply_cargo"
    return "ruin_work" if move.subject == "statue" else "erect_building"


def _worker(parts: CooperParts, move: Move, deal: terms.WorkerDeal) -> str:
    facts = [_("a fee is due") if deal.fee_due else _("no fee")]
    if deal.takes_cooper:
        facts.append(_("you take Cooper"))
    return noted(labels.space_label(parts, (move.subject, str(move.args[1])), deal.has_square_worker), facts)


def _tile(deal: terms.TileDeal) -> str:
    cubes = cubes_text(deal.hexes, deal.cubes, deal.level)
    landscapes = sum_of(map(symbols.landscape, deal.landscapes))
    if len(deal.hexes) == 1:
        return _("Lay a single tile: {cube} ({landscape})", cube=cubes, landscape=landscapes)
    if deal.shim_steps is None:
        return _("Lay {cubes} ({landscapes})", cubes=cubes, landscapes=landscapes)
    if deal.shim_steps == 0:
        return _(
            "Lay {cubes} ({landscapes}, raising the lower hex for free)", cubes=cubes, landscapes=landscapes
        )
    return _(
        "Lay {cubes} ({landscapes}, raising the lower hex for {steps})",
        cubes=cubes,
        landscapes=landscapes,
        steps=symbols.steps(deal.shim_steps),
    )


def _payment(deal: terms.PaymentDeal) -> str:
    cost = sum_of(
        cube_text(each.hex, each.item, each.value) if each.hex else stored_text(each.item, each.value)
        for each in deal.spent
    )
    return noted(PAYMENTS[deal.purpose](cost=cost or NOTHING()), [previews.sites_text(deal.sites)])


def _cube(move: Move, deal: terms.CubeDeal) -> str:
    if move.verb == "gain":
        return _with_verb(move, labels.refill_label(move, deal.level))
    text = _with_verb(move, cube_text(move.subject, deal.resource, deal.level))
    return noted(text, [previews.STORED_AS_ONE()]) if move.verb == "store" and deal.level > 1 else text
