"""The text of the face-up cards, which the sheets show only in symbols."""

from collections.abc import Sequence
from typing import get_args

from engines.core import Passage
from engines.gizmos.components.cards import Column, GizmosCard
from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import card_label, cost_text, points_text, power_text
from engines.gizmos.words.symbols import pictured


def cards_in_play(view: GizmosView, names: Sequence[str]) -> list[Passage]:
    """In the order of the sheets."""
    found = {
        "On display": [_priced(card) for card in sorted(view.on_display(), key=lambda card: -card.level)]
    }
    if view.research:
        found = {"Your Research": [_priced(card) for card in view.reachable()]} | found
    passages = [Passage(title, tuple(lines)) for title, lines in found.items() if lines]
    for name, area in zip(names, view.areas, strict=True):
        gizmos = sorted(area.machine.cards, key=lambda card: get_args(Column).index(card.type))
        lines = [f"{_priced(card)} · in the archive" for card in area.archive] + [
            _built(card) for card in gizmos
        ]
        passages.append(Passage(name, tuple(lines)))
    return passages


def _priced(card: GizmosCard) -> str:
    return pictured(f"{card_label(card)} · costs {cost_text(card)} · {points_text(card)}")


def _built(card: GizmosCard) -> str:
    return pictured(card_label(card) if card.level else f"Start · {power_text(card)}")
