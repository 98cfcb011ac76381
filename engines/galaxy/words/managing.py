"""The prompts of Manage, and of the start tiles, which take its place at set-up."""

from engines.core import Choice, Group, Prompt
from engines.core.counts import plus
from engines.galaxy.empire import Empire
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
        facts = [*_piles(empire), "It is free. Each choice takes one die."]
        if not any(recruits):
            facts.append("Taking back every die ends your round, which cannot be undone.")
        return Prompt(question, (group,), " ".join(facts), back=None if forced else "")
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
    note = "Recall takes goods, or dice on a pile, back into your cup." if ask.of("recall") else ""
    facts = [*_piles(empire), f"You will roll {dice_text(plus(empire.cup, recruits))}."]
    if left := sum(empire.citizens) - sum(recruits):
        facts.append(f"For want of money, your Citizenry keeps {dice_count(left)}.")
    if empire.credits == sum(recruits):
        facts.append("Since that leaves you no money, you get $1.")
    return Prompt(question, (Group("", tuple(choices), note=note),), " ".join(facts))


def _piles(empire: Empire) -> list[str]:
    """Workers that completed nothing are in no deed, and would seem to have gone missing."""
    return [
        f"Your pile on {top.name} has {sum(pile)} of {dice_count(empire.price(top))}."
        for stack, pile in enumerate(empire.piles)
        if any(pile) and (top := empire.top(stack))
    ]
