"""How things stand, in brief."""

from collections.abc import Sequence

from engines.cooper import holdings, scoring
from engines.cooper.effects import ITEMS
from engines.cooper.view import View
from engines.cooper.words.things import amount, name_of
from engines.core.phrases import count, series


def stage(view: View) -> str:
    table, last = view.table, view.table.parts.figures.rounds
    ahead = view.seat is not None and view.player.round > table.round
    if not table.round or ahead:
        return f"Round {table.round + 1}/{last}, income"
    return (
        f"Round {table.round}/{last}"
        + {"workers": ", workers", "upkeep": ", clean-up", "over": ""}[table.phase]
    )


def describe(view: View, names: Sequence[str]) -> str:
    table, parts, scores = view.table, view.table.parts, scoring.standing(view.table).scores
    lines = [f"You choose from {series([parts.cards[card].name for card in view.drawn])}."] * bool(view.drawn)
    order = sorted(range(len(names)), key=lambda seat: seat != view.seat)
    for seat in order:
        player = table.players[seat]
        goods = series([amount(kind, total) for kind in ITEMS if (total := holdings.worth(player, kind))])
        lines.append(
            f"{names[seat]}: {count(scores[seat], 'point')}; {goods or 'no goods'}; "
            f"{count(player.steps, 'step')}, {count(len(player.hand), 'tile')}; "
            f"ships at {player.distances[0]} and {player.distances[1]}."
        )
    for seat in order:
        player = table.players[seat]
        hexes = (
            f"{spot.upper()} {player.lands[spot]} {level} "
            + name_of(parts, player.built.get(spot) or player.cubes.get(spot, "free"))
            for spot, level in sorted(player.levels.items())
        )
        lines.append(f"{names[seat]}'s land: {', '.join(hexes)}.")
    return " ".join(lines)
