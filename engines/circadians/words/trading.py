"""The prompt for trading at the Market."""

from dataclasses import replace

from engines.circadians import launches, turns
from engines.circadians.words.asking import Asking
from engines.circadians.words.focus import Focus
from engines.circadians.words.things import goods
from engines.core import Choice, Group, Prompt
from engines.core.phrases import count


def _repeats(ask: Asking, launch: launches.Launch) -> list[Group]:
    """Each trade as often as the die and the player's stock allow."""
    made, choices = ask.view.screen.trades, []
    stock = turns.traded(ask.board, launch, made)
    for move in ask.of("trade"):
        trade = ask.parts.trades[ask.parts.trade_moves.index(move)]
        affordable = (held // price for held, price in zip(stock, trade.pay, strict=False) if price)
        if (times := min([launch.value - len(made), *affordable])) > 1:
            pay, get = (goods([times * amount for amount in each], "+") for each in (trade.pay, trade.get))
            amounts = zip(filter(None, (*trade.pay, *trade.get)), trade.words, strict=True)
            choices.append(
                Choice(f"{pay} → {get}", "trade " + " ".join(f"{times * n} {kind}" for n, kind in amounts))
            )
    return [Group("Or repeat one", tuple(choices[:10]))] * bool(choices)


def prompt(ask: Asking) -> Prompt:
    screen = ask.view.screen
    launch = turns.market_launch(ask.board, screen)
    groups = [Group("", ask.choices(ask.of("trade")))] if ask.of("trade") else []
    groups += _repeats(ask, launch)
    groups += [Group("", (replace(ask.choice(turns.DONE), suggested=True),))] if screen.trades else []
    stock = goods(turns.traded(ask.board, launch, screen.trades))
    left = launch.value - len(screen.trades)
    question = (
        f"You may make {count(left, 'more trade' if screen.trades else 'trade')}."
        if left
        else "Finish trading?"
    )
    facts = [f"You would then hold {stock}." if screen.trades else f"You hold {stock}."]
    facts += [f"Afterwards you gain {goods(reward)} from {card}." for card, reward in ask.rewards(launch)]
    return Prompt(question, tuple(groups), " ".join(facts), resets=True, focus=Focus("market"))
