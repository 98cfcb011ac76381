"""A player's score, aura, Caster and piles."""

from engines.metazoo.state import Table
from engines.metazoo.words.text_board import CASTER_PLACES
from render.common import Canvas, Rect, Scene, frames, theme
from render.common.pieces import sign, word
from render.common.rows import counted, fitted
from render.common.theme import BAND
from render.metazoo import art, symbols


def draw(table: Table, scene: Scene, seat: int) -> Canvas:
    side, band = table.sides[seat], Canvas.band(116)
    frames.mat(band, band.bounds, seat, art.mat(), seat in scene.waiting, 64)
    frames.name_plate(
        band, Rect(10, 8, 520, 50), seat, scene.names[seat], side.mp, "flag" * (seat == table.priority)
    )
    band.text((536, 38), f"/{table.options.target_mp}", 32, theme.MUTED)
    ready = [counted(n, symbols.aura(kind, 44), 46) for kind, n in zip(side.aura, side.ready, strict=False)]
    tapped = [
        counted(n, symbols.aura(kind, 30, True), 30, theme.MUTED)
        for kind, n in zip(side.aura, side.tapped, strict=False)
        if n
    ]
    aura = [*ready, *[word("tapped", 24, theme.MUTED, False)] * bool(tapped), *tapped]
    band.place_from(fitted(aura, 540, 14), (BAND - 14, 34), "right")
    counts = (
        f"Hand {side.hand} · Deck {side.deck} · Discards {len(side.discard)} · Aura deck {side.aura_deck}"
    )
    right = (
        BAND
        - 14
        - band.text(
            (BAND - 14, 89),
            counts + f" · Owes {side.loans}" * bool(side.loans),
            26,
            theme.MUTED,
            align="right",
        )
    )
    caster = table.parts.cards[side.caster]
    band.place_from(sign(symbols.TYPES["caster"], 30, symbols.colour(caster)), (14, 89))
    place = word(CASTER_PLACES[side.caster_at], 26, theme.MUTED, False)
    x = 50 + band.text((50, 89), symbols.name(caster), 26, room=right - 80 - place.bounds.width)
    band.place_from(place, (x + 10, 89))
    return band
