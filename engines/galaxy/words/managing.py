"""The prompts of Manage, and of the start tiles, which take its place at set-up."""

from engines.core import Choice, Group, Prompt
from engines.core.counts import plus
from engines.galaxy.rules.steps import manage
from engines.galaxy.words import labels, marks
from engines.galaxy.words.focus import Focus
from engines.galaxy.words.prompter import GalaxyPrompter


def start(ask: GalaxyPrompter) -> Prompt:
    choices = tuple(Choice(labels.label(ask.view, move), str(move), final=True) for move in ask.moves)
    return Prompt("Which development and world do you start on?", (Group("", choices),))


def prompt(ask: GalaxyPrompter) -> Prompt:
    empire, recruits = ask.empire, manage.proposal(ask.empire)
    if ask.opened("recruit"):
        group = Group("", ask.choices(ask.of("recruit"), then="recruit"))
        return Prompt(f"Recruit {manage.owed(empire)} more.", (group,), back="")
    if ask.opened("recall") or manage.ROLL not in ask.moves:
        group = Group("Dice to recall", ask.choices(ask.of("recall")), listed=True, several=True)
        forced = manage.ROLL not in ask.moves
        question = (
            "Your cup is empty, so you must recall a die."
            if forced
            else "Which dice do you take back into your cup?"
        )
        facts = ["It is free."]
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
    choices += [Choice("Recall a die", menu="recall")] if ask.of("recall") else []
    question = (
        f"Recruit {marks.dice(recruits)} for ${sum(recruits)}?"
        if any(recruits)
        else "Ready for the next round?"
    )
    facts = [f"You will roll {marks.dice(plus(empire.cup, recruits))}."]
    if left := sum(empire.citizens) - sum(recruits):
        facts.append(f"You cannot pay for {left} more.")
    if empire.credits == sum(recruits):
        facts.append("With no money left, you get $1.")
    return Prompt(question, (Group("", tuple(choices)),), " ".join(facts), focus=Focus.RECRUITS)
