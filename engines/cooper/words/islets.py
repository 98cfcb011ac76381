"""The prompts for laying an islet."""

from math import inf

from engines.cooper import land, sailing, tasks
from engines.cooper.placements import Placement
from engines.cooper.words.asking import Asking, Focus
from engines.cooper.words.things import SHIPS, effects_text
from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import capital, count, series


def prompt(ask: Asking, menu: list[str]) -> Prompt:
    """A menu is the islet and the pair of hexes: at first, the pair that the player's ships reach soonest."""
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
        return Prompt("Lay an islet.", (Group("Islet", missing=why), *skip))
    name = next((name for name in names if len(names) == 1 or [name] == menu[:1]), "")
    shores = sorted(shores, key=lambda pair: _crossing(ask, pair[0])[0])
    sea, spot = next((pair for pair in shores if list(pair) == menu[1:]), shores[0])
    islets = tuple(
        Choice(
            f"{each.name}: {each.landscape}",
            menu=f"{each.id} {sea} {spot}",
            hint=capital(effects_text(each.effects)),
        )
        for each in map(parts.islets.__getitem__, names)
    )
    if not name:
        detail = (
            "Its land half gets a cube. Its gift is yours now, and goes to every ship that later crosses it."
        )
        lit = tuple(each for pair in shores for each in pair)
        return Prompt(
            "Which islet do you lay?",
            (Group.answering("Islet", islets, 6), *skip),
            detail,
            focus=Focus("islets", lit),
        )
    pairs = (
        Choice(f"{s.upper()} and {h.upper()}", menu=f"{name} {s} {h}", hint=_crossing(ask, s)[1])
        for s, h in shores
        if (s, h) != (sea, spot)
    )
    elsewhere = [Group.of("Or elsewhere", pairs, 6)] * bool(shores[1:])
    tile = parts.islets[name]
    cubes = land.cubes_for(parts, ask.player, tile.landscape, 1)
    moves = [Move("islet", (name,)), Move("islet", (sea, spot))]
    confirm = ask.run(
        "Confirm",
        f"islet {name} {sea} {spot}",
        moves,
        f"{spot.upper()} gets {series(cubes, 'or')}, and you {effects_text(tile.effects)}",
        True,
    )
    focus = Focus(tile=Placement((spot,), (tile.landscape,), cubes[:1], 1), islet=(name, sea))
    return Prompt(
        f"Lay {tile.name} on {sea.upper()} and {spot.upper()}?",
        (Group("", (confirm,)), *elsewhere, *skip),
        f"{capital(_crossing(ask, sea)[1])}.",
        back="" if names[1:] else None,
        focus=focus,
    )


def _crossing(ask: Asking, sea: str) -> tuple[float, str]:
    """How soon one of the player's own ships would reach it."""
    for ahead in range(len(ask.parts.rings[len(ask.table.players)]) // len(ask.table.players)):
        for ship, distance in enumerate(ask.player.distances):
            leg = sailing.stop_at(ask.table, ask.seat, ship, distance + ahead + ship)
            if (leg.leg_seat, leg.leg_hex) == (ask.seat, sea):
                return ahead, f"your {SHIPS[ship]} crosses it {count(ahead + 1, 'stop')} from now"
    return inf, "your own ships have passed it"
