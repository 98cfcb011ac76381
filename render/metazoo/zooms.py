"""One part of the table, with its cards drawn large and as they stand."""

from collections import Counter
from collections.abc import Sequence

from engines.core.phrases import clip
from engines.metazoo import missions
from engines.metazoo.facts import Facts
from engines.metazoo.state import Table
from engines.metazoo.words.lanes import standing
from render.kit import Canvas, Scene
from render.metazoo import cards, players
from render.metazoo.cards import Held

LONGEST_NAME = 12  # in a heading, where it has a number beside it


def player(table: Table, scene: Scene, seat: int) -> list[Canvas]:
    facts, caster = Facts(table), table.parts.cards[table.sides[seat].caster]
    units = [unit for unit in table.units.values() if unit.owner == seat]
    played = cards.in_play(facts, [unit for unit in units if unit.card == caster.id])
    return [
        players.draw(table, scene, seat),
        _spread(table, "Caster", played or [Held(caster.id, cost=facts.cost(seat, caster))]),
        _spread(table, "Units", cards.in_play(facts, sorted(units, key=lambda unit: unit.lane))),
    ]


def discards(table: Table, scene: Scene) -> list[Canvas]:
    return [
        _spread(
            table,
            f"Discards of {_who(scene, seat)}",
            [Held(card, copies) for card, copies in Counter(side.discard).items()],
        )
        for seat, side in enumerate(table.sides)
    ]


def lane(table: Table, scene: Scene, at: int) -> list[Canvas]:
    facts, terra, mission = Facts(table), table.terras[at], standing(table, at)
    title = "Terra of lane {}, which is closed" if table.closed[at] else "Terra of lane {}"
    bands = [_spread(table, title.format(at + 1), [Held(terra.card)] if terra else [])]
    for seat, side in enumerate(table.sides):
        units = cards.in_play(facts, missions.present(table, seat, at), at)
        destruction = mission.destruction if mission.winner == seat else missions.destruction(facts, seat, at)
        figures = [
            (True, f"{_who(scene, seat)}: total {mission.totals[seat]}"),
            (any(side.lanes[at]), f"{sum(side.lanes[at])} aura"),
            (destruction, f"Destruction {destruction}"),
            (not missions.has_creature(table, seat, at), "no creature"),
        ]
        heading = ", ".join(text for holds, text in figures if holds)
        bands.append(cards.spread(table.parts, heading, units, large=True))
    return bands


def _who(scene: Scene, seat: int) -> str:
    return f"{clip(scene.names[seat], LONGEST_NAME)} (seat {seat + 1})"


def _spread(table: Table, title: str, held: Sequence[Held]) -> Canvas:
    return cards.spread(table.parts, title if held else f"{title}: none", held, large=True)
