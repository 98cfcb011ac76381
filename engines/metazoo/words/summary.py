"""How things stand, in brief."""

from collections.abc import Sequence

from engines.core.words.phrases import count
from engines.metazoo.rules import missions
from engines.metazoo.rules.facts import Facts
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.cards import counted
from engines.metazoo.words.lanes import standing


def stage(view: MetaZooView) -> str:
    return f"Round {view.table.round}" if view.table.round else "Set-up"


def describe(view: MetaZooView, names: Sequence[str]) -> str:
    table, cards, facts = view.table, view.table.parts.cards, Facts(view.table)
    lines = [
        f"{names[seat]}: {side.mp} of {table.options.target_mp} MP, "
        f"{sum(side.ready)} untapped aura, {count(side.hand, 'card')}."
        for seat, side in enumerate(table.sides)
    ]
    if view.secrets.hand:
        lines.append(f"Your hand: {counted([cards[card].name for card in view.secrets.hand])}.")
    for lane, terra in enumerate(table.terras):
        sides, totals = [], standing(table, lane).totals
        for seat in 0, 1:
            units = [
                f"{cards[unit.card].name} {facts.influence(unit)}"
                for unit in missions.present(table, seat, lane)
            ]
            sides.append(f"{names[seat]} {totals[seat]}" + f" ({counted(units)})" * bool(units))
        title = f"{cards[terra.card].name if terra else 'no Terra'}{', closed' * bool(table.closed[lane])}"
        lines.append(f"Lane {lane + 1}, {title}: {' against '.join(sides)}.")
    return " ".join(lines)
