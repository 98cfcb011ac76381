"""The art of the game's emojis."""

from engines.galaxy.components.dice import COLOURS, FACES
from engines.galaxy.words import symbols
from render.common import Canvas, pieces, scenery, theme
from render.common.painter import EMOJI
from render.galaxy import art
from render.galaxy.dice import FACE_ICONS, PAINT, PHASE_COLOURS, letter_of
from render.galaxy.poster import squares


def emojis() -> dict[str, Canvas]:
    """The art for each key that the game's words use."""
    found: dict[str, Canvas] = {colour: _die(colour) for colour in COLOURS}
    grounds = (*PHASE_COLOURS, theme.FAINT_INK)
    for face, ground, icon in zip(FACES, grounds, FACE_ICONS, strict=True):
        found[face] = pieces.seal(EMOJI, ground, icon)
    for colour in symbols.WORLD_COLOURS:
        found[symbols.kind_key(colour)] = _world(colour)
    found[symbols.kind_key(None)] = _development()
    found[symbols.CREDIT] = pieces.seal(EMOJI, theme.GOOD, "currency-usd")
    found[symbols.CHIP] = _chip()
    found[symbols.POINT] = pieces.points(EMOJI, "")
    return found


def _die(colour: str) -> Canvas:
    """A die with an edge, since a white one would vanish in Discord's light theme."""
    piece = Canvas(EMOJI, EMOJI)
    piece.box(piece.bounds, theme.darker(PAINT[colour], 0.45), EMOJI // 5 + 2)
    piece.place_at(pieces.plain_die(EMOJI - 8, PAINT[colour], letter_of(colour)), piece.bounds.centre)
    return piece


def _world(colour: str) -> Canvas:
    piece, paint = Canvas(EMOJI, EMOJI), PAINT[colour]
    piece.place(scenery.globe(EMOJI, paint, "giant"), 0, 0)
    piece.text(piece.bounds.centre, letter_of(colour), 84, theme.ink_on(paint), bold=True, align="centre")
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
