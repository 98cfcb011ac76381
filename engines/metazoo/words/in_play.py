"""What each card on show does."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core import Passage
from engines.metazoo.components.cards import Card
from engines.metazoo.rules.facts import Facts
from engines.metazoo.view import MetaZooView
from engines.metazoo.words import marks
from engines.metazoo.words.wording import wording


def cards_in_play(view: MetaZooView, names: Sequence[str]) -> list[Passage]:
    table, cards, facts = view.table, view.table.parts.cards, Facts(view.table)
    hand = [_priced(facts, view.me, cards[card], n) for card, n in Counter(view.secrets.hand).items()]
    terras = [
        f"Lane {lane}: {_line(view, cards[terra.card])}"
        for lane, terra in enumerate(table.terras, 1)
        if terra
    ]
    passages = [Passage("Your hand", hand), Passage("Terras", terras)]
    for seat, side in enumerate(table.sides):
        units = sorted((unit for unit in table.units.values() if unit.owner == seat), key=lambda u: u.lane)
        held = [*side.starters, *(unit.card for unit in units if unit.card != side.caster)]
        caster = _priced(facts, seat, cards[side.caster])
        passages.append(Passage(f"Cards of {names[seat]}", [caster, *_lines(view, held)]))
    return [passage for passage in passages if passage.lines]


def _priced(facts: Facts, seat: int, card: Card, copies: int = 1) -> str:
    figures = [f"cost {marks.amount(facts.cost(seat, card), card.aura, card.aura)}"]
    if card.is_unit:
        figures.append(f"Influence {card.influence}")
    if copies > 1:
        figures.append(f"{copies} copies")
    return f"{marks.named(card)}, {', '.join(figures)}. {wording(facts.cards, card)}".strip()


def _lines(view: MetaZooView, held: Iterable[str]) -> list[str]:
    return [_line(view, view.table.parts.cards[card]) for card in dict.fromkeys(held)]


def _line(view: MetaZooView, card: Card) -> str:
    return f"{marks.named(card)}. {wording(view.table.parts.cards, card) or 'No ability.'}"
