"""The art for the symbols in messages."""

from engines.circadians.components.goods import KINDS
from engines.circadians.components.parts import PLACES, TRACKS
from engines.circadians.words import symbols as keys
from engines.core.words.symbols import seat_key
from render.circadians import symbols
from render.circadians.poster import cards
from render.circadians.sheets import marks
from render.common import EMOJI, Canvas, pieces, theme

FACE = "#55608a"  # no seat's colour, and unlike the white die that is a resource


def emojis() -> dict[str, Canvas]:
    found = {kind: _good(at) for at, kind in enumerate(KINDS)}
    found |= {keys.face_key(value): pieces.die(EMOJI, FACE, value) for value in range(1, 7)}
    found |= {place: marks.place_seal(place, EMOJI) for place in PLACES}
    found |= {track: marks.track_seal(track, EMOJI) for track in TRACKS}
    for seat in range(len(symbols.EMBLEMS)):
        found[seat_key(seat)] = pieces.seat_badge(EMOJI, seat, symbols.EMBLEMS)
    found[keys.RIVAL] = pieces.seat_badge(EMOJI, 1, (symbols.EMBLEMS[0], symbols.RIVAL_EMBLEM))
    found[keys.POINTS] = pieces.points(EMOJI, "")
    found[keys.CANTINA] = pieces.seal(EMOJI, theme.LINE, marks.CANTINA)
    found[keys.FARM] = pieces.seal(EMOJI, cards.FARM, symbols.FARM)
    found[keys.UPGRADE] = pieces.seal(EMOJI, cards.UPGRADE, symbols.UPGRADE)
    found[keys.HARVESTER] = pieces.seal(EMOJI, symbols.PLACES["control"][1], symbols.HARVESTER)
    return found


def _good(kind: int) -> Canvas:
    """Edged with ink, since a reader's Discord may be light or dark."""
    piece, (icon, colour), middle = Canvas(EMOJI, EMOJI), symbols.GOODS[kind], EMOJI // 2
    for across, down in (-4, 0), (4, 0), (0, -4), (0, 4), (-3, -3), (3, 3), (-3, 3), (3, -3):
        piece.ornament((middle + across, middle + down), icon, EMOJI, theme.INK)
    piece.icon((middle, middle), icon, EMOJI, colour)
    return piece
