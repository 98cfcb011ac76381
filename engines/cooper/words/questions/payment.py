"""The prompts for a payment: a proposal, which can be changed cube by cube."""

from collections import Counter

from engines.cooper.rules import payments, prices, purchases
from engines.cooper.rules.payments import PAY, Bill, CooperPayment
from engines.cooper.state import CooperDraft
from engines.cooper.words import previews, symbols
from engines.cooper.words.amounts import bill_text, items_text, payment_text, source_text, waste_text
from engines.cooper.words.labels import discount_label
from engines.cooper.words.names import name_of
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import food
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _
from engines.core.words.phrases import all_of, capital, full_stop, semicolons, sentences
from engines.core.words.prompts import LONGEST_LABEL

MOST_AT_ONCE = 4  # stored items of one kind in a single choice


def prompt(ask: CooperPrompter, draft: CooperDraft, menu: str) -> Prompt:
    bill, so_far = purchases.bill(ask.table, ask.seat, draft), purchases.so_far(draft)
    if menu == "change":
        return _discounts(ask, draft, bill) if ask.of("discount") else _change(ask, draft, bill)
    whole = bill.proposal(so_far)
    choices = [_pay(ask, draft, bill, whole, "accept")]
    if not bill.is_only_way(so_far):
        choices.append(Choice(_("Change…"), menu="change"))
    detail = sentences(_earnings(ask, draft), _hunger(ask, draft, bill, whole))
    return Prompt(
        _question(ask, draft, bill), (Group("", tuple(choices)),), detail, focus=CooperFocus(lit=whole.spent)
    )


def _question(ask: CooperPrompter, draft: CooperDraft, bill: Bill) -> str:
    cost = bill_text(bill.cost, bill.discount)
    if draft.deed == "feed":
        return _("Feed your workers: {cost}.", cost=cost)
    if draft.deed == "trade":
        return _("Trade: {cost}.", cost=cost)
    return _("Pay for the {purchase}: {cost}.", purchase=name_of(ask.parts, draft.subject), cost=cost)


def _earnings(ask: CooperPrompter, draft: CooperDraft) -> str:
    if draft.deed not in previews.EARNINGS:
        return ""
    return full_stop(
        capital(previews.earnings_text(draft.deed, prices.helm_earned(ask.parts, ask.player, draft)))
    )


def _hunger(ask: CooperPrompter, draft: CooperDraft, bill: Bill, payment: CooperPayment) -> str:
    """The warning that a payment leaves too little food. An unfinished one counts the least it will take."""
    if draft.deed == "feed":
        return ""
    if "any" not in bill.cost and PAY not in bill.steps(payment):
        payment = bill.proposal(payment)
    return food.after_spending(ask, bill.items(payment))


def _pay(ask: CooperPrompter, draft: CooperDraft, bill: Bill, whole: CooperPayment, play: str) -> Choice:
    label, facts = _("Pay {cost}", cost=payment_text(ask.player, bill.items(whole))), []
    if len(symbols.plain(label)) > LONGEST_LABEL:
        facts.append(label)
    facts.append(waste_text(bill.waste(whole)) or _("nothing wasted"))
    if whole.waived:
        facts.append(_("the discount saves {items}", items=items_text(whole.waived)))
    if sites := purchases.sites(ask.table, ask.seat, draft, whole.spent):
        facts.append(previews.sites_text(sites))
    if draft.deed == "feed" and (short := prices.food_due(ask.parts, ask.player) - bill.cost["food"]):
        facts.append(_("{number} short, so as many anchors", number=short))
    moves = payments.moves_for(whole, purchases.so_far(draft))
    return ask.run(label, play, moves, semicolons(facts), suggested=True)


def _discounts(ask: CooperPrompter, draft: CooperDraft, bill: Bill) -> Prompt:
    so_far, options = purchases.so_far(draft), []
    for waived in bill.discounts(so_far.waived):
        payment, more = CooperPayment(waived, ()), waived[len(so_far.waived) :]
        if bill.steps(payment):
            warning = _hunger(ask, draft, bill, payment)
            options.append(
                Choice(discount_label(items_text(more)), str(Move("discount", more)), "change", warning)
            )
    group = Group(_("What does the discount take off?"), tuple(options), listed=True)
    return Prompt(_question(ask, draft, bill), (group,), _hunger(ask, draft, bill, so_far), back="")


def _change(ask: CooperPrompter, draft: CooperDraft, bill: Bill) -> Prompt:
    player, so_far = ask.player, purchases.so_far(draft)
    sources, warning = [move.subject for move in ask.of("spend")], _hunger(ask, draft, bill, so_far)

    def with_more(source: str, times: int) -> CooperPayment:
        return so_far._replace(spent=so_far.spent + (source,) * times)

    def adding(source: str, times: int = 1) -> Choice:
        label = capital(symbols.plain(source_text(player, source, times)))
        worse = _hunger(ask, draft, bill, with_more(source, times))
        return Choice(
            label, str(Move("spend", (source,) * times)), "change", "" if worse == warning else worse
        )

    cubes = tuple(adding(spot) for spot in sources if spot in player.cubes)
    left = Counter(player.stored) - Counter(so_far.spent)
    stored = tuple(
        adding(kind, times)
        for kind in sources
        for times in range(1, min(left[kind], MOST_AT_ONCE) + 1)
        if Move("spend", (kind,)) in bill.steps(with_more(kind, times - 1))
    )
    groups = []
    if PAY in ask.moves:
        groups.append(Group("", (_pay(ask, draft, bill, so_far, "pay"),)))
    if cubes:
        groups.append(Group(_("Spend cubes"), cubes, listed=True, several=True))
    if stored:
        groups.append(Group(_("Spend stored items"), stored, listed=True, several=True))
    chosen = sentences(_("Chosen: {things}.", things=payment_text(player, so_far.spent)), _rest(bill, so_far))
    return Prompt(
        _question(ask, draft, bill),
        tuple(groups),
        "\n".join(filter(None, [chosen, warning])),
        back="",
        focus=CooperFocus(lit=(*so_far.spent, *sources)),
    )


def _rest(bill: Bill, so_far: CooperPayment) -> str:
    """What the chosen cubes leave to pay, and whether storage can."""
    rest = bill.items(so_far)[len(so_far.spent) :]
    if PAY in bill.steps(so_far):
        return (
            _("Storage makes up the rest: {items}.", items=items_text(rest)) if rest else _("That is enough.")
        )
    if "any" in bill.cost:
        return _("Choose {number} more in value.", number=len(rest))
    stored = bill.player.stored
    lacking = [kind for kind in dict.fromkeys(rest) if rest.count(kind) > stored.count(kind)]
    if not lacking:
        return _("Choose a cube, since you have no free hex to build on until one is spent.")
    return _(
        "Still to pay: {items}. Your storage has {stored}, so choose from your cubes.",
        items=items_text(rest),
        stored=all_of(symbols.items(stored.count(kind), kind) for kind in lacking),
    )
