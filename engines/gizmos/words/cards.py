"""How a card is named, and its level, cost and points in words."""

from engines.core.i18n import _, pgettext
from engines.core.words.phrases import noted
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.words.marbles import amount_text
from engines.gizmos.words.powers import level_numeral, power_text
from engines.gizmos.words.symbols import points_text


def card_number(card: GizmosCard) -> str:
    """What a card goes by. The start cards are alike, and show no number."""
    return str(card.id) if card.level else pgettext("the card that a player begins with", "Start")


def card_label(card: GizmosCard, *, pictured: bool = False) -> str:
    """A card in a list: "107 · Pick red → draw 1"."""
    return f"{card_number(card)} · {power_text(card, pictured=pictured)}"


def card_name(card: GizmosCard, *, pictured: bool = False) -> str:
    """A card inside a sentence: "107 (Pick red → draw 1)"."""
    return noted(card_number(card), [power_text(card, pictured=pictured)])


def level_title(level: int) -> str:
    return _("Level {level}", level=level_numeral(level))


def cost_text(card: GizmosCard, *, pictured: bool = False) -> str:
    """The printed cost, as in "costs 2 red"."""
    marbles = amount_text(card.cost, card.colour, pictured=pictured)
    return pgettext("a fact about a card", "costs {marbles}", marbles=marbles)


def worth_text(card: GizmosCard, *, pictured: bool = False) -> str:
    """What a card scores, as in "2 points"."""
    if card.effect.op == "end_score":
        return pgettext("what a card scores", "an end bonus")
    return points_text(card.vp, pictured=pictured)


def card_facts(card: GizmosCard, *, pictured: bool = False) -> str:
    """As in "Level II · costs 2 red · 2 points"."""
    cost, worth = cost_text(card, pictured=pictured), worth_text(card, pictured=pictured)
    return f"{level_title(card.level)} · {cost} · {worth}"
