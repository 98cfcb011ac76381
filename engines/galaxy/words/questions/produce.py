"""The prompts of Produce."""

from engines.core import Choice, Group, Prompt
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import semicolons
from engines.core.words.symbols import beside
from engines.galaxy.components.dice import PHASES, PRODUCE
from engines.galaxy.rules.steps import produce
from engines.galaxy.rules.steps.workers import ACCEPT
from engines.galaxy.words import symbols
from engines.galaxy.words.focus import GalaxyFocus
from engines.galaxy.words.names import square_name
from engines.galaxy.words.prompter import GalaxyPrompter


def prompt(ask: GalaxyPrompter) -> Prompt:
    if ask.opened("produce"):
        return _one_by_one(ask)
    goods = semicolons(
        _("{colour} on {world}", colour=symbols.die(good.colour), world=square_name(ask.squares[good.world]))
        for good in produce.proposal(ask.empire)
    )
    accept = ask.choice(ACCEPT, pgettext("a verb on a button", "Produce"), suggested=True)
    change = Choice(pgettext("a verb on a button", "Change"), menu="produce")
    return Prompt(
        beside(PHASES[PRODUCE], _("Produce these goods?")),
        (Group("", (accept, change)),),
        _("Proposed: {goods}.", goods=goods),
        focus=GalaxyFocus.PROPOSED_GOODS,
    )


def _one_by_one(ask: GalaxyPrompter) -> Prompt:
    return Prompt(
        _("{phase}: which die goes on which world?", phase=symbols.phase(PRODUCE)),
        (Group(_("Die and world"), ask.choices(ask.of("produce"), then="produce"), listed=True),),
        _("A good that matches its world is worth a chip more when consumed."),
        back="",
    )
