"""The prompts for a payment: a proposal, which can be changed cube by cube."""

from collections import Counter
from dataclasses import replace

from engines.cooper import buying, holdings, payments, prices
from engines.cooper.payments import PAY, Bill, Payment
from engines.cooper.state import Draft
from engines.cooper.words.asking import Asking, Focus
from engines.cooper.words.things import bill_text, items_text, name_of, payment_text, source_text
from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import capital
from engines.core.prompts import LONGEST_LABEL

PURCHASES = ("build_boat", "erect_building", "ruin_work", "supply_cargo")


def prompt(ask: Asking, draft: Draft, menu: str) -> Prompt:
    bill, so_far = buying.bill(ask.table, ask.seat, draft), buying.so_far(draft)
    question = f"{_purpose(ask, draft)}: {bill_text(bill.cost, bill.discount)}."
    if menu == "change":
        return _change(ask, draft, bill, question)
    whole = bill.proposal(so_far)
    groups = [Group("", (_pay(ask, draft, bill, whole, "accept"),))]
    groups += [] if bill.is_only_way(so_far) else [Group("", (Choice("Change…", menu="change"),))]
    left = holdings.worth(bill.player, "food") - sum(
        bill.value(each) for each in bill.items(whole) if ask.player.cubes.get(each, each) == "food"
    )
    earns = f"{capital(ask.earnings_text(draft))}." if draft.deed in PURCHASES else ""
    detail = f"{earns} {hunger(ask, left) * (draft.deed != 'feed')}".strip()
    return Prompt(question, tuple(groups), detail, focus=Focus(lit=whole.spent))


def hunger(ask: Asking, left: int) -> str:
    """A warning, if spending food down to this much would leave too little."""
    due = prices.food_due(ask.parts, ask.player)
    if left < min(due, holdings.worth(ask.player, "food")):
        return f"❗ That leaves {left} food, and your workers need {due}."
    return ""


def _purpose(ask: Asking, draft: Draft) -> str:
    if draft.deed == "feed":
        return "Feed your workers"
    return "Trade" if draft.deed == "trade" else f"Pay for the {name_of(ask.parts, draft.subject)}"


def _pay(ask: Asking, draft: Draft, bill: Bill, whole: Payment, play: str) -> Choice:
    short = prices.food_due(ask.parts, ask.player) - bill.cost["food"] if draft.deed == "feed" else 0
    facts = [
        f"{bill.waste(whole)} wasted" if bill.waste(whole) else "nothing wasted",
        f"the discount saves {items_text(whole.waived)}" * bool(whole.waived),
        ask.sites_text(draft, whole.spent),
        f"{short} short, so as many anchors" * bool(short),
    ]
    moves = payments.moves_for(whole, buying.so_far(draft))
    label = f"Pay {payment_text(ask.player, bill.items(whole))}"
    hint = "; ".join(filter(None, [label * (len(label) > LONGEST_LABEL), *facts]))
    return ask.run(label, play, moves, hint, suggested=True)


def _change(ask: Asking, draft: Draft, bill: Bill, question: str) -> Prompt:
    player, so_far = ask.player, buying.so_far(draft)
    if ask.of("discount"):
        ways = [
            way[len(so_far.waived) :] for way in bill.discounts(so_far.waived) if bill.steps(Payment(way, ()))
        ]
        options = tuple(
            Choice(f"{items_text(way)} less", str(Move("discount", way)), "change") for way in ways
        )
        return Prompt(question, (Group("What does the discount take off?", options, listed=True),), back="")
    sources = [move.subject for move in ask.of("spend")]
    cubes = tuple(
        replace(each, menu="change")
        for each in ask.choices(Move("spend", (s,)) for s in sources if s in player.cubes)
    )
    left = Counter(player.stored) - Counter(so_far.spent)
    stored = tuple(
        Choice(capital(source_text(player, kind, times)), str(Move("spend", (kind,) * times)), "change")
        for kind in sources
        for times in range(1, min(left[kind], 4) + 1)
        if Move("spend", (kind,)) in bill.steps(so_far._replace(spent=so_far.spent + (kind,) * (times - 1)))
    )
    groups = [Group("", (_pay(ask, draft, bill, so_far, "pay"),))] if PAY in ask.moves else []
    groups += [Group("Spend cubes", cubes, listed=True, several=True)] * bool(cubes)
    groups += [Group("Spend stored items", stored, listed=True, several=True)] * bool(stored)
    detail = f"Chosen: {payment_text(player, so_far.spent)}." + (
        " Storage makes up the rest." if "any" not in bill.cost else ""
    )
    return Prompt(question, tuple(groups), detail, back="", focus=Focus(lit=(*so_far.spent, *sources)))
