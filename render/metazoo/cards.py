"""A card's wording, as the fonts can draw it."""

from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.words.card_text.abilities import wording
from render.common import fonts


def text_of(parts: MetaZooParts, card: MetaZooCard) -> str:
    return fonts.drawable(wording(parts.cards, card), "")
