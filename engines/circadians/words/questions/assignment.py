"""The prompts for assigning a roll to garages and farms, which players call their plan for the round."""

from dataclasses import replace
from typing import NamedTuple

from engines.circadians.components.goods import ALGAE, DIE, NOTHING
from engines.circadians.rules import assignment, harvest, perks, supply
from engines.circadians.rules.farm_layouts import FarmLayouts, Layout
from engines.circadians.strategy.appraisal import CircadiansAppraisal
from engines.circadians.words import symbols
from engines.circadians.words.amounts import algae, goods, points, summed
from engines.circadians.words.joining import closed, open_ended
from engines.circadians.words.labels import die_on_farm
from engines.circadians.words.prompter import UNTIL_ALL, CircadiansPrompter
from engines.circadians.words.reminders import going_back
from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import Counts, plus, unbeaten
from engines.core.i18n import _
from engines.core.words.phrases import all_of, commas, sentences

MOST_YIELDS, AT_ONE_TAP = 24, 2
BY_HAND = "hand"  # the menu for placing farm dice one by one


class _WayToFarm(NamedTuple):
    """One way to put all the remaining dice on farms."""

    crop: str
    move: Move
    dice: str  # which goes where
    warning: str


def prompt(ask: CircadiansPrompter, menu: str) -> Prompt:
    if not ask.view.screen.roll:
        confirm = replace(ask.choice(assignment.CONFIRM), suggested=True)
        group = Group("", (confirm,), note=_finality(ask))
        return Prompt(_("Is this your plan?"), (group,), summary(ask), resets=True)
    detail = "\n".join(_reminders(ask))
    if menu == BY_HAND and ask.of("farm"):
        choices = tuple(replace(choice, menu=BY_HAND) for choice in ask.choices(ask.of("farm")))
        group = Group(_("Put one die on a farm"), choices, listed=True)
        return Prompt(_("Which die goes on which farm?"), (group,), detail, back="", resets=True)
    groups, question = [], _("Your garages are full.")
    if garages := ask.of("garage"):
        question = _garage_question(ask)
        groups.append(Group("", tuple(_garage_die(ask, move) for move in garages)))
    if ask.of("farm"):
        groups += _farm_groups(ask)
    return Prompt(question, tuple(groups), detail, resets=True)


def _garage_question(ask: CircadiansPrompter) -> str:
    at = len(ask.view.screen.garages)
    if fee := perks.fee(ask.board, ask.view.me, at):
        return _("Tap a die for garage {garage}, fee {fee}", garage=at + 1, fee=algae(fee))
    return _("Tap a die for garage {garage}, no fee", garage=at + 1)


def _garage_die(ask: CircadiansPrompter, move: Move) -> Choice:
    choice = ask.choice(move, label=move.subject, emoji="🎲")
    return replace(choice, symbol=symbols.face_key(int(move.subject)))


def _farm_groups(ask: CircadiansPrompter) -> list[Group]:
    """Buttons for the best ways to farm, which also confirm, and a list of all."""
    ways, by_hand = _ways_to_farm(ask), Choice(_("Place by hand…"), menu=BY_HAND)
    if not ways:
        return [Group(_("Or farm a die"), (by_hand,), listed=True)]
    # The yield is what matters on a button. The list says which die lies where.
    best = [
        Choice(way.crop, f"{way.move};confirm", hint=way.warning, final=True) for way in ways[:AT_ONE_TAP]
    ]
    # The warning comes first, since a list cuts a long hint short.
    every = [Choice(way.crop, str(way.move), hint=open_ended(way.warning, way.dice)) for way in ways]
    title = _("Or farm the rest, and confirm") if ask.of("garage") else _("Farm the rest, and confirm")
    return [
        Group(title, tuple(best), note=_finality(ask)),
        Group(_("All ways to farm"), (*every, by_hand), listed=True),
    ]


def _finality(ask: CircadiansPrompter) -> str:
    """Says whether confirming can be undone."""
    if any(base.rolled for seat, base in enumerate(ask.board.bases) if seat != ask.view.me):
        return UNTIL_ALL()
    if not ask.board.rival or harvest.at_headquarters(ask.board, ask.view.me):
        return _("The actions then begin, so this is final.")
    return _("The Rival moves next, so this is final.")


def summary(ask: CircadiansPrompter) -> str:
    """The reminders and the forecast harvest, once every die is assigned."""
    board, seat = ask.board, ask.view.me
    crop = harvest.expected(board, seat, ask.view.screen.farm_dice)
    forecast = _("Forecast harvest: {goods}.", goods=goods(crop))
    return "\n".join([*_reminders(ask), sentences(forecast, closed(going_back(board, seat, crop.die)))])


def _reminders(ask: CircadiansPrompter) -> list[str]:
    """What the picture does not show."""
    board, seat, lines = ask.board, ask.view.me, []
    if early := [symbols.face(die.value) for die in board.placed["hq"] if die and die.owner == seat]:
        lines.append(_("First, from Headquarters: {dice}.", dice=all_of(early)))
    fees = sum(perks.fee(board, seat, at) for at in range(len(ask.view.screen.garages)))
    if (short := fees - ask.view.base.stock[ALGAE]) > 0:
        lines.append(
            _("❗ You are {algae} short of the fees: later dice may go to the cantina.", algae=algae(short))
        )
    if ask.is_last_round:
        lines.append(_("Last round: {points} per gem left.", points=points(ask.parts.figures.gem_vp)))
    return lines


def _ways_to_farm(ask: CircadiansPrompter) -> list[_WayToFarm]:
    """One way for each yield that no other beats in everything, best first."""
    board, seat, screen = ask.board, ask.view.me, ask.view.screen
    farms = FarmLayouts(board, seat, CircadiansAppraisal(board, seat, screen.hand).bundle)
    yields: dict[Counts, Layout] = {}
    income = harvest.expected(board, seat, ())
    for layout in farms.layouts(screen.roll, screen.farm_dice):
        total: Counts = NOTHING
        for crop in farms.crops(layout):
            total = plus(total, crop)
        if any(total[DIE:]):
            total = supply.available(board, seat, total, income)
        yields.setdefault(total, layout)
    best = sorted(unbeaten(yields), key=lambda total: (-farms.worth(yields[total]), -sum(total)))
    return [_way(ask, total, yields[total]) for total in best[:MOST_YIELDS]]


def _way(ask: CircadiansPrompter, total: Counts, layout: Layout) -> _WayToFarm:
    board, seat = ask.board, ask.view.me
    added = [(at, value) for at, value in enumerate(layout) if value and not ask.view.screen.farm_dice[at]]
    move = Move("farm", tuple(word for at, value in added for word in (value, ask.parts.plots[at].id)))
    dice = commas(die_on_farm(value, ask.plot_name(at)) for at, value in added)
    warning = going_back(board, seat, harvest.expected(board, seat, layout).die) if total[DIE] else ""
    return _WayToFarm(summed(total), move, dice, warning)
