"""The prompts of Explore."""

from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import count
from engines.galaxy.steps.workers import DONE, workers
from engines.galaxy.words.asking import Asking
from engines.galaxy.words.dice import EMOJI
from engines.galaxy.words.squares import kind_text, square_label

STOCK = Move("stock")
DEBT = 1000
MOST_STOCKS = 4


def prompt(ask: Asking) -> Prompt:
    if ask.empire.hand:
        return _place(ask)
    if ask.opened("arrange"):
        return _arrange(ask)
    if ask.player.abandoning or ask.opened("abandon"):
        return _abandon(ask)
    rearrange = [Choice("Rearrange", menu="arrange")] if ask.of("arrange") else []
    if DONE in ask.moves:
        done = ask.choice(DONE, "Done", suggested=True)
        return Prompt("Explore: rearrange your stacks?", (Group("", (done, *rearrange)),))
    explorers = sum(workers(ask.player))
    stocks = [
        _stock(ask, [move], str(move), "Stock" + "".join(f" with {colour}" for colour in move.args))
        for move in ask.of("stock")
    ]
    stocks += [_stock(ask, [STOCK] * explorers, "stock all", "Stock with all")] if explorers > 1 else []
    abandon = [Choice("Abandon and scout", menu="abandon")] if ask.of("abandon") else []
    scouts = Group(
        "",
        (*ask.choices(ask.of("scout")), *_stock_and_scout(ask, explorers), *abandon, *rearrange),
        note="Scouting draws a tile, and one more for each that you abandon.",
    )
    devs, worlds = map(len, ask.empire.stacks)
    stacks = f"Your stacks hold {count(devs, 'development')} and {count(worlds, 'world')}."
    return Prompt(
        f"Explore: you have {count(explorers, 'explorer')} to use.",
        (Group("", tuple(stocks)), scouts),
        f"{ask.purse} {stacks}",
    )


def _stock_and_scout(ask: Asking, explorers: int) -> list[Choice]:
    """Offered only while all the money fits, and it does not matter which die does what."""
    figures, plain = ask.view.parts.figures, len(ask.of("stock", "scout")) == 2
    most = (
        min(explorers - 1, MOST_STOCKS, (figures.most_credits - ask.empire.credits) // figures.stock) * plain
    )
    return [
        replace(_stock(ask, [STOCK] * n, "stock;" * n + "scout", f"Stock ×{n} and scout"), final=True)
        for n in range(1, most + 1)
    ]


def _stock(ask: Asking, moves: list[Move], play: str, label: str) -> Choice:
    after, final = ask.view.preview(moves)
    gained, figures = after.empire.credits - ask.empire.credits, ask.view.parts.figures
    # The same moves from a deep debt show what they pay without the cap.
    debtor = ask.player.copy()
    debtor.empire.credits = -DEBT
    due = replace(ask.view, me=debtor).preview(moves)[0].empire.credits + DEBT
    hint = (
        f"${due - gained} would be lost, since you can hold only ${figures.most_credits}"
        if due > gained
        else ""
    )
    return Choice(f"{label}: +${gained}", play, hint=hint, final=final)


def _abandon(ask: Asking) -> Prompt:
    marked = ask.player.abandoning
    groups = (
        [Group("Tiles to abandon", ask.choices(ask.of("abandon")), listed=True, several=True)]
        if ask.of("abandon")
        else []
    )
    if not marked:
        return Prompt(
            "Which tiles do you abandon? You draw one more for each.",
            tuple(groups),
            "Dice on a pile stay with their stack.",
            back="",
        )
    scouts = (
        ask.choice(
            move, f"Abandon and draw {len(marked) + 1}" + "".join(f" with {colour}" for colour in move.args)
        )
        for move in ask.of("scout")
    )
    names = ", ".join(ask.squares[tile].name for tile in marked)
    return Prompt(f"Abandon {names}?", (Group("", tuple(scouts)), *groups))


def _place(ask: Asking) -> Prompt:
    moves = ask.of("place")
    either_end = any("top" in move.args for move in moves)
    detail = "It goes to the bottom of that side's stack" + ", unless you put it on top" * either_end + "."
    if len(ask.empire.hand) > 1:
        group = Group.answering("Tile and side", ask.choices(moves), 6)
        return Prompt("Place your new tiles one by one: which side goes up?", (group,), detail)
    choices = []
    for move in moves:
        square, choice = ask.squares[move.subject], ask.choice(move)
        hint = f"{kind_text(square)}, cost {square.cost}. {choice.hint}"
        on_top = "top" in move.args
        choices.append(replace(choice, label=square.name + ", on top" * on_top, hint="" if on_top else hint))
    return Prompt("Which side of your new tile goes up?", (Group("", tuple(choices)),), detail)


def _arrange(ask: Asking) -> Prompt:
    parts, moves = ask.view.parts, ask.of("arrange")
    tile = "".join(ask.menu[1:2])
    if chosen := [move for move in moves if tile in (move.args[0], parts.reverse[move.subject])]:
        ends = tuple(
            ask.choice(
                move,
                str(move.args[1]).capitalize() if move.args[0] == tile else f"Turn over, {move.args[1]}",
                then="arrange",
            )
            for move in chosen
        )
        other = square_label(ask.squares[parts.reverse[tile]])
        return Prompt(
            f"Where does {ask.squares[tile].name} go?",
            (Group("", ends),),
            f"Its other side is {other}.",
            back="arrange",
        )
    loose = {parts.tile_of[move.subject] for move in moves}
    squares = [
        ask.squares[tile] for stack in ask.empire.stacks for tile in stack if parts.tile_of[tile] in loose
    ]
    tiles = tuple(
        Choice(square_label(square), menu=f"arrange {square.id}", emoji=EMOJI[square.color])
        for square in squares
    )
    return Prompt("Which tile do you move or turn over?", (Group("Tile", tiles, listed=True),), back="")
