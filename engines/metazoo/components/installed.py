"""Reading a box whose cards were checked when they were installed, without checking them again."""

from collections.abc import Sequence
from typing import Any

from engines.core import Box
from engines.metazoo.components.cards import MetaZooCard, key
from engines.metazoo.components.stored_abilities import StoredAbilities


class InstalledBox(Box):
    """A box with a server's card sets. Each of its cards is known to be valid by itself.

    It equals a plain box of the same text, so a table that was stored with it finds its parts in the cache.
    """

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Box) and self.text == other.text

    __hash__ = Box.__hash__


def installed_cards(records: Sequence[dict[str, Any]]) -> list[MetaZooCard] | None:
    """The cards, with their abilities unread; or None if an id, a name or a token needs a closer look.

    Cards that went together may no longer, once a set is removed or the host corrects the house cards.
    """
    cards, made = [], set[str]()
    for record in records:
        abilities = StoredAbilities(record.get("abilities", []))
        card = MetaZooCard.model_validate(record | {"abilities": ()})
        cards.append(card.model_copy(update={"abilities": abilities}))
        made |= {create["token"].strip().lower() for create in abilities.operations("create")}
    ids, names = {card.id for card in cards}, {key(card.name) for card in cards}
    tokens = {card.id for card in cards if card.token}
    if len(ids) == len(names) == len(cards) and made <= tokens:
        return cards
    return None
