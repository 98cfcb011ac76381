"""The prompts of Develop and Settle."""

from dataclasses import replace

from engines.core import Group, Prompt
from engines.galaxy.rules.dice import DEVELOP, coloured_first
from engines.galaxy.rules.steps import build
from engines.galaxy.rules.steps.workers import ACCEPT, DONE
from engines.galaxy.words import marks
from engines.galaxy.words.dice import dice_text
from engines.galaxy.words.prompter import GalaxyPrompter


def prompt(ask: GalaxyPrompter) -> Prompt:
    building = ask.player.building
    if building is None:
        dice, spare = build.undecided(ask.player)
        top = ask.empire.top(ask.player.step - DEVELOP)
        assert top
        usual = ask.choice(ACCEPT, f"Leave {dice_text(coloured_first(dice, spare))}", suggested=True)
        others = ask.choices(ask.of("leave"))
        if ask.empire.stacks[top.stack][1:]:
            detail = f"It costs {ask.empire.price(top)}. The rest stay on the pile for your next tile."
        else:
            detail = f"It costs {ask.empire.price(top)}. The rest return to your cup."
        if any(ask.player.left_over):
            detail += f" So far you leave {marks.dice(ask.player.left_over)}."
        return Prompt(
            f"{top.name} is complete. Which dice are left over?",
            (Group("", (usual,)), Group("Or one by one", others)),
            detail,
        )
    square = ask.squares[building.square]
    if building.effects_done is None:
        usual = ask.choice(
            ACCEPT, f"Keep {dice_text(coloured_first(building.keepable, building.keeps))}", suggested=True
        )
        others = (*ask.choices(ask.of("keep")), replace(ask.choice(DONE, "No more"), gives_up=True))
        question = f"Of the dice that paid for {square.name}, {building.keeps} may return to your cup."
        return Prompt(question, (Group("", (usual,)), Group("Or one by one", others)))
    first, *rest = ask.moves  # the Citizenry is listed first, and white before other colours
    groups = (
        Group("", (ask.choice(first, suggested=True),)),
        Group("Another die", ask.choices(rest), listed=True),
    )
    return Prompt(f"{square.name} makes you give up a die for good. Which?", groups).teaching(
        "lose", square.name
    )
