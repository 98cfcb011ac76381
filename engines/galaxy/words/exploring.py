"""The prompts of Explore."""

from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import count
from engines.galaxy.rules.dice import EXPLORE
from engines.galaxy.rules.steps import explore
from engines.galaxy.rules.steps.workers import DONE, workers
from engines.galaxy.words import marks
from engines.galaxy.words.focus import MOST_WORDED
from engines.galaxy.words.prompter import GalaxyPrompter, with_phase, with_tile
from engines.galaxy.words.squares import square_label

STOCK, SCOUT = Move("stock"), Move("scout")
DEBT = 1000
MOST_STOCKS = 4
TASKS = "Stock for money, or Scout for a tile."
SHORT_BAG = "The bag may run out. You draw what there is, and a Scout that finds nothing counts as a Stock."


def prompt(ask: GalaxyPrompter) -> Prompt:
    if ask.opened("arrange"):
        return _arrange(ask)
    if ask.player.abandoning or ask.opened("abandon"):
        return _abandon(ask)
    rearrange = [Choice("Rearrange", menu="arrange")] if ask.of("arrange") else []
    if DONE in ask.moves:
        done = ask.choice(DONE, "Done", suggested=True)
        return Prompt("Explore: rearrange your stacks?", (Group("", (done, *rearrange)),))
    explorers = sum(workers(ask.player))
    stocks = [_tasks(ask, [move], str(move), "Stock" + _explorer(move)) for move in ask.of("stock")]
    stocks += [_tasks(ask, [STOCK] * explorers, "stock all", "Stock all")] if explorers > 1 else []
    abandon = [Choice("Abandon and scout", menu="abandon")] if ask.of("abandon") else []
    plain = (_tasks(ask, [move], str(move), "Scout" + _explorer(move)) for move in ask.of("scout"))
    scouts = Group(
        "",
        (*plain, *_stock_and_scout(ask, explorers), *abandon, *rearrange),
        note=SHORT_BAG if _bag_may_run_out(ask) else "",
    )
    return Prompt(
        f"{marks.phase(EXPLORE)}: you have {count(explorers, 'explorer')} to use.",
        (Group("", tuple(stocks)), scouts),
        TASKS,
    )


def _stock_and_scout(ask: GalaxyPrompter, explorers: int) -> list[Choice]:
    """Offered only while all the money fits, and it does not matter which die does what."""
    figures, plain = ask.view.parts.figures, len(ask.of("stock", "scout")) == 2
    most = (
        min(explorers - 1, MOST_STOCKS, (figures.most_credits - ask.empire.credits) // figures.stock) * plain
    )
    return [
        _tasks(ask, [*[STOCK] * n, SCOUT], "stock;" * n + "scout", f"Stock ×{n} and scout")
        for n in range(1, most + 1)
    ]


def _explorer(move: Move) -> str:
    return f" with {move.subject}" if move.args else ""


def _tasks(ask: GalaxyPrompter, moves: list[Move], play: str, label: str) -> Choice:
    """Only the last can be a Scout."""
    # The same moves from a deep debt show what they pay without the cap.
    debtor, most = ask.player.copy(), ask.view.parts.figures.most_credits
    debtor.empire.credits = -DEBT
    stocked = replace(ask.view, me=debtor).preview([move for move in moves if move.verb == "stock"])[0]
    due = stocked.empire.credits + DEBT
    if moves[-1].verb == "scout":
        due += explore.scout_pay(stocked, moves[-1])
    gained = min(due, most - ask.empire.credits)
    hint = f"${due - gained} would be lost at the ${most} limit" if due > gained else ""
    choice = Choice(
        f"{label}: +${gained}" if due else label, play, hint=hint, final=ask.view.preview(moves)[1]
    )
    if moves[-1].verb == "scout":
        return with_phase(choice, EXPLORE)
    return replace(choice, emoji="💵", symbol=marks.CREDIT)


def _bag_may_run_out(ask: GalaxyPrompter) -> bool:
    """The others are seen as they began to explore, and each of their draws can leave one tile fewer."""
    view = ask.view
    draws = sum(
        sum(empire.columns[EXPLORE]) + sum(empire.extra_workers(EXPLORE)) + empire.has("extra_tile")
        for seat, empire in enumerate(view.empires)
        if seat != view.seat
    )
    return len(view.parts.tiles) - sum(len(empire.tiles) for empire in view.empires) <= draws


def _abandon(ask: GalaxyPrompter) -> Prompt:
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
    short = _bag_may_run_out(ask)
    label = ("Abandon and draw up to {}" if short else "Abandon and draw {}").format(len(marked) + 1)
    scouts = tuple(
        replace(_tasks(ask, [move], str(move), label + _explorer(move)), gives_up=True)
        for move in ask.of("scout")
    )
    names = ", ".join(marks.tile(ask.squares[tile]) for tile in marked)
    return Prompt(f"Abandon {names}?", (Group("", scouts, note=SHORT_BAG if short else ""), *groups))


def place(ask: GalaxyPrompter) -> Prompt:
    moves, tiles = ask.of("place"), len(ask.empire.hand)
    detail = "It goes to the bottom of that side's stack."
    if any("top" in move.args for move in moves):
        detail = "It goes to the bottom of that side's stack, unless you put it on top."
    question = "Which side of your new tile goes up?"
    if tiles > 1:
        question = "Place your new tiles one by one: which side goes up?"
    group = Group.answering("Tile and side", ask.choices(moves), 2 * MOST_WORDED)
    if not group.listed:  # the sheet has their costs and text
        names = (
            ask.squares[move.subject].name + (", on top" if "top" in move.args else "") for move in moves
        )
        buttons = (
            replace(each, label=name, hint="") for each, name in zip(group.choices, names, strict=True)
        )
        group = replace(group, choices=tuple(buttons))
    return Prompt(question, (group,), detail)


def _arrange(ask: GalaxyPrompter) -> Prompt:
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
        with_tile(Choice(square_label(square), menu=f"arrange {square.id}"), square) for square in squares
    )
    return Prompt("Which tile do you move or turn over?", (Group("Tile", tiles, listed=True),), back="")
