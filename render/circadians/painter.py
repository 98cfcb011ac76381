"""Circadians' pictures, put together from their parts."""

from collections.abc import Sequence

from engines.circadians import harvest
from engines.circadians.components import CircadiansParts
from engines.circadians.state import Board
from engines.circadians.view import View
from engines.circadians.words.story import stage
from engines.circadians.words.things import power
from engines.core import Switches
from render.circadians import art, bases, cards, clans, places, planet, rival, symbols
from render.circadians.bases import Plan
from render.circadians.player_aid import player_aid
from render.kit import Canvas, Painter, Rect, Scene, frames, pieces, theme
from render.kit.player_aid import Aid

BESIDE_THE_PLANET = ("market", "academy", "mining", "control", "hq", "depository")
AREAS = {
    "Planet": ("control",),
    "Foundry and Laboratory": ("foundry", "laboratory"),
    "Other locations": ("market", "academy", "mining", "hq"),
    "Depository": ("depository",),
    "Negotiation board": ("negotiation",),
}


class CircadiansPainter(Painter[View]):
    def board(self, view: View, scene: Scene) -> Canvas:
        board = view.board
        top = (
            [frames.scoreboard(scene.result, scene.names)] if scene.result else [_event(view), _tiles(board)]
        )
        players = [bases.compact(board, scene, seat) for seat in range(len(board.bases))]
        players += [rival.draw(board, board.rival)] if board.rival else []
        return Canvas.stack([_banner(view, scene), *top, _town(board), clans.draw(board, False), *players])

    def panel(self, view: View, scene: Scene, focus: object = None) -> Canvas:
        board, screen, base = view.board, view.screen, view.base
        bands, plan = [_banner(view, scene)], Plan(base.garages, base.farm_dice)
        if board.phase == "draft":
            bands.append(cards.spread(board.parts, "Your leaders", screen.candidates, [screen.leader], True))
            bands.append(cards.spread(board.parts, "Your pack", screen.pack, screen.picks, True))
        elif board.phase == "plan":
            plan = Plan(screen.garages, screen.farm_dice)
            bands += [
                _event(view),
                _roll(view),
                bases.large(board, scene, view.me, plan),
                _places(board),
                clans.draw(board, False),
            ]
        elif isinstance(focus, str):
            bands += [*_area(board, focus), bases.large(board, scene, view.me, plan, focus == "laboratory")]
        elif board.phase == "action" and not board.tasks:
            bands += [_event(view), bases.large(board, scene, view.me, plan, False), _tiles(board)]
            bands += [_places(board), clans.draw(board, False)]
        else:
            bands.append(bases.large(board, scene, view.me, plan))
        if screen.hand and focus not in ("foundry", "laboratory", "control", "negotiation"):
            large = focus == "depository" or board.phase == "rest"
            bands.append(cards.spread(board.parts, "Your hand", screen.hand, screen.picks, large))
        return Canvas.stack(bands)

    def player_aid(self, parts: CircadiansParts, options: Switches) -> Aid:
        return player_aid(parts)

    def areas(self) -> Sequence[str]:
        return tuple(AREAS)

    def zoom(self, view: View, scene: Scene, area: str | int) -> Canvas:
        board = view.board
        if isinstance(area, str):
            return Canvas.stack(
                [_banner(view, scene), *(b for place in AREAS[area] for b in _area(board, place))]
            )
        base = board.bases[area]
        bands = [bases.large(board, scene, area, Plan(base.garages, base.farm_dice))]
        bands += [cards.spread(board.parts, "Played items", base.items, (), False)] if base.items else []
        return Canvas.stack([_banner(view, scene), *bands])


def _banner(view: View, scene: Scene) -> Canvas:
    board = view.board
    last = board.round == board.parts.figures.rounds and board.phase != "over"
    return frames.banner("Circadians", stage(view), scene.names, scene.waiting, last, art.heading())


def _event(view: View) -> Canvas:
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


def _tiles(board: Board) -> Canvas:
    band = Canvas.band(places.height_of(board, "foundry", 24))
    for cell, place in zip(band.bounds.columns(2, 10), places.TILES, strict=True):
        places.draw(band, cell, board, place, 24)
    return band


def _town(board: Board) -> Canvas:
    world = planet.draw(board, 58)
    heights = [places.height_of(board, place, 24) for place in BESIDE_THE_PLANET]
    band = Canvas.band(max(world.bounds.height, sum(heights) + 6 * len(heights) - 6))
    band.place_from(world, (0, band.bounds.centre[1]))
    x, y, spare = world.bounds.width + 8, 0, (band.bounds.height + 6 - sum(heights)) // len(heights) - 6
    for place, height in zip(BESIDE_THE_PLANET, heights, strict=True):
        places.draw(band, Rect(x, y, band.bounds.width - x, height + spare), board, place, 24)
        y += height + spare + 6
    return band


def _places(board: Board) -> Canvas:
    """Those beside the planet, without it."""
    split = 3 + (board.size > 2)
    columns = BESIDE_THE_PLANET[:split], BESIDE_THE_PLANET[split:]
    band = Canvas.band(
        max(sum(places.height_of(board, place, 24) + 6 for place in each) for each in columns) - 6
    )
    for column, cell in zip(columns, band.bounds.columns(2, 10), strict=True):
        y = 0
        for place in column:
            height = places.height_of(board, place, 24)
            places.draw(band, Rect(cell.x, y, cell.width, height), board, place, 24)
            y += height + 6
    return band


def _area(board: Board, place: str) -> list[Canvas]:
    """Large enough for a phone."""
    if place == "negotiation":
        return [clans.draw(board, True)]
    band = Canvas.band(places.height_of(board, place, 44))
    places.draw(band, band.bounds, board, place, 44)
    return [band, planet.draw(board, 92)] if place == "control" else [band]


def _roll(view: View) -> Canvas:
    band, screen = Canvas.band(132), view.screen
    band.cover(band.bounds, art.outpost(theme.BAND, band.bounds.height, cards.LEADER), 16)
    dice = [pieces.die(104, theme.SEATS[view.me], value) for value in screen.roll]
    done = pieces.word("Confirmed" if screen.confirmed else "All dice assigned", theme.LARGE, theme.GOOD)
    band.place_from(Canvas.row(dice or [done], 10), (16, 66))
    crop = harvest.forecast(view.board, view.me, screen.farm_dice)
    band.text((band.bounds.right - 18, 30), "Forecast harvest", 30, theme.MUTED, align="right")
    size = 52 if sum(map(bool, crop)) < 5 else 40
    band.place_from(symbols.goods(crop, size), (band.bounds.right - 16, 86), "right")
    return band
