"""How things stand, in brief."""

from collections.abc import Sequence

from engines.core.words.phrases import count
from engines.gizmos.components.marbles import counted
from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import card_name, marbles_text, price_text


def stage(view: GizmosView) -> str:
    return f"Round {view.round}, the last" if view.last_round else f"Round {view.round}"


def describe(view: GizmosView, names: Sequence[str]) -> str:
    lines = []
    if view.research:
        cards = (f"{card_name(card)}, {price_text(view.price(card))}" for card in view.reachable())
        lines.append(f"You are researching: {'; '.join(cards)}.")
    lines += [
        f"{name}: {count(area.score, 'point')}, {count(len(area.machine.cards), 'gizmo')}, "
        f"ring {marbles_text(area.ring)}."
        for name, area in zip(names, view.areas, strict=True)
    ]
    lines.append(f"Row: {marbles_text(counted(view.row))}.")
    shown = (f"{card_name(card)}, {card.cost} {card.colour}" for card in view.on_display())
    return " ".join([*lines, f"Display: {'; '.join(shown)}."])
