"""The prompts for laying an islet."""

from dataclasses import replace
from math import inf

from engines.cooper.rules import land, tasks, voyages
from engines.cooper.rules.placements import Placement
from engines.cooper.words import symbols
from engines.cooper.words.effects import effects_text
from engines.cooper.words.names import SHIPS, name_of
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import any_of, sum_of

MOST_BUTTONS = 5  # for the other shores


def prompt(ask: CooperPrompter, menu: list[str]) -> Prompt:
    """Previews one pair of hexes, with a button to lay each islet there.

    A menu names the pair, and may begin with the one islet to show. At first it is the pair that the
    player's ships reach soonest.
    """
    names = [move.subject for move in ask.of("islet")]
    skip = [Group("", ask.choices([tasks.SKIP]))] if tasks.SKIP in ask.moves else []
    if not names:
        return Prompt(_("Lay an islet."), (_why_not(ask), *skip), focus=CooperFocus())
    shores = sorted(land.shores(ask.parts, ask.player), key=lambda pair: _crossing(ask, pair[0])[0])
    sea, spot = next((pair for pair in shores if list(pair) == menu[-2:]), shores[0])
    named = [name for name in names if [name] == menu[:1]]
    others = [
        Choice(_("Try {hexes}", hexes=sum_of(map(str.upper, pair))), menu=" ".join([*named, *pair]))
        for pair in shores
        if pair != (sea, spot)
    ]
    groups = [Group.answering(_("Or look elsewhere"), others, MOST_BUTTONS), *skip] if others else skip
    hexes, detail = sum_of([sea.upper(), spot.upper()]), _crossing(ask, sea)[1]
    if len(names) > 1 and not named:
        return Prompt(
            _("Which islet on {hexes}?", hexes=hexes),
            (Group("", tuple(_lay(ask, name, sea, spot) for name in names)), *groups),
            detail,
            focus=CooperFocus("islets", tuple(each for pair in shores for each in pair), shore=(sea, spot)),
        )
    islet = ask.parts.islets[(named or names)[0]]
    cubes = land.cubes_for(ask.parts, ask.player, islet.landscape, 1)
    confirm = replace(
        _lay(ask, islet.id, sea, spot),
        label=pgettext("a verb on a button", "Confirm"),
        hint=_(
            "{hex} gets {cube}, and you {effects}",
            hex=spot.upper(),
            cube=any_of(map(symbols.item, cubes)),
            effects=effects_text(islet.effects),
        ),
        suggested=True,
    )
    return Prompt(
        _("Lay {islet} on {hexes}?", islet=name_of(ask.parts, islet.id), hexes=hexes),
        (Group("", (confirm,)), *groups),
        detail,
        back="" if len(names) > 1 else None,
        focus=CooperFocus(tile=Placement((spot,), (islet.landscape,), cubes[:1], 1), islet=(islet.id, sea)),
    )


def _why_not(ask: CooperPrompter) -> Group:
    if land.unused_islets(ask.parts, ask.player):
        return Group(_("Islet"), missing=_("No shore hex is uncharted and beside your land."))
    return Group(_("Islet"), missing=pgettext("islets", "You have none left."))


def _lay(ask: CooperPrompter, name: str, sea: str, spot: str) -> Choice:
    moves = [Move("islet", (name,)), Move("islet", (sea, spot))]
    choice = ask.run(name_of(ask.parts, name), f"islet {name} {sea} {spot}", moves)
    return replace(choice, symbol=ask.parts.islets[name].landscape)


def _crossing(ask: CooperPrompter, sea: str) -> tuple[float, str]:
    """How soon one of the player's own ships would cross a sea hex, in stops and in words."""
    for ahead in range(len(ask.parts.rings[len(ask.table.players)]) // len(ask.table.players)):
        for ship, distance in enumerate(ask.player.distances):
            leg = voyages.stop_at(ask.table, ask.seat, ship, distance + ahead + ship)
            if (leg.leg_seat, leg.leg_hex) == (ask.seat, sea):
                return ahead, ngettext(
                    "Your {ship} is {count} stop off.",
                    "Your {ship} is {count} stops off.",
                    ahead + 1,
                    ship=SHIPS[ship],
                )
    return inf, _("Your ships have passed it.")
