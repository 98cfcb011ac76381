"""The art for the symbols in messages."""

from engines.circadians.components.parts import PLACES, TRACKS
from engines.circadians.rules.goods import KINDS
from engines.circadians.words import marking
from engines.core.words.symbols import seat_key
from render.circadians import cards, symbols
from render.circadians.sheets import marks
from render.common import EMOJI, Canvas, pieces, theme

FACE = "#55608a"  # no seat's colour, and unlike the white die that is a resource


def emojis() -> dict[str, Canvas]:
    found = {kind: _good(at) for at, kind in enumerate(KINDS)}
    found |= {marking.face_key(value): pieces.die(EMOJI, FACE, value) for value in range(1, 7)}
    found |= {place: marks.place_seal(place, EMOJI) for place in PLACES}
    found |= {track: marks.track_seal(track, EMOJI) for track in TRACKS}
    for seat in range(len(symbols.EMBLEMS)):
        found[seat_key(seat)] = pieces.seat_badge(EMOJI, seat, symbols.EMBLEMS)
    found[marking.RIVAL] = pieces.seat_badge(EMOJI, 1, (symbols.EMBLEMS[0], symbols.RIVAL_EMBLEM))
    found[marking.POINTS] = pieces.points(EMOJI, "")
    found[marking.CANTINA] = pieces.seal(EMOJI, theme.LINE, marks.CANTINA)
    found[marking.FARM] = pieces.seal(EMOJI, cards.FARM, symbols.FARM)
    found[marking.UPGRADE] = pieces.seal(EMOJI, cards.UPGRADE, symbols.UPGRADE)
    found[marking.HARVESTER] = pieces.seal(EMOJI, symbols.PLACES["control"][1], symbols.HARVESTER)
    return found


def _good(kind: int) -> Canvas:
    """Edged with ink, since a reader's Discord may be light or dark."""
    piece, (icon, colour), middle = Canvas(EMOJI, EMOJI), symbols.GOODS[kind], EMOJI // 2
    for across, down in (-4, 0), (4, 0), (0, -4), (0, 4), (-3, -3), (3, 3), (-3, 3), (3, -3):
        piece.ornament((middle + across, middle + down), icon, EMOJI, theme.INK)
    piece.icon((middle, middle), icon, EMOJI, colour)
    return piece
