"""The prompts of Develop and Settle."""

from engines.core import Group, Prompt
from engines.galaxy.dice import DEVELOP, coloured_first
from engines.galaxy.steps import build
from engines.galaxy.steps.workers import ACCEPT, DONE
from engines.galaxy.words.asking import Asking
from engines.galaxy.words.dice import dice_text
from engines.galaxy.words.squares import effects_text


def prompt(ask: Asking) -> Prompt:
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
        pile = dice_text(ask.empire.piles[top.stack])
        detail = f"It costs {ask.empire.price(top)}, and its pile has {pile}. The rest {sequel}."
        if any(ask.player.left_over):
            detail += f" So far you leave {dice_text(ask.player.left_over)}."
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
        others = (*ask.choices(ask.of("keep")), ask.choice(DONE, "No more"))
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
