"""How things stand, in brief."""

from collections.abc import Sequence

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import holdings, scoring
from engines.cooper.state import CooperTable
from engines.cooper.view import CooperView
from engines.cooper.words.things import amount, name_of
from engines.core.words.phrases import count, series

PHASES = {"workers": "workers", "upkeep": "clean-up"}


def moment(view: CooperView) -> tuple[int, str]:
    """The round and phase. Each player goes on to income at their own pace (CI-32).

    So a seat is told its own, which never goes back, and a spectator that of the furthest who is awaited.
    """
    table = view.table
    playing = [player for player in table.players if player.tasks]
    if view.seat is not None:
        playing = [view.player]
    if any(player.round > table.round for player in playing):
        return table.round + 1, "income"
    return table.round, PHASES.get(table.phase, "")


def stage(view: CooperView) -> str:
    (number, phase), last = moment(view), view.table.parts.constants.rounds
    return f"Round {number}/{last}, {phase}" if phase else f"Round {number}/{last}"


def is_last_round(view: CooperView) -> bool:
    number, phase = moment(view)
    return number == view.table.parts.constants.rounds and bool(phase)


def paces(table: CooperTable) -> dict[int, str]:
    """By seat, how far each player is; nothing unless one is in clean-up and another past it."""
    if table.phase != "upkeep":
        return {}
    found = {}
    for seat, player in enumerate(table.players):
        phase = "income" if player.round > table.round else "clean-up"
        found[seat] = f"in {phase}" if player.tasks else f"done with {phase}"
    told = set(found.values())
    return found if "in clean-up" in told and len(told) > 1 else {}


def describe(view: CooperView, names: Sequence[str]) -> str:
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
