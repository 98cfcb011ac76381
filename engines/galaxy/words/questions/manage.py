"""The prompts of Manage, and of the start tiles, which take its place at set-up."""

from engines.core import Choice, Group, Prompt
from engines.core.counts import plus
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import sentences
from engines.galaxy.components.dice import Dice
from engines.galaxy.rules.steps import manage
from engines.galaxy.words import labels, symbols
from engines.galaxy.words.focus import GalaxyFocus
from engines.galaxy.words.prompter import GalaxyPrompter


def start(ask: GalaxyPrompter) -> Prompt:
    choices = tuple(Choice(labels.short_label(ask.view, move), str(move), final=True) for move in ask.moves)
    return Prompt(_("Which development and world do you start on?"), (Group("", choices),))


def prompt(ask: GalaxyPrompter) -> Prompt:
    if ask.opened("recruit"):
        group = Group("", ask.choices(ask.of("recruit"), then="recruit"))
        return Prompt(_("Recruit {number} more.", number=manage.owed(ask.empire)), (group,), back="")
    recruits = manage.proposal(ask.empire)
    if ask.opened("recall") or manage.ROLL not in ask.moves:
        return _recall(ask, recruits)
    return _proposal(ask, recruits)


def _recall(ask: GalaxyPrompter, recruits: Dice) -> Prompt:
    groups = (Group(_("Dice to recall"), ask.choices(ask.of("recall")), listed=True, several=True),)
    detail = _("It is free.")
    if not any(recruits):
        detail = sentences(detail, _("Taking back every die ends your round, which cannot be undone."))
    if manage.ROLL in ask.moves:
        return Prompt(_("Which dice do you take back into your cup?"), groups, detail, back="")
    return Prompt(_("Your cup is empty, so you must recall a die."), groups, detail)


def _proposal(ask: GalaxyPrompter, recruits: Dice) -> Prompt:
    empire, cost = ask.empire, sum(recruits)
    choices = [Choice(_roll_label(ask, recruits), "roll", emoji="🎲", final=True, suggested=True)]
    if any(recruits):
        question = _("Recruit {dice} for ${credits}?", dice=symbols.dice(recruits), credits=cost)
        choices.append(Choice(pgettext("a verb on a button", "Change"), menu="recruit"))
    else:
        question = _("Ready for the next round?")
    if ask.of("recall"):
        choices.append(Choice(_("Recall a die"), menu="recall"))
    facts = [_("You will roll {dice}.", dice=symbols.dice(plus(empire.cup, recruits)))]
    if left := sum(empire.citizens) - cost:
        facts.append(_("You cannot pay for {number} more.", number=left))
    if empire.credits == cost:
        facts.append(_("With no money left, you get $1."))
    return Prompt(question, (Group("", tuple(choices)),), sentences(*facts), focus=GalaxyFocus.RECRUITS)


def _roll_label(ask: GalaxyPrompter, recruits: Dice) -> str:
    """The label of the button that ends Manage. In strict rounds the roll itself must wait."""
    if ask.view.strict:
        return _("Recruit and finish") if any(recruits) else pgettext("a verb on a button", "Finish")
    return _("Recruit and roll") if any(recruits) else pgettext("a verb on a button", "Roll")
