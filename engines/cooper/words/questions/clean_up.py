"""The prompts for clean-up."""

from dataclasses import replace

from engines.cooper.rules import holdings, prices, proposals, purchases, tasks
from engines.cooper.rules.payments import PAY, UNBEGUN
from engines.cooper.state import CooperDraft
from engines.cooper.words.prompter import CooperPrompter
from engines.cooper.words.things import items_text, name_of, payment_text
from engines.core import Choice, Group, Prompt
from engines.core.words.phrases import capital, count, series


def accept(ask: CooperPrompter) -> Choice | None:
    moves = proposals.clean_up(ask.imagined, ask.seat)
    state, events, _ = ask.tried(moves)
    deeds = []
    for event in events:
        if event.kind == "feed":
            paid = event.data["sources"]
            deeds.append(f"feed with {payment_text(ask.player, paid)}" if paid else "you have no food")
        elif event.kind == "readied":
            pieces = series([f"the {name_of(ask.parts, piece)}" for piece in event.data["pieces"]])
            deeds.append(f"reactivate {pieces} for {items_text(['coin'] * event.data['coins'])}")
    if stored := [event.data["kind"] for event in events if event.kind == "stored"]:
        deeds.append(f"store {items_text(stored)} from the market")
    if anchors := sum(task.op == "anchor" for task in state.table.players[ask.seat].tasks):
        deeds.append(f"take {count(anchors, 'anchor')}")
    return ask.run("Accept", "accept", moves, capital("; ".join(deeds)), suggested=True) if deeds else None


def feeding(ask: CooperPrompter) -> Prompt:
    due, has = prices.food_due(ask.parts, ask.player), holdings.worth(ask.player, "food")
    has += min(ask.player.market.count("food"), holdings.room(ask.parts, ask.player))
    choices = [accept(ask)]
    if (
        not purchases.bill(ask.table, ask.seat, CooperDraft("feed")).is_only_way(UNBEGUN)
        or ask.player.market
        or ask.player.used
    ):
        choices.append(replace(ask.run("Step by step…", "feed", [tasks.FEED]), menu="change"))
    detail = (
        f"❗ You are {due - has} short, and each costs an anchor. You may trade for food first."
        if has < due
        else ""
    )
    groups = (Group("", tuple(filter(None, choices))),)
    return Prompt(f"Clean-up: your workers need {due} food.", groups, detail)


def _can_pay_for_several(ask: CooperPrompter) -> bool:
    chosen = len(ask.draft.spent) if ask.draft else 0
    return (chosen + 2) * ask.parts.constants.reactivation_coins <= ask.player.stored.count("coin")


def reactivating(ask: CooperPrompter) -> Prompt:
    price, pieces = count(ask.parts.constants.reactivation_coins, "coin"), ask.choices(ask.of("ready"))
    groups = [
        Group(
            "Reactivate",
            pieces,
            listed=True,
            several=_can_pay_for_several(ask),
            missing="You have too few coins, but may trade for some.",
        )
    ]
    if ask.draft:
        coins = items_text(["coin"] * len(ask.draft.spent) * ask.parts.constants.reactivation_coins)
        groups = [Group("", (ask.run(f"Pay {coins}", "pay", [PAY], suggested=True),)), *groups * bool(pieces)]
    else:
        proposal = [accept(ask)] * bool(pieces or "coin" in ask.player.market)
        nothing = replace(ask.choice(tasks.SKIP), label="Reactivate nothing")
        groups.append(Group("", (*filter(None, proposal), nothing)))
    return Prompt(f"Which lids and cards do you reactivate, for {price} each?", tuple(groups))
