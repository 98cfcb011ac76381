"""The prompts for clean-up."""

from dataclasses import replace

from engines.cooper.rules import holdings, prices, proposals, purchases, tasks
from engines.cooper.rules.payments import PAY, UNBEGUN
from engines.cooper.state import CooperDraft
from engines.cooper.words import symbols
from engines.cooper.words.amounts import items_text, payment_text
from engines.cooper.words.names import the_pieces
from engines.cooper.words.prompter import CooperPrompter
from engines.core import Choice, Group, Prompt
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import capital, semicolons


def accept(ask: CooperPrompter) -> tuple[Choice, ...]:
    """The button for the proposed clean-up, or none if that would do nothing."""
    moves = proposals.clean_up(ask.imagined, ask.seat)
    trial, deeds = ask.tried(moves), []
    for event in trial.events:
        if event.kind == "feed" and event.data["sources"]:
            deeds.append(_("feed with {payment}", payment=payment_text(ask.player, event.data["sources"])))
        elif event.kind == "feed":
            deeds.append(_("you have no {food}", food=symbols.item("food")))
        elif event.kind == "readied":
            pieces, coins = (
                the_pieces(ask.parts, event.data["pieces"]),
                items_text(["coin"] * event.data["coins"]),
            )
            deeds.append(_("reactivate {pieces} for {coins}", pieces=pieces, coins=coins))
    if stored := [event.data["kind"] for event in trial.events if event.kind == "stored"]:
        deeds.append(_("store {items} from the market", items=items_text(stored)))
    if anchors := sum(task.op == "anchor" for task in trial.state.table.players[ask.seat].tasks):
        deeds.append(ngettext("take {count} anchor", "take {count} anchors", anchors))
    if not deeds:
        return ()
    label = pgettext("a verb on a button", "Accept")
    return (ask.run(label, "accept", moves, capital(semicolons(deeds)), suggested=True),)


def feeding(ask: CooperPrompter) -> Prompt:
    parts, player = ask.parts, ask.player
    due = prices.food_due(parts, player)
    has = holdings.worth(player, "food") + min(player.market.count("food"), holdings.room(parts, player))
    choices = accept(ask)
    is_only_way = purchases.bill(ask.table, ask.seat, CooperDraft("feed")).is_only_way(UNBEGUN)
    if not is_only_way or player.market or player.used:
        choices += (replace(ask.run(_("Step by step…"), "feed", [tasks.FEED]), menu="change"),)
    detail = ""
    if has < due:
        detail = _(
            "❗ You are {number} short, and each costs an anchor. You may trade for {food} first.",
            number=due - has,
            food=symbols.item("food"),
        )
    question = _("Clean-up: your workers need {food}.", food=symbols.items(due, "food"))
    return Prompt(question, (Group("", choices),), detail)


def reactivation(ask: CooperPrompter) -> Prompt:
    price, pieces = ask.parts.constants.reactivation_coins, ask.choices(ask.of("ready"))
    chosen = len(ask.draft.spent) if ask.draft else 0
    listed = Group(
        pgettext("the title of a list", "Reactivate"),
        pieces,
        listed=True,
        several=(chosen + 2) * price <= ask.player.stored.count("coin"),
        missing=_("You have too few {coins}, but may trade for some.", coins=symbols.coins()),
    )
    if ask.draft:
        label = _("Pay {cost}", cost=symbols.items(chosen * price, "coin"))
        groups = [Group("", (ask.run(label, "pay", [PAY], suggested=True),))]
        if pieces:
            groups.append(listed)
    else:
        proposal = accept(ask)
        if not pieces and "coin" not in ask.player.market:
            proposal = ()
        nothing = replace(ask.choice(tasks.SKIP), label=_("Reactivate nothing"))
        groups = [listed, Group("", (*proposal, nothing))]
    question = _(
        "Which lids and cards do you reactivate, for {coins} each?", coins=symbols.items(price, "coin")
    )
    return Prompt(question, tuple(groups))
