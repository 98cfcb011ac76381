"""The prompts for a payment: a proposal, which can be changed cube by cube."""

from collections import Counter

from engines.cooper.rules import payments, prices, purchases
from engines.cooper.rules.payments import PAY, Bill, CooperPayment
from engines.cooper.state import CooperDraft
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import food
from engines.cooper.words.things import amount, bill_text, items_text, name_of, payment_text, source_text
from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import capital, series
from engines.core.words.prompts import LONGEST_LABEL

PURCHASES = ("build_boat", "erect_building", "ruin_work", "supply_cargo")


def prompt(ask: CooperPrompter, draft: CooperDraft, menu: str) -> Prompt:
    bill, so_far = purchases.bill(ask.table, ask.seat, draft), purchases.so_far(draft)
    question = f"{_purpose(ask, draft)}: {bill_text(bill.cost, bill.discount)}."
    if menu == "change":
        return _change(ask, draft, bill, question)
    whole = bill.proposal(so_far)
    choices = [_pay(ask, draft, bill, whole, "accept")]
    if not bill.is_only_way(so_far):
        choices.append(Choice("Change…", menu="change"))
    earns = f"{capital(ask.earnings_text(draft))}." if draft.deed in PURCHASES else ""
    detail = f"{earns} {_hunger(ask, draft, bill, whole)}".strip()
    return Prompt(question, (Group("", tuple(choices)),), detail, focus=CooperFocus(lit=whole.spent))


def _hunger(ask: CooperPrompter, draft: CooperDraft, bill: Bill, payment: CooperPayment) -> str:
    """Of a payment that is not whole yet, it counts the least food that its cost will take."""
    if draft.deed == "feed":
        return ""
    if "any" not in bill.cost and PAY not in bill.steps(payment):
        payment = bill.proposal(payment)
    return food.after_spending(ask, bill.items(payment))


def _purpose(ask: CooperPrompter, draft: CooperDraft) -> str:
    if draft.deed == "feed":
        return "Feed your workers"
    return "Trade" if draft.deed == "trade" else f"Pay for the {name_of(ask.parts, draft.subject)}"


def _pay(ask: CooperPrompter, draft: CooperDraft, bill: Bill, whole: CooperPayment, play: str) -> Choice:
    short = prices.food_due(ask.parts, ask.player) - bill.cost["food"] if draft.deed == "feed" else 0
    facts = [
        f"{bill.waste(whole)} wasted" if bill.waste(whole) else "nothing wasted",
        f"the discount saves {items_text(whole.waived)}" * bool(whole.waived),
        ask.sites_text(draft, whole.spent),
        f"{short} short, so as many anchors" * bool(short),
    ]
    moves = payments.moves_for(whole, purchases.so_far(draft))
    label = f"Pay {payment_text(ask.player, bill.items(whole))}"
    hint = "; ".join(filter(None, [label * (len(label) > LONGEST_LABEL), *facts]))
    return ask.run(label, play, moves, hint, suggested=True)


def _change(ask: CooperPrompter, draft: CooperDraft, bill: Bill, question: str) -> Prompt:
    player, so_far = ask.player, purchases.so_far(draft)
    if ask.of("discount"):
        ways = [
            way[len(so_far.waived) :]
            for way in bill.discounts(so_far.waived)
            if bill.steps(CooperPayment(way, ()))
        ]
        warnings = [_hunger(ask, draft, bill, CooperPayment(so_far.waived + way, ())) for way in ways]
        options = tuple(
            Choice(f"{items_text(way)} less", str(Move("discount", way)), "change", warning)
            for way, warning in zip(ways, warnings, strict=True)
        )
        group = Group("What does the discount take off?", options, listed=True)
        return Prompt(question, (group,), _hunger(ask, draft, bill, so_far), back="")
    sources, warning = [move.subject for move in ask.of("spend")], _hunger(ask, draft, bill, so_far)

    def adding(label: str, *more: str) -> Choice:
        worse = _hunger(ask, draft, bill, so_far._replace(spent=so_far.spent + more))
        return Choice(label, str(Move("spend", more)), "change", "" if worse == warning else worse)

    cubes = tuple(adding(source_text(player, spot), spot) for spot in sources if spot in player.cubes)
    left = Counter(player.stored) - Counter(so_far.spent)
    stored = tuple(
        adding(capital(source_text(player, kind, times)), *[kind] * times)
        for kind in sources
        for times in range(1, min(left[kind], 4) + 1)
        if Move("spend", (kind,)) in bill.steps(so_far._replace(spent=so_far.spent + (kind,) * (times - 1)))
    )
    groups = [Group("", (_pay(ask, draft, bill, so_far, "pay"),))] if PAY in ask.moves else []
    groups += [Group("Spend cubes", cubes, listed=True, several=True)] * bool(cubes)
    groups += [Group("Spend stored items", stored, listed=True, several=True)] * bool(stored)
    detail = f"Chosen: {payment_text(player, so_far.spent)}. {_rest(bill, so_far)}\n{warning}".strip()
    return Prompt(question, tuple(groups), detail, back="", focus=CooperFocus(lit=(*so_far.spent, *sources)))


def _rest(bill: Bill, so_far: CooperPayment) -> str:
    """What the chosen cubes leave to pay, and whether storage can."""
    rest = bill.items(so_far)[len(so_far.spent) :]
    if PAY in bill.steps(so_far):
        return f"Storage makes up the rest: {items_text(rest)}." if rest else "That is enough."
    if "any" in bill.cost:
        return f"Choose {len(rest)} more in value."
    stored = bill.player.stored
    lacking = [kind for kind in dict.fromkeys(rest) if rest.count(kind) > stored.count(kind)]
    if not lacking:
        return "Choose a cube, since you have no free hex to build on until one is spent."
    held = series([amount(kind, stored.count(kind)) for kind in lacking])
    return f"Still to pay: {items_text(rest)}. Your storage has {held}, so choose from your cubes."
