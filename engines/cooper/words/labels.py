"""Each move in words, for autocomplete and for a plan's terms."""

from collections.abc import Sequence

from engines.cooper.rules import land, placements, purchases, tiles, workers
from engines.cooper.rules.placements import Placement
from engines.cooper.state import CooperDraft
from engines.cooper.view import CooperView
from engines.cooper.words.notation import proposed
from engines.cooper.words.prompter import CooperPrompter
from engines.cooper.words.questions import placement as tiles
from engines.cooper.words.things import payment_text
from engines.core import Move, Offer, Terms
from engines.core.words.phrases import count, noted


def terms(view: CooperView, moves: Sequence[Move], move: Move) -> Terms:
    ask, draft = CooperPrompter(view, moves), view.draft
    label, facts = ask.label(move), []
    if move.verb in ("spend", "discount", "feed", "trade"):
        return Terms(deal="")
    if (draft.deed if draft else move.verb) in tiles.VERBS:
        return Terms(deal=_laying(ask, tiles.extended(ask.parts, ask.player, draft, move)))
    if move.verb == "work":
        # Not its hint, which lists all that could be afforded there: a fee received would change that.
        space = (move.subject, str(move.args[1]))
        facts.append("no fee" if workers.creditor(ask.table, ask.seat, space) is None else "a fee is due")
        if ask.parts.sections[space[0]].cooper and ask.table.cooper is None:
            facts.append("you take Cooper")
    elif move.verb == "pay" and draft and draft.deed != "ready":
        bill, so_far = purchases.bill(ask.table, ask.seat, draft), purchases.so_far(draft)
        purpose = {"feed": "Feed your workers", "trade": "Trade"}.get(draft.deed)
        label = f"{purpose + ': pay' if purpose else 'Pay'} {payment_text(ask.player, bill.items(so_far))}"
        facts.append(ask.sites_text(draft, so_far.spent))
    else:
        verb = move.verb.capitalize()
        label = label if label.startswith(verb) or move.verb == "done" else f"{verb}: {label}"
        facts.append(ask.hint(move))
    return Terms(deal=noted(label, facts))


def _laying(ask: CooperPrompter, draft: CooperDraft) -> str:
    """Nothing until the draft is whole."""
    if tiles.steps(ask.parts, ask.player, draft):
        return ""
    level, shim = land.level_over(ask.player, draft.hexes), land.needs_shim(ask.player, draft.hexes)
    placement = Placement(draft.hexes, draft.lands, draft.cubes, level, shim)
    if draft.deed == "islet":
        return (
            f"Lay {ask.parts.islets[draft.subject].name} on {draft.sea.upper()} and {draft.hexes[0].upper()}"
        )
    # Stored plans are compared with this wording, so a change to it needs a migration.
    facts, price = " + ".join(draft.lands), land.shim_price(ask.parts, ask.player)
    if draft.deed == "single":
        return f"Lay a single tile: {tiles.label(placement)} ({facts})"
    if shim:
        facts = f"{facts}, raising the lower hex for {count(price, 'step') if price else 'free'}"
    return f"Lay {tiles.label(placement)} ({facts})"


def offers(view: CooperView, moves: Sequence[Move]) -> list[Offer]:
    if not moves:
        return []
    ask, found = CooperPrompter(view, moves), list[Offer]()
    if not view.draft and ask.of("lay"):
        best = tiles.suggestions(ask, list(placements.doubles(ask.parts, ask.player, storing=False)))
        found += [
            Offer(tiles.play(ask, each), f"{tiles.label(each)} ({tiles.costs(ask, each)})") for each in best
        ]
    if proposed(ask):
        found.append(Offer("accept", "Accept the proposal"))
    return found + [Offer(str(move), ask.label(move)) for move in moves]
