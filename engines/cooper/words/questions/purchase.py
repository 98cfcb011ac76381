"""The prompts for what a worker builds, supplies or clears."""

from dataclasses import replace

from engines.cooper.rules import prices, proposals, purchases, tasks
from engines.cooper.rules.purchases import STATUE_DRAFT
from engines.cooper.state import CooperDraft
from engines.cooper.words import labels, previews
from engines.cooper.words.amounts import payment_text, waste_text
from engines.cooper.words.names import name_of
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import trades
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import all_of, capital, full_stop, labelled, semicolons, sentences

# By deed: the question, and the sheet that goes with it.
QUESTIONS = {
    "build_boat": (N_("Which boat do you build?"), "boats"),
    "erect_building": (N_("Which building do you erect?"), "prices"),
    "ruin_work": (N_("Clear a ruin, or erect a statue?"), "prices"),
    "supply_cargo": (N_("Which cargo ship do you supply?"), "cargo"),
}


def subject(ask: CooperPrompter, draft: CooperDraft) -> Prompt:
    """Asks what the draft's worker is to build, supply or clear."""
    question, area = QUESTIONS[draft.deed]
    detail = _boat_detail(ask, draft) if draft.deed == "build_boat" else ""
    if ask.of("clear"):
        detail = _("A cleared ruin becomes a statue, which you may erect at once.")
        if not ask.of("build"):
            question = N_("Which ruin do you clear?")
    # Apart from the hints, which all boats then share.
    lacks = (
        full_stop(labelled(labels.label(ask.view, move), lack))
        for move in ask.moves
        if (lack := previews.lack(ask.view, move))
    )
    groups = [Group("", tuple(_paid_for(ask, move) for move in ask.moves), note=sentences(*lacks))]
    offered = [move.subject for move in ask.moves]
    dearer = [name for name in prices.subjects(ask.parts, ask.player, draft.deed) if name not in offered]
    if dearer and draft.deed != "build_boat":
        names = all_of(capital(name_of(ask.parts, name)) for name in dearer)
        groups.append(Group(_("Too dear"), missing=full_stop(names)))
    return Prompt(question(), tuple(groups), detail, focus=CooperFocus(area, ask.hexes_in(ask.of("clear"))))


def _boat_detail(ask: CooperPrompter, draft: CooperDraft) -> str:
    incomes = ask.parts.deeds[draft.space].incomes if draft.space else 1
    if incomes == 1:
        income = _("Its income, shown above, comes now and each round.")
    elif incomes == 2:
        income = _("Its income, shown above, comes now twice and each round.")
    else:
        income = ngettext(
            "Its income, shown above, comes now {count} time and each round.",
            "Its income, shown above, comes now {count} times and each round.",
            incomes,
        )
    return "\n".join([income, _("It costs {price}.", price=previews.price_text(ask.view, draft))])


def statue(ask: CooperPrompter, menu: list[str]) -> Prompt:
    """Offers the statue that a cleared ruin has just become."""
    needed_trades = trades.within_reach(ask).get(STATUE_DRAFT)
    if needed_trades and menu == ["statue"]:
        return trades.prompt(ask, STATUE_DRAFT, needed_trades)
    if ask.of("build"):
        choices = tuple(_paid_for(ask, move) for move in ask.of("build", "skip"))
        return Prompt(_("Erect a statue as well?"), (Group("", choices),), focus=CooperFocus("prices"))
    # Nothing is given up, since the statue can be erected later.
    choices = (
        replace(ask.choice(tasks.SKIP), label=_("Go on"), gives_up=False, suggested=not needed_trades),
    )
    if needed_trades:
        question = _("Trade to afford a statue?")
        choices = (Choice(_("Trade for it…"), menu="statue"), *choices)
    elif purchases.bill(ask.table, ask.seat, STATUE_DRAFT).short():
        question = _("You cannot afford a statue yet.")
    else:
        question = _("You have no free hex for a statue.")
    detail = _(
        "It costs {price}. It can wait in your workshop.", price=previews.price_text(ask.view, STATUE_DRAFT)
    )
    return Prompt(question, (Group("", choices),), detail, focus=CooperFocus("prices"))


def _paid_for(ask: CooperPrompter, move: Move) -> Choice:
    """The move's choice, which also pays if there is only one way to do so and it takes no food."""
    choice = ask.choice(move)
    if move.subject in ask.parts.boats:  # the sheet shows its income
        choice = replace(choice, hint="")
    state = ask.after.get(choice.play)
    draft = state.drafts[ask.seat] if state else None
    if not state or not draft or move.verb == "clear":
        return choice
    bill = purchases.bill(ask.table, ask.seat, draft)
    if not bill.is_only_way(purchases.so_far(draft)) or "food" in bill.cost:
        return choice
    whole = bill.proposal()
    facts = [
        choice.hint,
        _("pays {payment}", payment=payment_text(ask.player, bill.items(whole))),
        waste_text(bill.waste(whole)),
        previews.sites_text(purchases.sites(ask.table, ask.seat, draft, whole.spent)),
    ]
    moves = [move, *proposals.payment(state, ask.seat)]
    return ask.run(choice.label, f"{move};accept", moves, semicolons(filter(None, facts)))
