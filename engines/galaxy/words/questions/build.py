"""The prompts of Develop and Settle."""

from dataclasses import replace

from engines.core import Group, Prompt
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import sentences
from engines.galaxy.components.dice import DEVELOP, coloured_first
from engines.galaxy.rules.steps import build
from engines.galaxy.rules.steps.workers import ACCEPT, DONE
from engines.galaxy.state import PaidTile
from engines.galaxy.words import symbols
from engines.galaxy.words.dice import dice_text
from engines.galaxy.words.names import square_name
from engines.galaxy.words.prompter import GalaxyPrompter


def prompt(ask: GalaxyPrompter) -> Prompt:
    paid = ask.player.building
    if paid is None:
        return _leave(ask)
    return _keep(ask, paid) if paid.effects_done is None else _remove(ask, paid)


def _leave(ask: GalaxyPrompter) -> Prompt:
    top = ask.empire.top(ask.player.step - DEVELOP)
    assert top
    proposed = dice_text(coloured_first(*build.undecided(ask.player)))
    usual = ask.choice(ACCEPT, _("Leave {dice}", dice=proposed), suggested=True)
    facts = [_("It costs {price}.", price=ask.empire.price(top))]
    if len(ask.empire.stacks[top.stack]) > 1:
        facts.append(_("The rest stay on the pile for your next tile."))
    else:
        facts.append(_("The rest return to your cup."))
    if any(ask.player.left_over):
        facts.append(_("So far you leave {dice}.", dice=symbols.dice(ask.player.left_over)))
    return Prompt(
        _("{tile} is complete. Which dice are left over?", tile=square_name(top)),
        (Group("", (usual,)), Group(_("Or one by one"), ask.choices(ask.of("leave")))),
        sentences(*facts),
    )


def _keep(ask: GalaxyPrompter, paid: PaidTile) -> Prompt:
    proposed = dice_text(coloured_first(paid.keepable, paid.keeps))
    usual = ask.choice(ACCEPT, _("Keep {dice}", dice=proposed), suggested=True)
    no_more = replace(ask.choice(DONE, pgettext("keep no more dice", "No more")), gives_up=True)
    tile = square_name(ask.squares[paid.square])
    return Prompt(
        _("Of the dice that paid for {tile}, {number} may return to your cup.", tile=tile, number=paid.keeps),
        (Group("", (usual,)), Group(_("Or one by one"), (*ask.choices(ask.of("keep")), no_more))),
    )


def _remove(ask: GalaxyPrompter, paid: PaidTile) -> Prompt:
    square = ask.squares[paid.square]
    first, *rest = ask.moves  # the Citizenry is listed first, and white before other colours
    groups = (
        Group("", (ask.choice(first, suggested=True),)),
        Group(_("Another die"), ask.choices(rest), listed=True),
    )
    question = _("{tile} makes you give up a die for good. Which?", tile=square_name(square))
    return Prompt(question, groups).teaching("lose", square.name)
