"""How things stand, in brief."""

from collections.abc import Sequence

from engines.cooper.components.effects import ITEMS
from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import holdings, scoring
from engines.cooper.state import CooperPlayer, CooperTable
from engines.cooper.view import CooperView
from engines.cooper.words import symbols
from engines.cooper.words.names import name_of
from engines.core import Stage
from engines.core.i18n import N_, _, aloud, ngettext, pgettext
from engines.core.words.phrases import all_of, commas, sentences

STAGES = {
    "round_income": N_("Round {round}, income"),
    "round_workers": N_("Round {round}, workers"),
    "round_clean_up": N_("Round {round}, clean-up"),
    "round": N_("Round {round}"),
}
STAGE_OF_PHASE = {
    "income": "round_income",
    "workers": "round_workers",
    "clean-up": "round_clean_up",
    "": "round",
}

# By the values of `paces`.
PACE_TAGS = {
    "in_clean_up": N_("In clean-up"),
    "in_income": N_("In income"),
    "past_clean_up": N_("Done with clean-up"),
    "past_income": N_("Done with income"),
}


def moment(view: CooperView) -> tuple[int, str]:
    """The round, and the key of its phase, which is empty once the game is over.

    Each player goes on to income at their own pace (CI-32). So a seat is told its own phase, which never
    goes back, and a spectator that of the furthest player who is awaited.
    """
    table = view.table
    playing = [player for player in table.players if player.tasks]
    if view.seat is not None:
        playing = [view.player]
    if any(player.round > table.round for player in playing):
        return table.round + 1, "income"
    return table.round, {"workers": "workers", "upkeep": "clean-up", "over": ""}[table.phase]


def stage_of(view: CooperView) -> Stage:
    number, phase = moment(view)
    return Stage(STAGE_OF_PHASE[phase], (number, view.table.parts.constants.rounds))


def stage(view: CooperView) -> str:
    return stage_of(view).text(STAGES)


def seating_note(view: CooperView, names: Sequence[str]) -> str:
    if not scoring.even_seats_win_ties(view.table.parts, len(names)):
        return ""
    return _("By a house rule, {names} win ties against the others (CI-63).", names=all_of(names[1::2]))


def is_last_round(view: CooperView) -> bool:
    number, phase = moment(view)
    return number == view.table.parts.constants.rounds and bool(phase)


def paces(table: CooperTable) -> dict[int, str]:
    """Each seat's key in `PACE_TAGS`, or nothing unless one is in clean-up and another past it."""
    if table.phase != "upkeep":
        return {}
    found = {}
    for seat, player in enumerate(table.players):
        if player.round > table.round:
            found[seat] = "in_income" if player.tasks else "past_income"
        else:
            found[seat] = "in_clean_up" if player.tasks else "past_clean_up"
    kinds = set(found.values())
    return found if "in_clean_up" in kinds and len(kinds) > 1 else {}


def goods(player: CooperPlayer) -> list[str]:
    """All that the player could pay, kind by kind."""
    return [symbols.items(total, kind) for kind in ITEMS if (total := holdings.worth(player, kind))]


def describe(view: CooperView, names: Sequence[str]) -> str:
    table, parts, lines = view.table, view.table.parts, []
    own_first = sorted(range(len(names)), key=lambda seat: seat != view.seat)
    with aloud():
        if view.drawn:
            lines.append(
                _("You choose from {cards}.", cards=all_of(name_of(parts, card) for card in view.drawn))
            )
        lines += [_standing(table, seat, names[seat]) for seat in own_first]
        for seat in own_first:
            player = table.players[seat]
            hexes = commas(_hex(parts, player, spot) for spot in sorted(player.levels))
            lines.append(_("{name}'s land: {hexes}.", name=names[seat], hexes=hexes))
        return sentences(*lines)


def _standing(table: CooperTable, seat: int, name: str) -> str:
    player = table.players[seat]
    return _(
        "{name}: {points}; {goods}; {steps}, {tiles}; ships at {one_master} and {two_master}.",
        name=name,
        points=ngettext("{count} point", "{count} points", sum(scoring.breakdown(table, seat).values())),
        goods=all_of(goods(player)) or _("no goods"),
        steps=symbols.steps(player.steps),
        tiles=ngettext("{count} tile", "{count} tiles", len(player.hand)),
        one_master=player.distances[0],
        two_master=player.distances[1],
    )


def _hex(parts: CooperParts, player: CooperPlayer, spot: str) -> str:
    if spot in player.built:
        contents = name_of(parts, player.built[spot])
    elif spot in player.cubes:
        contents = symbols.item(player.cubes[spot])
    else:
        contents = pgettext("a hex with nothing on it", "free")
    return pgettext(
        "a hex, such as B2 forest 3 wood",
        "{hex} {landscape} {level} {contents}",
        hex=spot.upper(),
        landscape=symbols.landscape(player.lands[spot]),
        level=player.levels[spot],
        contents=contents,
    )
