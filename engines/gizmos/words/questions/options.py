"""What several questions use to offer cards and to hint at what a choice does."""

from collections.abc import Sequence

from engines.core import Choice, Move
from engines.core.words.symbols import shown
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.view import GizmosView
from engines.gizmos.words.symbols import EMOJI

LONGEST_HINT = 100  # of an option in a list


def cards_of(view: GizmosView, moves: Sequence[Move], verb: str) -> list[GizmosCard]:
    """The cards that the moves with this verb name."""
    return [view.parts.cards[int(move.args[0])] for move in moves if move.verb == verb]


def card_option(card: GizmosCard, label: str, hint: str) -> Choice:
    """A card in a list, with a marble of its colour. Buttons go without that, so that three share a row."""
    return Choice(label, hint=hint, emoji=EMOJI[card.colour], symbol=card.colour)


def hint_of(*facts: str) -> str:
    """Those of the facts that are not empty, side by side."""
    return " · ".join(filter(None, facts))


def first_that_fits(*hints: str) -> str:
    """The first hint that a list would not cut short, or else the last."""
    return next((hint for hint in hints if len(shown(hint)) <= LONGEST_HINT), hints[-1])


def begins_last_round(view: GizmosView, card: GizmosCard) -> bool:
    """Whether it would make this the last round if the view's seat built the card."""
    machine, end = view.mine.machine, view.parts.end
    level_3 = machine.level_3 + 1 if card.level == 3 else machine.level_3
    return not view.last_round and (len(machine.cards) + 1 >= end.gizmos or level_3 >= end.level_3)
