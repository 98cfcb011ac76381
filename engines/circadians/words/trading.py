"""The prompt for trading at the Market."""

from dataclasses import replace

from engines.circadians.rules import launches, turns
from engines.circadians.words.focus import Focus
from engines.circadians.words.prompter import CircadiansPrompter, total
from engines.circadians.words.things import goods
from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import count

AT_ONE_TAP = 7  # repeated trades


def _trade(ask: CircadiansPrompter, move: Move, times: int, left: int) -> Choice:
    """One that uses up the die also ends the visit."""
    trade = ask.parts.trades[ask.parts.trade_moves.index(move)]
    pay, get = (goods([times * amount for amount in each], "+") for each in (trade.pay, trade.get))
    amounts = zip(filter(None, (*trade.pay, *trade.get)), trade.words, strict=True)
    play = "trade " + " ".join(f"{times * n} {kind}" for n, kind in amounts) if times > 1 else str(move)
    if times < left:
        return Choice(f"{pay}→{get}", play)
    return Choice(f"{pay}→{get}", f"{play};{turns.DONE}", final=ask.is_final([*[move] * times, turns.DONE]))


def _repeats(ask: CircadiansPrompter, launch: launches.Launch) -> list[Group]:
    """Each trade as often as the die and the player's stock allow."""
    made, choices = ask.view.screen.trades, []
    stock = turns.traded(ask.board, launch, made)
    for move in ask.of("trade"):
        trade = ask.parts.trades[ask.parts.trade_moves.index(move)]
        affordable = (held // price for held, price in zip(stock, trade.pay, strict=False) if price)
        if (times := min([launch.value - len(made), *affordable])) > 1:
            choices.append(_trade(ask, move, times, launch.value - len(made)))
    return [Group.of("Or repeat one", choices, AT_ONE_TAP)] if choices else []


def prompt(ask: CircadiansPrompter) -> Prompt:
    screen = ask.view.screen
    launch = turns.market_launch(ask.board, screen)
    left = launch.value - len(screen.trades)
    choices = [_trade(ask, move, 1, left) for move in ask.of("trade")]
    if screen.trades:
        choices.append(replace(ask.choice(turns.DONE), suggested=True))
    question = (
        f"You may make {count(left, 'more trade' if screen.trades else 'trade')}."
        if left
        else "Finish trading?"
    )
    rewards = list(ask.rewards(launch))
    detail = f"Afterwards you gain {goods(total(rewards))}." if rewards else ""
    groups = (Group("", tuple(choices)), *_repeats(ask, launch))
    return Prompt(question, groups, detail, resets=True, focus=Focus("market"))
