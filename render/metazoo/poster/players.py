"""A player's score, aura, Caster and piles."""

from engines.core.i18n import pgettext
from engines.metazoo.state import MetaZooTable
from engines.metazoo.words.names import CASTER_PLACES
from render.common import Canvas, Rect, Scene, frames, theme
from render.common.pieces import sign, word
from render.common.rows import counted, fitted
from render.common.theme import BAND
from render.metazoo import art, symbols


def draw(table: MetaZooTable, scene: Scene, seat: int) -> Canvas:
    side, band = table.sides[seat], Canvas.band(116)
    frames.mat(band, band.bounds, seat, art.mat(), seat in scene.waiting, 64)
    flag = "flag" if seat == table.priority else ""
    frames.name_plate(band, Rect(10, 8, 520, 50), seat, scene.names[seat], side.mp, flag)
    band.text((536, 38), f"/{table.options.target_mp}", 32, theme.MUTED)
    ready = [counted(n, symbols.aura(kind, 44), 46) for kind, n in zip(side.aura, side.ready, strict=False)]
    tapped = [
        counted(n, symbols.aura(kind, 30, True), 30, theme.MUTED)
        for kind, n in zip(side.aura, side.tapped, strict=False)
        if n
    ]
    aura = ready
    if tapped:
        aura = [*ready, word(pgettext("before amounts of aura", "tapped"), 24, theme.MUTED, False), *tapped]
    band.place_from(fitted(aura, 540, 14), (BAND - 14, 34), "right")
    counts = [
        pgettext("a count of cards", "Hand {number}", number=side.hand),
        pgettext("a count of cards", "Deck {number}", number=side.deck),
        pgettext("a count of cards", "Discards {number}", number=len(side.discard)),
        pgettext("a count of cards", "Aura deck {number}", number=side.aura_deck),
    ]
    if side.loans:
        counts.append(pgettext("borrowed aura", "Owes {number}", number=side.loans))
    right = BAND - 14
    right -= band.text((right, 89), " · ".join(counts), 26, theme.MUTED, align="right")
    caster = table.parts.cards[side.caster]
    band.place_from(sign(symbols.TYPES["caster"], 30, symbols.colour(caster)), (14, 89))
    place = word(CASTER_PLACES[side.caster_at](), 26, theme.MUTED, False)
    x = 50 + band.text((50, 89), symbols.name(caster), 26, room=right - 80 - place.bounds.width)
    band.place_from(place, (x + 10, 89))
    return band
