"""A seat's own picture. It opens with the thing that is asked about, drawn large."""

from engines.circadians import harvest, launches
from engines.circadians.components import PLACES
from engines.circadians.planet import destination, directions
from engines.circadians.state import Talks, Task
from engines.circadians.view import View
from render.circadians import art, bases, cards, clans, planet, symbols, town
from render.circadians.bases import Plan
from render.kit import Canvas, Scene, pieces, theme


def bands(view: View, scene: Scene, focus: object) -> list[Canvas]:
    board, screen = view.board, view.screen
    if board.phase == "draft":
        leaders = cards.spread(board.parts, "Your leaders", screen.candidates, [screen.leader], True)
        return [
            leaders,
            cards.spread(board.parts, "Your pack", screen.pack, screen.picks, True),
            *_hand(view),
        ]
    if board.tasks and board.tasks[0].seat == view.me and (found := _task(view, scene, board.tasks[0])):
        return found
    if board.phase == "plan":
        base = bases.large(board, scene, view.me, Plan(screen.garages, screen.farm_dice))
        table = town.round_the_planet(board), town.tiles(board), clans.draw(board, False)
        return [town.event(view), _roll(view), base, *table, *_hand(view)]
    if isinstance(focus, str):
        return _place(view, scene, focus)
    if board.phase == "action" and not board.tasks:
        barred = _barred(view)
        talks = clans.draw(board, False, "negotiation" in barred)
        table = town.without_the_planet(board, barred), town.tiles(board, barred), talks
        return [town.event(view), _base(view, scene), *table, *_hand(view)]
    if board.phase == "rest":
        return [*_hand(view, large=True), _base(view, scene)]
    return [_base(view, scene, farms=True), *_hand(view)]


def _task(view: View, scene: Scene, task: Task) -> list[Canvas]:
    """Nothing for a task whose prompt names a place that shows it well."""
    board, effect = view.board, task.effect
    if isinstance(effect, Talks) and effect.op == "clan":
        track = board.parts.clans[effect.about].track
        return [clans.clan(board, track), _base(view, scene), *_hand(view)]
    if isinstance(effect, Talks):
        return [clans.incidents(board, effect.op), _base(view, scene, farms=True)]
    if effect.op == "move":
        ringed = _reach(view, directions(board, view.me))
        return [_free_step(view), planet.draw(board, planet.LARGE, ringed), _base(view, scene)]
    if effect.op in ("play_item", "lose"):
        return [*_hand(view, large=True), _base(view, scene)]
    if effect.op in ("lose_farm", "lose_upgrade"):
        return [_base(view, scene, farms=effect.op == "lose_farm")]
    return []


def _place(view: View, scene: Scene, place: str) -> list[Canvas]:
    board, base = view.board, _base(view, scene, farms=place == "laboratory")
    if place == "depository":
        return [*_hand(view, large=True), *town.area(board, place), base]
    if place == "control":
        options = board.parts.sites[place].options
        steered = all(getattr(option.effect, "dir", "") == "die" for option in options)
        values = [launch.value for launch in _launches(view) if launch.place == place and steered]
        return [*town.area(board, place, _reach(view, values)), base]
    return [
        *town.area(board, place),
        base,
        *([] if place in ("foundry", "laboratory", "negotiation") else _hand(view)),
    ]


def _is_up(view: View) -> bool:
    return view.board.phase == "action" and view.board.turn == view.me and not view.board.tasks


def _launches(view: View) -> list[launches.Launch]:
    return list(launches.launches(view.board, view.screen.hand).values()) if _is_up(view) else []


def _barred(view: View) -> set[str]:
    """The places to which the seat's die, if it is up, cannot go."""
    return set(PLACES) - {launch.place for launch in _launches(view)} if _is_up(view) else set()


def _reach(view: View, values: list[int]) -> list[str]:
    return [destination(view.board, view.base.hex, value) for value in values]


def _base(view: View, scene: Scene, farms: bool = False) -> Canvas:
    return bases.large(view.board, scene, view.me, Plan(view.base.garages, view.base.farm_dice), farms)


def _hand(view: View, large: bool = False) -> list[Canvas]:
    screen = view.screen
    return (
        [cards.spread(view.board.parts, "Your hand", screen.hand, screen.picks, large)] if screen.hand else []
    )


def _free_step(view: View) -> Canvas:
    band = Canvas.band(84)
    band.box(band.bounds, theme.PANEL, 16)
    marks = [
        pieces.seat_badge(60, view.me, symbols.emblems(view.board)),
        pieces.sign(symbols.HARVESTER, 60, theme.SEATS[view.me]),
        pieces.word("Your harvester's free step", 47),
    ]
    band.place_from(Canvas.row(marks, 12), (14, 42))
    return band


def _roll(view: View) -> Canvas:
    band, screen = Canvas.band(132), view.screen
    band.cover(band.bounds, art.outpost(theme.BAND, band.bounds.height, cards.LEADER), 16)
    dice = [pieces.die(104, theme.SEATS[view.me], value) for value in screen.roll]
    done = pieces.word("Confirmed" if screen.confirmed else "All dice assigned", theme.LARGE, theme.GOOD)
    band.place_from(Canvas.row(dice or [done], 10), (16, 66))
    crop = harvest.expected(view.board, view.me, screen.farm_dice)
    band.text((band.bounds.right - 18, 30), "Forecast harvest", 30, theme.MUTED, align="right")
    size = 52 if sum(map(bool, crop)) < 5 else 40
    band.place_from(symbols.goods(crop, size), (band.bounds.right - 16, 86), "right")
    return band
