"""Cards on the text board: by name, or with all that they say."""

from collections import Counter
from collections.abc import Iterable

from engines.core.i18n import ngettext
from engines.core.words.phrases import commas, full_stop, sentences
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooTable
from engines.metazoo.words.cards import card_text
from engines.metazoo.words.names import card_name


def copies_text(copies: int) -> str:
    return ngettext("{count} copy", "{count} copies", copies)


def with_copies(table: MetaZooTable, cards: Iterable[str]) -> list[str]:
    """Each card's name, and how many there are if there are several."""
    found = []
    for card, copies in Counter(cards).items():
        name = card_name(table.parts.cards[card])
        found.append(commas([name, copies_text(copies)]) if copies > 1 else name)
    return found


def in_full(
    table: MetaZooTable, card: MetaZooCard, cost: int | None = None, influence: int | None = None
) -> str:
    return sentences(full_stop(card_name(card)), card_text(table.parts, card, cost, influence))


def as_printed(table: MetaZooTable, cards: Iterable[str]) -> list[str]:
    """Each different card in full."""
    return [in_full(table, table.parts.cards[card]) for card in dict.fromkeys(cards)]


def as_held(facts: TableFacts, seat: int, card_id: str) -> str:
    """A card in full, at the cost that its owner would pay; or a Caster in a lane, as it stands there."""
    table, card = facts.table, facts.cards[card_id]
    played = (unit for unit in table.units.values() if (unit.card, unit.owner) == (card_id, seat))
    if card.type == "caster" and (unit := next(played, None)):
        return in_full(table, card, influence=facts.influence(unit))
    return in_full(table, card, facts.cost(seat, card))
