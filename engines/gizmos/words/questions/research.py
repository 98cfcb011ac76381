"""The questions of an open Research: which card to take, and in which order the rest go back."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import commas
from engines.gizmos.rules import legal
from engines.gizmos.state import Research
from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import card_facts, card_label
from engines.gizmos.words.finality import is_final
from engines.gizmos.words.powers import level_numeral
from engines.gizmos.words.questions import actions
from engines.gizmos.words.questions.options import card_option, cards_of


def choose_card(view: GizmosView, moves: Sequence[Move], research: Research) -> Prompt:
    take_none = str(legal.TAKE_NONE)
    others = [Choice(_("Take none"), take_none, final=is_final(view, take_none), gives_up=True)]
    if cards_of(view, moves, "order"):
        others.append(Choice(pgettext("a button: change the order of cards", "Reorder"), menu="order"))
    return Prompt(
        _("Research level {level}: build one card, or file one.", level=level_numeral(research.level)),
        (actions.builds(view, moves), actions.files(view, moves), Group("", tuple(others))),
        _order_text(research) if research.ordered else "",
    )


def reorder(view: GizmosView, moves: Sequence[Move], research: Research) -> Prompt:
    """Asks for the next card to go back. The menu stays open until every card has its place."""
    cards = cards_of(view, moves, "order")
    if not cards:
        return choose_card(view, moves, research)
    options = tuple(
        replace(card_option(card, card_label(card), card_facts(card)), play=f"order {card.id}", menu="order")
        for card in cards
    )
    group = Group(_("Card for place {place}", place=research.ordered + 1), options, listed=True)
    return Prompt(_("Choose the cards in order, from the top."), (group,), _order_text(research), back="")


def _order_text(research: Research) -> str:
    return _("The rest go under the deck, top first: {cards}.", cards=commas(research.cards))
