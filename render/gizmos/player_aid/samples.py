"""The cards that the aid shows as examples. A host's data may lack the very ones, so the nearest do."""

from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.parts import GizmosParts


def deck_cards(parts: GizmosParts) -> list[GizmosCard]:
    """All but the start cards."""
    return [card for card in parts.cards.values() if card.level]


def card_like(parts: GizmosParts, column: str, effect: str) -> GizmosCard:
    """The card that is most like a blue one of this column with this effect."""
    return max(
        deck_cards(parts),
        key=lambda card: (card.type == column, card.effect.op == effect, card.colour == "blue"),
    )
