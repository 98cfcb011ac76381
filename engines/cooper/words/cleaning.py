"""The prompts for clean-up, and the warnings before a player says that they are done."""

from dataclasses import replace

from engines.cooper import anytime, buying, holdings, prices, proposals, tasks, workers
from engines.cooper.components import CooperParts
from engines.cooper.payments import PAY, UNBEGUN
from engines.cooper.state import Draft, Player
from engines.cooper.words.asking import Asking
from engines.cooper.words.things import items_text, name_of, payment_text
from engines.core import Choice, Group, Prompt
from engines.core.phrases import capital, clip, count, series

MOST_FINISHING = 2  # more would crowd the panel


def accept(ask: Asking) -> Choice | None:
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


def feeding(ask: Asking) -> Prompt:
    due, has = prices.food_due(ask.parts, ask.player), holdings.worth(ask.player, "food")
    has += min(ask.player.market.count("food"), holdings.room(ask.parts, ask.player))
    choices = [accept(ask)]
    if (
        not buying.bill(ask.table, ask.seat, Draft("feed")).is_only_way(UNBEGUN)
        or ask.player.market
        or ask.player.used
    ):
        choices.append(replace(ask.run("Step by step…", "feed", [tasks.FEED]), menu="change"))
    detail = f"❗ You are {due - has} short, and each costs an anchor. You may trade for food first." * (
        has < due
    )
    groups = tuple(Group("", (choice,)) for choice in choices if choice)
    return Prompt(f"Clean-up: your workers need {due} food.", groups, detail)


def reactivating(ask: Asking) -> Prompt:
    price, pieces = count(ask.parts.figures.reactivation_coins, "coin"), ask.choices(ask.of("ready"))
    groups = [
        Group(
            "Reactivate",
            pieces,
            listed=True,
            several=True,
            missing="You have too few coins, but may trade for some.",
        )
    ]
    if ask.draft:
        coins = items_text(["coin"] * len(ask.draft.spent) * ask.parts.figures.reactivation_coins)
        groups = [Group("", (ask.run(f"Pay {coins}", "pay", [PAY], suggested=True),)), *groups * bool(pieces)]
    else:
        proposal = [accept(ask)] * bool(pieces or "coin" in ask.player.market)
        groups.append(
            Group("", (*filter(None, proposal), ask.run("Reactivate nothing", "skip", [tasks.SKIP])))
        )
    return Prompt(f"Which lids and cards do you reactivate, for {price} each?", tuple(groups))


def done(ask: Asking) -> Prompt:
    op = ask.player.tasks[0].op
    choices = [
        replace(ask.choices([tasks.DONE])[0], suggested=True),
        *filter(None, [accept(ask)] if op == "close" else []),
    ]
    question = {
        "end": "End your turn?",
        "done": "Your income is in. Are you done?",
        "close": "Finish your clean-up?",
    }[op]
    return Prompt(
        question,
        (Group("", tuple(choices)),),
        "\n".join(f"❗ {line}" for line in _warnings(ask.parts, ask.player, op)),
    )


def finishing(ask: Asking, asked: Prompt) -> list[Group]:
    """Choices after which there would be nothing left but to say that one is done, with that said too."""

    def finishes(choice: Choice) -> bool:
        state = ask.after.get(choice.play)
        if (
            state is None
            or choice.menu
            or state.drafts[ask.seat]
            or len(choice.play) > 60
            or choice.play.startswith("work")
        ):
            return False
        player = state.table.players[ask.seat]
        op = player.tasks[0].op if player.tasks else ""
        return op in ("end", "done") and not _warnings(ask.parts, player, op)

    last = [
        choice for group in asked.groups if not group.listed for choice in group.choices if finishes(choice)
    ]
    ending = "end turn" if ask.table.phase == "workers" else "finish income"
    whole = tuple(
        Choice(clip(f"{each.label}, and {ending}", 80), f"{each.play};{tasks.DONE}", final=True)
        for each in last
    )
    return [Group("", whole)] * (0 < len(whole) <= MOST_FINISHING)


def _warnings(parts: CooperParts, player: Player, op: str) -> list[str]:
    lines = []
    last_turn, last_round = (
        op == "end" and not any(workers.available(player)),
        player.round == parts.figures.rounds,
    )
    if last_turn and (short := prices.food_due(parts, player) - holdings.worth(player, "food")) > 0:
        lines.append(f"You are {short} food short for the clean-up.")
    if player.market and (op == "close" or (last_turn and len(player.market) > holdings.room(parts, player))):
        lines.append(f"Your market's {items_text(player.market)} will be lost in clean-up, unless stored.")
    cards = [parts.cards[card] for card in holdings.ready_cards(parts, player)]
    if last_round and last_turn:
        lines += [
            f"This is your last chance to use the {card.name}." for card in cards if anytime.steers(card)
        ]
    if last_round and op == "close":
        unused = [count(lids, "ready lid") for lids in [holdings.ready_lids(parts, player)] if lids]
        unused += [f"the {card.name}" for card in cards if not anytime.steers(card)]
        unused += [items_text(["coin"] * coins) for coins in [player.stored.count("coin")] if coins]
        lines += [f"The game ends, and these score nothing unless used or traded: {series(unused)}."] * bool(
            unused
        )
    return lines
