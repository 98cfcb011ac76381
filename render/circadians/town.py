"""Bands of the picture: the event, and the planet and locations laid out together."""

from collections.abc import Collection

from engines.circadians.state import Board
from engines.circadians.view import View
from engines.circadians.words.things import power
from render.circadians import cards, clans, places, planet
from render.kit import Canvas, Rect, theme

BESIDE_THE_PLANET = ("market", "academy", "mining", "control", "hq", "depository")


def event(view: View) -> Canvas:
    board, band = view.board, Canvas.band(52)
    band.box(band.bounds, theme.mix(theme.PANEL, cards.LEADER, 0.45), 14)
    piles = f"Items: {view.deck} in the deck, {view.discards} discarded"
    right = (
        band.bounds.right
        - 14
        - band.text((band.bounds.right - 14, 26), piles, 20, theme.MUTED, align="right")
    )
    if board.events:
        band.icon((30, 26), "weather-sunset-up", 34, theme.GOLD)
        x = 70 + band.text((56, 26), board.parts.events[board.events[-1]].name, 30, bold=True)
        band.text((x, 26), power(board.parts, board.events[-1]), 26, room=right - x - 14)
    else:
        band.text((16, 26), "Everyone drafts items and chooses a leader, in secret.", 26)
    return band


def tiles(board: Board, barred: Collection[str] = ()) -> Canvas:
    band = Canvas.band(places.height_of(board, "foundry", 24))
    for cell, place in zip(band.bounds.columns(2, 10), places.TILES, strict=True):
        places.draw(band, cell, board, place, 24, place in barred)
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


def without_the_planet(board: Board, barred: Collection[str]) -> Canvas:
    """Those beside the planet, as large as two columns allow."""
    size, split = 29, 3 + (board.size > 2)
    columns = BESIDE_THE_PLANET[:split], BESIDE_THE_PLANET[split:]
    heights = [[places.height_of(board, place, size) + 6 for place in column] for column in columns]
    band = Canvas.band(max(map(sum, heights)) - 6)
    for column, needs, cell in zip(columns, heights, band.bounds.columns(2, 10), strict=True):
        y = 0
        for place, height in zip(column, needs, strict=True):
            places.draw(band, Rect(cell.x, y, cell.width, height - 6), board, place, size, place in barred)
            y += height
    return band


def area(board: Board, place: str, ringed: Collection[str] = ()) -> list[Canvas]:
    """Large enough for a phone. The Control Room comes with the planet, where hexes can be `ringed`."""
    if place == "negotiation":
        return [clans.draw(board, True)]
    band = location(board, place)
    return [band, planet.draw(board, planet.LARGE, ringed)] if place == "control" else [band]


def location(board: Board, place: str) -> Canvas:
    band = Canvas.band(places.height_of(board, place, 44))
    places.draw(band, band.bounds, board, place, 44)
    return band
