"""What each card on show does."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core import Passage
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import commas, full_stop, labelled, sentences
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.view import MetaZooView
from engines.metazoo.words import symbols
from engines.metazoo.words.card_text.abilities import wording
from engines.metazoo.words.cards import cost_text
from engines.metazoo.words.names import aura_name, influence_text, lane_name


def cards_in_play(view: MetaZooView, names: Sequence[str]) -> list[Passage]:
    table, cards, facts = view.table, view.table.parts.cards, TableFacts(view.table)
    hand = [_priced(facts, view.me, cards[card], n) for card, n in Counter(view.secrets.hand).items()]
    terras = [
        labelled(lane_name(lane), _line(view, cards[terra.card]))
        for lane, terra in enumerate(table.terras)
        if terra
    ]
    passages = [Passage(_("Your hand"), hand), Passage(_("Terras"), terras)]
    for seat, side in enumerate(table.sides):
        units = sorted((unit for unit in table.units.values() if unit.owner == seat), key=lambda u: u.lane)
        held = [*side.starters, *(unit.card for unit in units if unit.card != side.caster)]
        lines = [_priced(facts, seat, cards[side.caster]), *_lines(view, held)]
        passages.append(Passage(_("Cards of {name}", name=names[seat]), lines, seat))
    return [passage for passage in passages if passage.lines]


def _priced(facts: TableFacts, seat: int, card: MetaZooCard, copies: int = 1) -> str:
    cost = symbols.amount(facts.cost(seat, card), card.aura, aura_name(card.aura))
    figures = [symbols.named(card), cost_text(cost)]
    if card.is_unit:
        figures.append(influence_text(card.influence))
    if copies > 1:
        figures.append(ngettext("{count} copy", "{count} copies", copies))
    return sentences(full_stop(commas(figures)), wording(facts.cards, card))


def _lines(view: MetaZooView, held: Iterable[str]) -> list[str]:
    return [_line(view, view.table.parts.cards[card]) for card in dict.fromkeys(held)]


def _line(view: MetaZooView, card: MetaZooCard) -> str:
    return sentences(
        full_stop(symbols.named(card)), wording(view.table.parts.cards, card) or _("No ability.")
    )
