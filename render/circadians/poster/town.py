"""Bands of the picture: the event, and the planet and locations laid out together."""

from engines.circadians.state import Board
from engines.circadians.view import CircadiansView
from engines.circadians.words.descriptions import power
from engines.circadians.words.names import card_name
from engines.circadians.words.text_board import piles
from engines.core.i18n import _
from render.circadians.poster import cards, places, planet
from render.common import Canvas, Rect, theme

BESIDE_THE_PLANET = ("market", "academy", "mining", "control", "hq", "depository")


def event(view: CircadiansView) -> Canvas:
    board, band = view.board, Canvas.band(52)
    band.box(band.bounds, theme.mix(theme.PANEL, cards.LEADER, 0.45), 14)
    right = band.bounds.right - 14
    right -= band.text((right, 26), piles(view), 20, theme.MUTED, align="right")
    if board.events:
        band.icon((30, 26), "weather-sunset-up", 34, theme.GOLD)
        x = 70 + band.text((56, 26), card_name(board.parts, board.events[-1]), 30, bold=True)
        band.text((x, 26), power(board.parts, board.events[-1]), 26, room=right - x - 14)
    else:
        band.text((16, 26), _("Everyone drafts items and chooses a leader, in secret."), 26)
    return band


def tiles(board: Board) -> Canvas:
    band = Canvas.band(places.height_of(board, "foundry", 24))
    for cell, place in zip(band.bounds.columns(2, 10), places.TILES, strict=True):
        places.draw(band, cell, board, place, 24)
    return band


def round_the_planet(board: Board) -> Canvas:
    world = planet.draw(board, planet.COMPACT)
    heights = [places.height_of(board, place, 24) for place in BESIDE_THE_PLANET]
    band = Canvas.band(max(world.bounds.height, sum(heights) + 6 * len(heights) - 6))
    band.place_from(world, (0, band.bounds.centre[1]))
    x, y, spare = world.bounds.width + 8, 0, (band.bounds.height + 6 - sum(heights)) // len(heights) - 6
    for place, height in zip(BESIDE_THE_PLANET, heights, strict=True):
        places.draw(band, Rect(x, y, band.bounds.width - x, height + spare), board, place, 24)
        y += height + spare + 6
    return band
