"""The prompts of Manage, and of the start tiles, which take its place at set-up."""

from engines.core import Choice, Group, Prompt
from engines.core.counts import plus
from engines.galaxy.steps import manage
from engines.galaxy.words import labels
from engines.galaxy.words.asking import Asking
from engines.galaxy.words.dice import dice_count, dice_text


def start(ask: Asking) -> Prompt:
    choices = tuple(Choice(labels.label(ask.view, move), str(move), final=True) for move in ask.moves)
    detail = (
        "Each tile has a development on one side and a world on the other. You start building one of each."
    )
    return Prompt("Which development and world do you start on?", (Group("", choices),), detail)


def prompt(ask: Asking) -> Prompt:
    empire, recruits = ask.empire, manage.proposal(ask.empire)
    if ask.opened("recruit"):
        group = Group("", ask.choices(ask.of("recruit"), then="recruit"))
        return Prompt(
            f"Recruit {manage.owed(empire)} more.",
            (group,),
            f"Your Citizenry: {dice_text(empire.citizens)}.",
            back="",
        )
    if ask.opened("recall") or manage.ROLL not in ask.moves:
        group = Group("Dice to recall", ask.choices(ask.of("recall")), listed=True, several=True)
        forced = manage.ROLL not in ask.moves
        question = (
            "Your cup is empty, so you must recall a die."
            if forced
            else "Which dice do you take back into your cup?"
        )
        return Prompt(
            question, (group,), "It is free. Each choice takes one die.", back=None if forced else ""
        )
    go = "Finish" if ask.view.strict else "Roll"
    choices = [
        Choice(
            f"Recruit and {go.lower()}" if any(recruits) else go,
            "roll",
            emoji="🎲",
            final=True,
            suggested=True,
        )
    ]
    choices += [Choice("Change", menu="recruit")] if any(recruits) else []
    choices += [Choice("Recall", menu="recall")] if ask.of("recall") else []
    question = (
        f"Recruit {dice_text(recruits)} for ${sum(recruits)}?"
        if any(recruits)
        else "Ready for the next round?"
    )
    note = "Recall takes goods, or dice on a pile, back into your cup." * bool(ask.of("recall"))
    left = sum(empire.citizens) - sum(recruits)
    detail = f"You will roll {dice_text(plus(empire.cup, recruits))}."
    detail += f" For want of money, your Citizenry keeps {dice_count(left)}." * bool(left)
    return Prompt(question, (Group("", tuple(choices), note=note),), detail)
