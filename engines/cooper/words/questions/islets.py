"""The prompts for laying an islet."""

from dataclasses import replace
from math import inf

from engines.cooper.rules import land, tasks, voyages
from engines.cooper.rules.placements import Placement
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.things import SHIPS, effects_text
from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import capital, count, series

MOST_BUTTONS = 5  # for the other shores


def prompt(ask: CooperPrompter, menu: list[str]) -> Prompt:
    """A menu is a pair of hexes: at first, the pair that the player's ships reach soonest.

    The pair is previewed, and each islet's button lays it there. A menu may begin with the one islet to show.
    """
    parts = ask.parts
    names = [move.subject for move in ask.of("islet")]
    shores = land.shores(ask.parts, ask.player)
    skip = [Group("", ask.choices([tasks.SKIP]))] if tasks.SKIP in ask.moves else []
    if not names:
        why = (
            "No shore hex is uncharted and beside your land."
            if land.unused_islets(parts, ask.player)
            else "You have none left."
        )
        return Prompt("Lay an islet.", (Group("Islet", missing=why), *skip), focus=CooperFocus())
    shores = sorted(shores, key=lambda pair: _crossing(ask, pair[0])[0])
    sea, spot = next((pair for pair in shores if list(pair) == menu[-2:]), shores[0])
    named = [name for name in names if [name] == menu[:1]]
    pairs = (
        Choice(f"Try {' + '.join(pair).upper()}", menu=" ".join([*named, *pair]))
        for pair in shores
        if pair != (sea, spot)
    )
    groups = [Group("", tuple(_lay(ask, name, sea, spot) for name in named or names))]
    if shores[1:]:
        groups.append(Group.answering("Or look elsewhere", pairs, MOST_BUTTONS))
    place, lit = f"{sea.upper()} + {spot.upper()}", tuple(each for pair in shores for each in pair)
    asked = Prompt(
        f"Which islet on {place}?",
        (*groups, *skip),
        f"{capital(_crossing(ask, sea)[1])}.",
        focus=CooperFocus("islets", lit, shore=(sea, spot)),
    )
    if names[1:] and not named:
        return asked
    tile = parts.islets[(named or names)[0]]
    cubes = land.cubes_for(parts, ask.player, tile.landscape, 1)
    confirm = replace(
        groups[0].choices[0],
        label="Confirm",
        hint=f"{spot.upper()} gets {series(cubes, 'or')}, and you {effects_text(tile.effects)}",
        suggested=True,
    )
    return replace(
        asked,
        question=f"Lay {tile.name} on {place}?",
        groups=(Group("", (confirm,)), *asked.groups[1:]),
        back="" if names[1:] else None,
        focus=CooperFocus(tile=Placement((spot,), (tile.landscape,), cubes[:1], 1), islet=(tile.id, sea)),
    )


def _lay(ask: CooperPrompter, name: str, sea: str, spot: str) -> Choice:
    tile, moves = ask.parts.islets[name], [Move("islet", (name,)), Move("islet", (sea, spot))]
    return replace(ask.run(tile.name, f"islet {name} {sea} {spot}", moves), symbol=tile.landscape)


def _crossing(ask: CooperPrompter, sea: str) -> tuple[float, str]:
    """How soon one of the player's own ships would reach it."""
    for ahead in range(len(ask.parts.rings[len(ask.table.players)]) // len(ask.table.players)):
        for ship, distance in enumerate(ask.player.distances):
            leg = voyages.stop_at(ask.table, ask.seat, ship, distance + ahead + ship)
            if (leg.leg_seat, leg.leg_hex) == (ask.seat, sea):
                return ahead, f"your {SHIPS[ship]} is {count(ahead + 1, 'stop')} off"
    return inf, "your ships have passed it"
