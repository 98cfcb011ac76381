"""The text of the face-up cards, which the sheets show only in symbols."""

from collections.abc import Sequence

from engines.core import Passage
from engines.core.i18n import _, pgettext
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import card_label, cost_text, worth_text


def cards_in_play(view: GizmosView, names: Sequence[str]) -> list[Passage]:
    """A line for each card that the view shows, in the order of the sheets."""
    passages = []
    if view.research:
        passages.append(Passage(_("Your Research"), tuple(map(_unbuilt, view.reachable()))))
    if display := sorted(view.on_display(), key=lambda card: -card.level):
        passages.append(Passage(_("On display"), tuple(map(_unbuilt, display)), "display"))
    archived = pgettext("a fact about a card", "in the archive")
    for seat, area in enumerate(view.areas):
        lines = [f"{_unbuilt(card)} · {archived}" for card in area.archive]
        lines += [card_label(card, pictured=True) for card in area.by_column()]
        passages.append(Passage(names[seat], tuple(lines), seat))
    return passages


def _unbuilt(card: GizmosCard) -> str:
    return " · ".join(fact(card, pictured=True) for fact in (card_label, cost_text, worth_text))
