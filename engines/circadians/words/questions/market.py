"""The prompt for trading at the Market."""

from dataclasses import replace

from engines.circadians.planning.terms import launch_deal
from engines.circadians.rules import turns
from engines.circadians.rules.launches import Launch
from engines.circadians.words.amounts import goods, summed
from engines.circadians.words.focus import CircadiansFocus
from engines.circadians.words.prompter import CircadiansPrompter, total
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, ngettext

AT_ONE_TAP = 7  # repeated trades


def prompt(ask: CircadiansPrompter) -> Prompt:
    screen = ask.view.screen
    launch = turns.market_launch(ask.board, screen)
    left = launch.value - len(screen.trades)
    choices = [_trade(ask, move, 1, left) for move in ask.of("trade")]
    if screen.trades:
        choices.append(replace(ask.choice(turns.DONE), suggested=True))
    if not left:
        question = _("Finish trading?")
    elif screen.trades:
        question = ngettext("You may make {count} more trade.", "You may make {count} more trades.", left)
    else:
        question = ngettext("You may make {count} trade.", "You may make {count} trades.", left)
    rewards = launch_deal(ask.view, launch).rewards
    detail = _("Afterwards you gain {goods}.", goods=goods(total(rewards))) if rewards else ""
    groups = (Group("", tuple(choices)), *_repeats(ask, launch))
    return Prompt(question, groups, detail, resets=True, focus=CircadiansFocus("market"))


def _trade(ask: CircadiansPrompter, move: Move, times: int, left: int) -> Choice:
    """A trade made so many times. If it uses up the trades that are `left`, it also ends the visit."""
    trade = ask.parts.trades[ask.parts.trade_moves.index(move)]
    pay, get = (summed([times * number for number in side]) for side in (trade.pay, trade.get))
    play = str(move)
    if times > 1:
        rate = zip(filter(None, (*trade.pay, *trade.get)), trade.words, strict=True)
        play = " ".join(["trade", *(f"{times * number} {kind}" for number, kind in rate)])
    if times < left:
        return Choice(f"{pay}→{get}", play)
    return Choice(f"{pay}→{get}", f"{play};{turns.DONE}", final=ask.is_final([*[move] * times, turns.DONE]))


def _repeats(ask: CircadiansPrompter, launch: Launch) -> list[Group]:
    """Each trade as often as the die and the player's stock allow."""
    made, choices = ask.view.screen.trades, []
    stock, left = turns.traded(ask.board, launch, made), launch.value - len(made)
    for move in ask.of("trade"):
        trade = ask.parts.trades[ask.parts.trade_moves.index(move)]
        affordable = (held // price for held, price in zip(stock, trade.pay, strict=False) if price)
        if (times := min([left, *affordable])) > 1:
            choices.append(_trade(ask, move, times, left))
    return [Group.of(_("Or repeat one"), choices, AT_ONE_TAP)] if choices else []
