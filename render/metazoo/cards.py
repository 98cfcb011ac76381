"""A card's wording, as the fonts can draw it."""

from engines.metazoo.components.cards import Card
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.words.wording import wording
from render.common import fonts


def text_of(parts: MetaZooParts, card: Card) -> str:
    return fonts.drawable(wording(parts.cards, card), "")
