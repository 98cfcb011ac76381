"""Setting up (CF-14 to CF-21), and dealing afresh all that a view does not show."""

from collections.abc import Sequence
from itertools import islice
from typing import get_args

from engines.circadians.components.parts import TRACKS, CircadiansParts
from engines.circadians.rules import assignment, draft, supply
from engines.circadians.state import Base, Board, CircadiansOptions, CircadiansState, Level, Rival, Screen
from engines.circadians.view import CircadiansView, view
from engines.core import Chance


def setup(
    parts: CircadiansParts, seats: Sequence[object], seed: int, options: CircadiansOptions
) -> CircadiansState:
    """A new game. Seat 0 starts, since the seats themselves are drawn at random (CF-19)."""
    players = len(seats)
    chance, figures, size = Chance.seeded(seed), parts.figures, max(2, players)
    dice, farms, upgrades = figures.start_dice, ("",) * len(parts.plots), ("",) * len(parts.fees)
    base = Base(tuple(figures.start_stock), dice, figures.dice - dice, parts.centre, farms, upgrades)
    level = get_args(Level).index(options.rival)
    solo = parts.levels[level]
    rival = Rival(level, solo.start_gems, solo.start_dice, figures.dice - solo.start_dice, parts.centre)
    sides = {track: [clan.id for clan in parts.clans.values() if clan.track == track] for track in TRACKS}
    corners = [spot.id for spot in parts.hexes.values() if spot.cache]
    stacks = range(figures.stacks)
    board = Board(
        parts,
        [base.copy() for _ in range(players)],
        rival if players == 1 else None,
        clans={track: chance.pick("clans", sides[track]) for track in TRACKS},
        caches=dict(
            zip(corners, (cache.get for cache in chance.shuffled("caches", parts.caches)), strict=True)
        ),
        cache_points={},
        bonuses=tuple(spot.id for spot in parts.hexes.values() if any(spot.bonus)),
        offer={kind: ("",) * len(stacks) for kind in parts.tile_ids},
        heights={
            kind: tuple(len(tiles[stack :: len(stacks)]) for stack in stacks)
            for kind, tiles in parts.tile_ids.items()
        },
        placed={place: (None,) * len(site.spaces[size]) for place, site in parts.sites.items()},
        deposited=dict.fromkeys(parts.rows[size], ()),
        negotiated={},
        markers={},
    )
    state = _deal(CircadiansView(board, 0, 0, None, Screen()), chance)
    for kind in parts.tile_ids:
        for stack in stacks:
            supply.turn_up(state, kind, stack)
    return state


def redeal(state: CircadiansState, seat: int | None, seed: int) -> CircadiansState:
    return imagine(view(state, seat), seed)


def imagine(view: CircadiansView, seed: int) -> CircadiansState:
    """A state that would look like this. Others' unpublished choices are yet to be made."""
    return _deal(view, Chance.seeded(seed, "redeal"))


def _deal(view: CircadiansView, chance: Chance) -> CircadiansState:
    """A state with this view, and all that it does not show dealt by chance."""
    board, parts, mine = view.board.copy(), view.board.parts, view.screen
    seen = {*mine.hand, *mine.pack, *(board.rival.items if board.rival else ())}
    seen.update(item for base in board.bases for item in base.items)
    items = iter(chance.shuffled("deal", (item for item in parts.items if item not in seen)))
    drafting = board.phase == "draft"
    others = (leader for leader in parts.leaders if drafting and leader not in mine.candidates)
    leaders, screens = iter(chance.shuffled("leaders", others)), []
    for seat, base in enumerate(board.bases):
        screen = mine.copy()
        if seat != view.seat:
            screen = Screen(tuple(sorted(islice(items, base.cards))))
            if drafting:
                screen.pack = tuple(sorted(islice(items, draft.pack_size(board))))
                screen.candidates = tuple(sorted(islice(leaders, parts.figures.leaders_dealt)))
            elif board.phase == "plan":
                assignment.roll(board, seat, screen, chance)
        screens.append(screen)
    discards = tuple(sorted(islice(items, view.discards)))
    return CircadiansState(board, screens, tuple(sorted(items)), discards, chance)
