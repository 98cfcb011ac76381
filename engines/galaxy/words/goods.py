"""The prompts of Produce and Ship."""

from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import kinds
from engines.galaxy.rules.dice import COLOUR, COLOURS, PRODUCE, SHIP
from engines.galaxy.rules.steps import produce, ship
from engines.galaxy.rules.steps.workers import ACCEPT, workers
from engines.galaxy.words import labels, marks
from engines.galaxy.words.dice import gains_text
from engines.galaxy.words.focus import Focus
from engines.galaxy.words.prompter import GalaxyPrompter, with_die

MATCHING = "A good that matches its world is worth a chip more when consumed."


def producing(ask: GalaxyPrompter) -> Prompt:
    if ask.opened("produce"):
        goods = Group("Die and world", ask.choices(ask.of("produce"), then="produce"), listed=True)
        return Prompt(f"{marks.phase(PRODUCE)}: which die goes on which world?", (goods,), MATCHING, back="")
    proposed = "; ".join(
        f"{marks.DICE[good.colour]} on {ask.squares[good.world].name}"
        for good in produce.proposal(ask.empire)
    )
    choices = (ask.choice(ACCEPT, "Produce", suggested=True), Choice("Change", menu="produce"))
    return Prompt(
        f"{marks.phase(PRODUCE)} these goods?",
        (Group("", choices),),
        f"Proposed: {proposed}.",
        focus=Focus.PROPOSED_GOODS,
    )


def shipping(ask: GalaxyPrompter) -> Prompt:
    shippers, tasks = workers(ask.player), [move for move in ask.moves if move != ship.CONSUME_ALL]
    chosen = [move for move in tasks if ask.menu == ["shipper", move.args[2]]]
    one_each = ask.empire.limit("goods_limit") == 1
    # Which dice they are matters only if there are others to tell them from, and under a few buttons
    # it would say everything twice.
    detailed = not one_each or (len(kinds(shippers)) > 1 and len(ask.empire.goods) > 3)
    options = [_shipment(ask, move, detailed) for move in chosen or labels.usual(ask.view, tasks)]
    groups = [Group.answering("Ship one good", options, 6)]
    if min(sum(shippers), len(ask.empire.goods)) > 1:
        everything = ask.choice(ship.CONSUME_ALL)
        groups.insert(0, Group("", (_with_gain(everything, "consume"), _trade_and_consume(ask, tasks))))
    if len(kinds(shippers)) > 1:
        colours = (COLOURS[colour] for colour in kinds(shippers))
        others = tuple(with_die(Choice(each.capitalize(), menu=f"shipper {each}"), each) for each in colours)
        groups.append(Group("Another shipper", others, listed=True))
    question = f"{marks.phase(SHIP)}: trade for money, or consume for chips?"
    detail = f"With your {marks.DICE[COLOUR[ask.menu[1]]]} shipper. " if chosen else ""
    if ask.view.last_round:
        detail += "This is the last round, so money only breaks a tie."
    return Prompt(question, tuple(groups), detail.strip(), back="" if chosen else None)


def _gains(ask: GalaxyPrompter, moves: list[Move]) -> str:
    after = ask.view.preview(moves)[0].empire
    return gains_text(after.credits - ask.empire.credits, after.chips - ask.empire.chips)


def _with_gain(choice: Choice, verb: str) -> Choice:
    if verb == "trade":
        return replace(choice, emoji="💵", symbol=marks.CREDIT)
    return replace(choice, emoji="🪙", symbol=marks.CHIP)


def _shipment(ask: GalaxyPrompter, move: Move, detailed: bool) -> Choice:
    """The world is named only if another has a good too."""
    world, most = ask.squares[move.subject], ask.view.parts.figures.most_credits
    label = f"{move.verb.capitalize()} for {_gains(ask, [move])}"
    if any(good.world != world.id for good in ask.empire.goods):
        label = f"{world.name}: {move.verb} for {_gains(ask, [move])}"
    if move.verb == "trade" and ship.trade_price(ask.empire, world.id) + ask.empire.credits > most:
        label += f" (${most} limit)"
    return _with_gain(ask.choice(move, label, labels.cargo_text(move) if detailed else ""), move.verb)


def _trade_and_consume(ask: GalaxyPrompter, tasks: list[Move]) -> Choice:
    """The usual mix: money from the dearest good, and chips from the rest."""
    trades = [
        move for move in labels.usual(ask.view, tasks) if move.verb == "trade" and "buy" not in move.args
    ]
    trade = max(trades, key=lambda move: ship.trade_price(ask.empire, move.subject))
    gains = _gains(ask, [trade, ship.CONSUME_ALL])
    hint = f"trades the good on {ask.squares[trade.subject].name}, and gives {gains} in all"
    return Choice("Trade one, consume the rest", f"{trade};{ship.CONSUME_ALL}", hint=hint, final=True)
