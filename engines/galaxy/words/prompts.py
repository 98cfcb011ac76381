"""What a player is asked at each step. Assign and Explore have modules of their own."""

from collections.abc import Sequence

from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import kinds, plus
from engines.core.phrases import count
from engines.galaxy.dice import COLOURS, DEVELOP, EXPLORE, MANAGE, PRODUCE, SHIP, coloured_first
from engines.galaxy.refusals import PAUSES
from engines.galaxy.steps import build, manage, produce, ship
from engines.galaxy.steps.workers import ACCEPT, DONE, workers
from engines.galaxy.view import View
from engines.galaxy.words import exploring, notation, planning
from engines.galaxy.words.asking import Asking
from engines.galaxy.words.dice import EMOJI, dice_count, dice_text, gains_text
from engines.galaxy.words.squares import effects_text, square_label


def prompt(view: View, moves: Sequence[Move], menu: str = "") -> Prompt:
    if not moves:
        player = view.me
        if player is None or view.over:
            return Prompt("")
        plan = planning.summary(player.plan) if player.plan and player.plan.selector else ""
        return Prompt("", detail=f"{PAUSES.get(player.pause, '')} {plan}".strip())
    ask = Asking(view, moves, menu)
    if ask.player.plan:
        return planning.prompt(ask, ask.player.plan).teaching("assign")
    hand = [ask.squares[side].name for tile in ask.empire.hand for side in (tile, view.parts.reverse[tile])]
    if ask.of("start"):
        return _start(ask).teaching("start", *hand)
    if view.step == EXPLORE:
        return exploring.prompt(ask).teaching("place" if hand else "explore", *hand)
    asks = {PRODUCE: (_produce, "produce"), SHIP: (_ship, "ship"), MANAGE: (_manage, "manage")}
    asked, lesson = asks.get(view.step, (_build, "build"))
    return asked(ask).teaching(lesson)


def _start(ask: Asking) -> Prompt:
    choices = tuple(Choice(notation.label(ask.view, move), str(move), final=True) for move in ask.moves)
    detail = (
        "Each tile has a development on one side and a world on the other. You start building one of each."
    )
    return Prompt("Which development and world do you start on?", (Group("", choices),), detail)


def _build(ask: Asking) -> Prompt:
    building = ask.player.building
    if building is None:
        dice, spare = build.undecided(ask.player)
        top = ask.empire.top(ask.player.step - DEVELOP)
        assert top
        usual = ask.choice(ACCEPT, f"Leave {dice_text(coloured_first(dice, spare))}", suggested=True)
        others = ask.choices(ask.of("leave"))
        sequel = (
            "stay on the pile for your next tile"
            if ask.empire.stacks[top.stack][1:]
            else "return to your cup"
        )
        detail = f"It costs {ask.empire.price(top)}, and its pile has {dice_text(dice)}. The rest {sequel}."
        return Prompt(
            f"{top.name} is complete. Which dice are left over?",
            (Group("", (usual,)), Group("Or choose them one by one", others)),
            detail,
        )
    square = ask.squares[building.square]
    if building.effects_done is None:
        usual = ask.choice(
            ACCEPT, f"Keep {dice_text(coloured_first(building.keepable, building.keeps))}", suggested=True
        )
        others = (
            *ask.choices(ask.of("keep")),
            ask.choice(DONE, "No more"),
        )
        question = f"Of the dice that paid for {square.name}, {building.keeps} may return to your cup."
        return Prompt(question, (Group("", (usual,)), Group("Or choose them one by one", others)))
    first, *rest = ask.moves  # the Citizenry is listed first, and white before other colours
    groups = (
        Group("", (ask.choice(first, suggested=True),)),
        Group("Another die", ask.choices(rest), listed=True),
    )
    return Prompt(
        f"{square.name} makes you give up a die for good. Which?", groups, f"{effects_text(square)}."
    ).teaching("lose", square.name)


def _produce(ask: Asking) -> Prompt:
    producers = f"Your producers: {dice_text(ask.empire.columns[PRODUCE])}."
    if ask.opened("produce"):
        goods = Group("Die and world", ask.choices(ask.of("produce"), then="produce"), listed=True)
        return Prompt("Produce: which die goes on which world?", (goods,), producers, back="")
    goods_text = "; ".join(
        f"{COLOURS[good.colour]} on {square_label(ask.squares[good.world])}"
        for good in produce.proposal(ask.empire)
    )
    choices = (ask.choice(ACCEPT, "Produce", suggested=True), Choice("Change", menu="produce"))
    note = "A good that matches its world is worth a chip more when consumed."
    return Prompt(
        "Produce these goods?",
        (Group("", choices, note=note),),
        f"{goods_text[0].upper()}{goods_text[1:]}. {producers}",
    )


def _ship(ask: Asking) -> Prompt:
    shippers, tasks = workers(ask.player), [move for move in ask.moves if move != ship.CONSUME_ALL]
    citizens = dice_count(sum(ask.empire.citizens))
    detail = f"{ask.purse} Your Citizenry holds {citizens}, at $1 each. Shippers: {dice_text(shippers)}."
    detail += " This is the last round, so money only breaks a tie." * ask.view.last_round
    chosen = [move for move in tasks if ask.menu == ["shipper", move.args[2]]]
    options = []
    for move in chosen or notation.usual(ask.view, tasks):
        label, _, dice = notation.label(ask.view, move).rpartition(" (")
        # Which dice they are matters only if there are others to tell them from.
        plain = len(kinds(shippers)) == 1 and ask.empire.limit("goods_limit") == 1
        # Under buttons they would say everything twice.
        shown = not plain and (chosen or ask.empire.limit("goods_limit") > 1 or len(ask.empire.goods) > 3)
        options.append(ask.choice(move, label, hint=dice.rstrip(")") if shown else ""))
    groups = [Group.of("One good", options, 6)]
    if min(sum(shippers), len(ask.empire.goods)) > 1:
        groups.insert(
            0, Group("All at once", (ask.choice(ship.CONSUME_ALL), *_trade_and_consume(ask, tasks)))
        )
    if len(kinds(shippers)) > 1:
        colours = (COLOURS[colour] for colour in kinds(shippers))
        groups.append(
            Group(
                "Another shipper",
                tuple(
                    Choice(each.capitalize(), menu=f"shipper {each}", emoji=EMOJI[each]) for each in colours
                ),
                listed=True,
            )
        )
    question = f"Ship: you have {count(sum(shippers), 'shipper')} and {count(len(ask.empire.goods), 'good')}."
    return Prompt(question, tuple(groups), detail, back="" if chosen else None)


def _trade_and_consume(ask: Asking, tasks: list[Move]) -> list[Choice]:
    """The usual mix: money from the dearest good, and chips from the rest."""
    trades = [
        move for move in notation.usual(ask.view, tasks) if move.verb == "trade" and "buy" not in move.args
    ]
    trade = max(trades, key=lambda move: ship.trade_price(ask.empire, str(move.args[0])))
    after = ask.view.preview([trade, ship.CONSUME_ALL])[0].empire
    gains = gains_text(after.credits - ask.empire.credits, after.chips - ask.empire.chips)
    hint = f"trades the good on {ask.squares[str(trade.args[0])].name}, and gives {gains} in all"
    return [Choice("Trade one, consume the rest", f"{trade};{ship.CONSUME_ALL}", hint=hint, final=True)]


def _manage(ask: Asking) -> Prompt:
    empire, recruits = ask.empire, manage.proposal(ask.empire)
    if ask.opened("recruit"):
        group = Group("", ask.choices(ask.of("recruit"), then="recruit"))
        return Prompt(
            f"Recruit {manage.owed(empire)} more.",
            (group,),
            f"Your Citizenry: {dice_text(empire.citizens)}.",
            back="",
        )
    if ask.opened("recall") or manage.ROLL not in ask.moves:
        group = Group("Dice to recall", ask.choices(ask.of("recall")), listed=True, several=True)
        forced = manage.ROLL not in ask.moves
        question = (
            "Your cup is empty, so you must recall a die."
            if forced
            else "Which dice do you take back into your cup?"
        )
        return Prompt(
            question, (group,), "It is free. Each choice takes one die.", back=None if forced else ""
        )
    go = "Finish" if ask.view.strict else "Roll"
    choices = [
        Choice(
            f"Recruit and {go.lower()}" if any(recruits) else go,
            "roll",
            emoji="🎲",
            final=True,
            suggested=True,
        )
    ]
    choices += [Choice("Change", menu="recruit")] if any(recruits) else []
    choices += [Choice("Recall", menu="recall")] if ask.of("recall") else []
    question = (
        f"Recruit {dice_text(recruits)} for ${sum(recruits)}?"
        if any(recruits)
        else "Ready for the next round?"
    )
    note = "Recall takes goods, or dice on a pile, back into your cup." * bool(ask.of("recall"))
    left = sum(empire.citizens) - sum(recruits)
    detail = f"You will roll {dice_text(plus(empire.cup, recruits))}."
    detail += f" For want of money, your Citizenry keeps {dice_count(left)}." * bool(left)
    return Prompt(question, (Group("", tuple(choices), note=note),), detail)
