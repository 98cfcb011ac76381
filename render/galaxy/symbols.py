"""The art of the game's emojis."""

from engines.galaxy.rules.dice import COLOURS, FACES
from engines.galaxy.words import marks
from render.common import Canvas, pieces, scenery, theme
from render.common.painter import EMOJI
from render.galaxy import art, squares
from render.galaxy.dice import FACE_ICONS, LETTERS, PAINT, PHASE_COLOURS


def symbols() -> dict[str, Canvas]:
    found: dict[str, Canvas] = {colour: _die(colour) for colour in COLOURS}
    grounds = (*PHASE_COLOURS, theme.FAINT_INK)
    for face, ground, icon in zip(FACES, grounds, FACE_ICONS, strict=True):
        found[face] = pieces.seal(EMOJI, ground, icon)
    for colour in marks.WORLD_COLOURS:
        found[marks.kind_key(colour)] = _world(colour)
    found[marks.kind_key(None)] = _development()
    found[marks.CREDIT] = pieces.seal(EMOJI, theme.GOOD, "currency-usd")
    found[marks.CHIP] = _chip()
    found[marks.POINT] = pieces.points(EMOJI, "")
    return found


def _die(colour: str) -> Canvas:
    """Edged, since a white one would vanish in Discord's light theme."""
    piece = Canvas(EMOJI, EMOJI)
    piece.box(piece.bounds, theme.darker(PAINT[colour], 0.45), EMOJI // 5 + 2)
    piece.place_at(pieces.plain_die(EMOJI - 8, PAINT[colour], LETTERS[colour]), piece.bounds.centre)
    return piece


def _world(colour: str) -> Canvas:
    piece, paint = Canvas(EMOJI, EMOJI), PAINT[colour]
    piece.place(scenery.globe(EMOJI, paint, "giant"), 0, 0)
    piece.text(
        piece.bounds.centre, LETTERS.get(colour, ""), 84, theme.ink_on(paint), bold=True, align="centre"
    )
    return piece


def _development() -> Canvas:
    piece = Canvas(EMOJI, EMOJI)
    piece.polygon(piece.bounds, squares.DIAMOND, art.BLUEPRINT)
    piece.polygon(piece.bounds.inset(14), squares.DIAMOND, squares.STEEL)
    return piece


def _chip() -> Canvas:
    piece = Canvas(EMOJI, EMOJI)
    piece.disc(piece.bounds.centre, EMOJI, theme.INK)
    piece.icon(piece.bounds.centre, "poker-chip", EMOJI + 12, theme.GOLD)
    return piece
