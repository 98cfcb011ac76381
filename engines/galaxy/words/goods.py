"""The prompts of Produce and Ship."""

from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import kinds
from engines.core.phrases import capital, count
from engines.galaxy.dice import COLOURS, PRODUCE
from engines.galaxy.steps import produce, ship
from engines.galaxy.steps.workers import ACCEPT, workers
from engines.galaxy.words import labels
from engines.galaxy.words.asking import Asking
from engines.galaxy.words.dice import EMOJI, dice_count, dice_text, gains_text
from engines.galaxy.words.squares import square_label


def producing(ask: Asking) -> Prompt:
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
        "Produce these goods?", (Group("", choices, note=note),), f"{capital(goods_text)}. {producers}"
    )


def shipping(ask: Asking) -> Prompt:
    shippers, tasks = workers(ask.player), [move for move in ask.moves if move != ship.CONSUME_ALL]
    citizens = dice_count(sum(ask.empire.citizens))
    detail = f"{ask.purse} Your Citizenry holds {citizens}, at $1 each. Shippers: {dice_text(shippers)}."
    detail += " This is the last round, so money only breaks a tie." * ask.view.last_round
    chosen = [move for move in tasks if ask.menu == ["shipper", move.args[2]]]
    one_each = ask.empire.limit("goods_limit") == 1
    # Which dice they are matters only if there are others to tell them from, and under a few buttons
    # it would say everything twice.
    detailed = not one_each or (len(kinds(shippers)) > 1 and (chosen or len(ask.empire.goods) > 3))
    options = [
        ask.choice(move, labels.shipment(ask.view, move), labels.cargo_text(move) if detailed else "")
        for move in chosen or labels.usual(ask.view, tasks)
    ]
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
        move for move in labels.usual(ask.view, tasks) if move.verb == "trade" and "buy" not in move.args
    ]
    trade = max(trades, key=lambda move: ship.trade_price(ask.empire, move.subject))
    after = ask.view.preview([trade, ship.CONSUME_ALL])[0].empire
    gains = gains_text(after.credits - ask.empire.credits, after.chips - ask.empire.chips)
    hint = f"trades the good on {ask.squares[trade.subject].name}, and gives {gains} in all"
    return [Choice("Trade one, consume the rest", f"{trade};{ship.CONSUME_ALL}", hint=hint, final=True)]
