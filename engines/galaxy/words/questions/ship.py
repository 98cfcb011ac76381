"""The prompts of Ship."""

from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import kinds
from engines.core.i18n import N_, _
from engines.core.words.phrases import capital, noted, sentences
from engines.galaxy.components.dice import COLOURS, SHIP
from engines.galaxy.rules.steps import ship
from engines.galaxy.rules.steps.workers import workers
from engines.galaxy.words import labels, symbols
from engines.galaxy.words.names import colour_name, square_name
from engines.galaxy.words.prompter import GalaxyPrompter, with_die

WITHOUT_WORLD = {"trade": N_("Trade for {gains}"), "consume": N_("Consume for {gains}")}


def prompt(ask: GalaxyPrompter) -> Prompt:
    shippers = workers(ask.player)
    tasks = [move for move in ask.moves if move != ship.CONSUME_ALL]
    by_chosen_shipper = [move for move in tasks if ask.menu == ["shipper", move.args[2]]]
    has_colours = len(kinds(shippers)) > 1
    # Which dice they are matters only if there are others to tell them from, and under a few buttons
    # it would say everything twice.
    detailed = ask.empire.limit("goods_limit") > 1 or (has_colours and len(ask.empire.goods) > 3)
    shown = by_chosen_shipper or labels.with_usual_shippers(ask.view, tasks)
    groups = []
    if min(sum(shippers), len(ask.empire.goods)) > 1:
        consume_all = _with_gain(ask.choice(ship.CONSUME_ALL), "consume")
        groups.append(Group("", (consume_all, _trade_and_consume(ask, tasks))))
    groups.append(Group.answering(_("Ship one good"), [_shipment(ask, move, detailed) for move in shown], 6))
    if has_colours:
        groups.append(Group(_("Another shipper"), tuple(map(_shipper, kinds(shippers))), listed=True))
    facts = []
    if by_chosen_shipper:
        facts.append(_("With your {colour} shipper.", colour=symbols.die(ask.menu[1])))
    if ask.view.last_round:
        facts.append(_("This is the last round, so money only breaks a tie."))
    question = _("{phase}: trade for money, or consume for chips?", phase=symbols.phase(SHIP))
    return Prompt(question, tuple(groups), sentences(*facts), back="" if by_chosen_shipper else None)


def _shipper(colour: int) -> Choice:
    return with_die(Choice(capital(colour_name(colour)), menu=f"shipper {COLOURS[colour]}"), COLOURS[colour])


def _with_gain(choice: Choice, verb: str) -> Choice:
    """The choice with the emoji of what that verb gives."""
    if verb == "trade":
        return replace(choice, emoji="💵", symbol=symbols.CREDIT)
    return replace(choice, emoji="🪙", symbol=symbols.CHIP)


def _shipment(ask: GalaxyPrompter, move: Move, detailed: bool) -> Choice:
    """The choice for one task. The world is named only if another has a good too."""
    gains = labels.gains_of(ask.view, [move])
    if any(good.world != move.subject for good in ask.empire.goods):
        label = labels.SHIPMENTS[move.verb](world=square_name(ask.squares[move.subject]), gains=gains)
    else:
        label = WITHOUT_WORLD[move.verb](gains=gains)
    if labels.is_capped(ask.view, move):
        label = noted(label, [_("${limit} limit", limit=ask.view.parts.figures.most_credits)])
    return _with_gain(ask.choice(move, label, labels.cargo_text(move) if detailed else ""), move.verb)


def _trade_and_consume(ask: GalaxyPrompter, tasks: list[Move]) -> Choice:
    """The usual mix: money from the dearest good, and chips from the rest."""
    usual = labels.with_usual_shippers(ask.view, tasks)
    trades = [move for move in usual if move.verb == "trade" and "buy" not in move.args]
    trade = max(trades, key=lambda move: ship.trade_price(ask.empire, move.subject))
    hint = _(
        "trades the good on {world}, and gives {gains} in all",
        world=square_name(ask.squares[trade.subject]),
        gains=labels.gains_of(ask.view, [trade, ship.CONSUME_ALL]),
    )
    return Choice(_("Trade one, consume the rest"), f"{trade};{ship.CONSUME_ALL}", hint=hint, final=True)
