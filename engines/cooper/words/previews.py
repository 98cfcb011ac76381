"""What each legal move costs and gives, to be shown beside its label."""

from collections.abc import Sequence

from engines.cooper.components.effects import Effect
from engines.cooper.components.parts import CooperParts, Space
from engines.cooper.rules import land, prices, purchases, scoring, upkeep, voyages, workers
from engines.cooper.rules.voyages import Encounter
from engines.cooper.state import CooperDraft
from engines.cooper.view import CooperView
from engines.cooper.words import metrics, symbols
from engines.cooper.words.amounts import bill_text
from engines.cooper.words.effects import card_text, effects_text, reward_text
from engines.cooper.words.names import name_of
from engines.core import Move
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import any_of, capital, commas, labelled, noted, semicolons, sentences

EARNINGS = {
    "build_boat": N_("earns {helm_points}"),
    "erect_building": N_("earns {helm_points} and a card"),
    "ruin_work": N_("earns {helm_points} each clean-up"),
    "supply_cargo": N_("earns {helm_points} and a crate lid"),
}
STORED_AS_ONE = N_("it will be worth only 1")


def hint(view: CooperView, move: Move) -> str:
    parts, player, name = view.table.parts, view.player, move.subject
    if move.verb == "work":
        return _space_text(view, (name, str(move.args[1])))
    if move.verb == "sail":
        return voyage_text(*voyages.forecast(view.table, view.me, int(name) - 1))
    if move.verb == "reward" and len(move.args) > 1:
        order = str(move.args[1])
        return order_text(parts, order, scoring.metric(parts, player, parts.orders[order].metric))
    if draft := purchases.chosen_by(parts, view.draft, move):
        return price_text(view, draft)
    if move.verb == "store" and player.levels.get(name, 1) > 1:
        return STORED_AS_ONE()
    return fixed_hint(parts, move)


def fixed_hint(parts: CooperParts, move: Move) -> str:
    """The hint of a move that reads the same in every position."""
    name = move.subject
    if move.verb == "reward":
        return reward_text(parts, name)
    if move.verb == "collect" and name != "all":
        return effects_text(upkeep.income_of(parts, name))
    if name in parts.cards:
        return card_text(parts, parts.cards[name])
    if name in parts.boats:
        return _("{effects}, now and each round", effects=effects_text(parts.boats[name].effects))
    return ""


def order_text(parts: CooperParts, order: str, reached: int) -> str:
    """A royal order's scale, and where the player stands on it."""
    return semicolons(
        [metrics.order_text(parts, parts.orders[order]), _("you have {number}", number=reached)]
    )


def price_text(view: CooperView, draft: CooperDraft) -> str:
    """What a purchase costs and earns."""
    bill = purchases.bill(view.table, view.me, draft)
    helm = prices.helm_earned(view.table.parts, view.player, draft)
    return semicolons([bill_text(bill.cost, bill.discount), earnings_text(draft.deed, helm)])


def earnings_text(deed: str, helm: int) -> str:
    return EARNINGS[deed](helm_points=symbols.helm_points(helm))


def sites_text(sites: Sequence[str]) -> str:
    """Where a payment lets the player build. It is empty for a purchase that needs no hex."""
    if len(sites) > 1:
        return _("builds on your choice of {hexes}", hexes=commas(site.upper() for site in sites))
    return _("builds on {hex}", hex=sites[0].upper()) if sites else ""


def voyage_text(lifted: int, encounters: Sequence[Encounter]) -> str:
    """What a ship would do with some helm points."""
    clauses = []
    if lifted:
        clauses.append(ngettext("lifts {count} anchor", "lifts {count} anchors", lifted))
    for encounter in encounters:
        if encounter == "fee":
            clauses.append(_("a harbour fee"))
        elif encounter == "logbook":
            clauses.append(_("a logbook"))
        else:
            clauses.append(effects_text(encounter))
    return semicolons(clauses) or _("open water")


def _space_text(view: CooperView, space: Space) -> str:
    table, parts = view.table, view.table.parts
    text = _action_text(view, space)
    if workers.takes_cooper(table, space) and table.round < parts.constants.rounds:
        text = semicolons([text, _("you go first next round")])
    if workers.lacks_tile(parts, view.player, space):
        text = noted(text, [_("you have none")])
    if workers.creditor(table, view.me, space) is not None:
        return sentences(_("Fee: 1 item."), text)
    return text


def _action_text(view: CooperView, space: Space) -> str:
    parts = view.table.parts
    action, deed = capital(effects_text(parts.actions[space])), parts.deeds.get(space)
    if not deed or deed.op == "ruin_work":
        return action
    begun = purchases.begun_at(view.table, space)
    offer = price_text(view, begun) if deed.op == "build_boat" else _subjects_text(view, begun)
    if not offer:
        return action
    # The section's name already says what a space without extras does.
    has_extras = len(parts.actions[space]) > 1 or deed.incomes > 1 or deed.discount > 0
    return labelled(action, offer) if has_extras else offer


def _subjects_text(view: CooperView, begun: CooperDraft) -> str:
    """What can be afforded at a space. Several prices would not fit, and the next tap shows them."""
    parts = view.table.parts
    subjects = [move.subject for move in purchases.subjects(view.table, view.me, begun)]
    if not subjects:
        return ""
    names = any_of(name_of(parts, each) for each in subjects)
    if len(subjects) == 1:
        price = price_text(view, begun._replace(subject=subjects[0]))
        return _("{name}, for {price}", name=names, price=price)
    helm = [prices.helm_for(parts, view.player, begun.deed, each) for each in subjects]
    return semicolons(
        [names, _("earns {helm_points}", helm_points=symbols.helm_points(max(helm), min(helm)))]
    )


def effects_of(view: CooperView, move: Move) -> Sequence[Effect]:
    """The effects that a move sets off at once, other than by placing a worker."""
    parts, task, name = view.table.parts, view.player.tasks[0], move.subject
    if move.verb == "collect":
        sources = task.left if task.op == "collect" and name == "all" else (name,)
        return [effect for source in sources for effect in upkeep.income_of(parts, source)]
    if move.verb == "use":
        return (parts.crates.get(name) or parts.cards[name]).effects
    if move.verb == "build" and name in parts.boats:
        return parts.boats[name].effects
    if move.verb == "gain" and task.op == "choice" and not view.draft:
        return task.options[int(name) - 1]
    return ()


def lack(view: CooperView, move: Move) -> str:
    """Why a part of the move would do nothing, if that is so."""
    ops, player = [effect.op for effect in effects_of(view, move)], view.player
    if "place_double" in ops and not player.hand and "draw" not in ops[: ops.index("place_double")]:
        return _("you have no double tile to lay now")
    if "place_islet" in ops and not land.unused_islets(view.table.parts, player):
        return _("you have no islet left")
    if "clear_ruin" in ops and not player.ruins:
        return _("you have no ruin left")
    if "boat_income" in ops and not player.boats:
        return _("you have no boat")
    return ""
