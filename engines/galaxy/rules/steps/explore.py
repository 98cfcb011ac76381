"""I Explore (RG-26 to RG-32, RG-60, RG-61)."""

from functools import lru_cache

from engines.core import Move
from engines.core.counts import kinds, without
from engines.core.moves import cached_move
from engines.galaxy.components.dice import COLOUR, COLOURS, NO_DICE
from engines.galaxy.components.squares import ExplorerBonus
from engines.galaxy.rules.bag import Draw
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.workers import DONE, spend, workers
from engines.galaxy.state import GalaxyPlayer


def moves(player: GalaxyPlayer, only: str = "") -> list[Move]:
    """The legal moves. With `only`, those of other verbs may be left out."""
    empire = player.empire
    if empire.hand:
        on_top, found = empire.has("scout_on_top") and not player.wrapping_up, []
        for tile in empire.hand:
            found += _place_moves(tile, empire.parts.reverse[tile], on_top)
        return found
    if workers(player) == NO_DICE:
        found = [DONE]
    else:
        found = _tasks(player, "stock") if only in ("", "stock") and not player.abandoning else []
        if only in ("", "scout"):
            found += _tasks(player, "scout")
        if only in ("", "abandon"):
            found += _abandon_moves(empire.stacks[0] + empire.stacks[1], player.abandoning)
        if player.abandoning:
            return found
    if only in ("", "arrange") and empire.has("rearrange"):
        found += _arrange_moves(player)
    return found


def _arrange_moves(player: GalaxyPlayer) -> list[Move]:
    """The moves of the tiles that have not been moved since the last task.

    Moving each once reaches every arrangement, and cannot go round in circles.
    """
    parts, found = player.empire.parts, []
    for stack in player.empire.stacks:
        for tile in stack:
            if parts.tile_of[tile] not in player.arranged:
                found += _arrange_moves_of(tile, parts.reverse[tile], tile == stack[0], tile == stack[-1])
    return found


@lru_cache(maxsize=64)  # a listed move is listed again when it is made
def _abandon_moves(stacked: tuple[str, ...], chosen: tuple[str, ...]) -> list[Move]:
    return [_abandon_move(side) for side in stacked if side not in chosen]


@lru_cache(maxsize=256)
def _abandon_move(side: str) -> Move:
    return Move("abandon", (side,))


@lru_cache(maxsize=256)
def _place_moves(side: str, reverse: str, on_top: bool) -> list[Move]:
    ends = [(), ("top",)] if on_top else [()]
    return [Move("place", (square, *end)) for square in (side, reverse) for end in ends]


@lru_cache(maxsize=256)
def _arrange_moves_of(side: str, reverse: str, is_top: bool, is_bottom: bool) -> list[Move]:
    places = [(square, end) for square in (side, reverse) for end in ("top", "bottom")]
    if is_top:
        places.remove((side, "top"))
    if is_bottom:
        places.remove((side, "bottom"))
    return [Move("arrange", place) for place in places]


def play(player: GalaxyPlayer, move: Move, draw: Draw) -> None:
    empire, name = player.empire, move.subject
    match move.verb:
        case "stock":
            _stock(player, explorer(player, move))
        case "scout":
            _scout(player, explorer(player, move), draw)
        case "abandon":
            player.abandoning += (name,)
        case "place":
            empire.hand = without(empire.hand, empire.parts.tile_of[name])
            _put(empire, name, on_top="top" in move.args)
            player.did("placed", square=name)
        case "arrange":
            _take_out(empire, (name, empire.parts.reverse[name]))
            _put(empire, name, on_top="top" in move.args)
            player.arranged += (empire.parts.tile_of[name],)
        case "done":
            _wrap_up(player, draw)


def advance(player: GalaxyPlayer, draw: Draw) -> bool:
    empire = player.empire
    if player.pause == "bag":
        _draw_again(player, draw)
    if empire.hand or player.pause:
        return False
    busy = any(workers(player)) or (empire.has("rearrange") and any(empire.stacks))
    if not busy and not player.wrapping_up:
        _wrap_up(player, draw)
    return player.wrapping_up and not empire.hand and not player.pause


def _draw_again(player: GalaxyPlayer, draw: Draw) -> None:
    scout, player.scout, player.pause = player.scout, None, ""
    if scout is None:
        _wrap_up(player, draw)
    else:
        _scout(player, scout, draw)


def _bonuses(player: GalaxyPlayer, task: str) -> dict[int, int]:
    """What this task would pay extra, by the explorer's colour."""
    if task == "stock":
        return player.empire.derived(_by_colour, "stock_bonus")
    return {} if player.scout_paid else player.empire.derived(_by_colour, "scout_credit")


def scout_pay(player: GalaxyPlayer, move: Move) -> int:
    """The credits that this Scout would give."""
    return _bonuses(player, "scout").get(explorer(player, move), 0)


def _by_colour(empire: Empire, op: str) -> dict[int, int]:
    return {COLOUR[power.color]: power.n for power in empire.powers(ExplorerBonus) if power.op == op}


def _tasks(player: GalaxyPlayer, task: str) -> list[Move]:
    """The moves for Stock or for Scout.

    The explorer is chosen only when both tasks pay for the same colour, and another would do too.
    """
    if not player.empire.powers(ExplorerBonus):
        return [cached_move(task)]
    colours = kinds(workers(player))
    contested = _bonuses(player, "stock").keys() & _bonuses(player, "scout").keys() & set(colours)
    return [Move(task), *(Move(task, (COLOURS[colour],)) for colour in contested if len(colours) > 1)]


def explorer(player: GalaxyPlayer, move: Move) -> int:
    """The colour that does this task."""
    if move.args:
        return COLOUR[move.args[0]]
    if not player.empire.powers(ExplorerBonus):
        return kinds(workers(player))[0]
    other_task = "scout" if move.verb == "stock" else "stock"
    this, other = _bonuses(player, move.verb), _bonuses(player, other_task)
    return min(kinds(workers(player)), key=lambda colour: (colour in other, colour not in this))


def _stock(player: GalaxyPlayer, colour: int) -> None:
    spend(player, colour)
    player.arranged = ()
    pay = player.empire.parts.figures.stock + _bonuses(player, "stock").get(colour, 0)
    player.did("stocked", credits=player.empire.earn(pay))


def _scout(player: GalaxyPlayer, colour: int, draw: Draw) -> None:
    empire, abandoned = player.empire, player.abandoning
    drawn = draw(abandoned, len(abandoned) + 1)
    if drawn is None:
        player.scout, player.pause = colour, "bag"
        return
    empire.hand = drawn
    if not empire.hand:
        _stock(player, colour)  # RG-32
        return
    _take_out(empire, abandoned)
    spend(player, colour)
    player.abandoning = player.arranged = ()
    pay = _bonuses(player, "scout").get(colour, 0)
    if pay:
        player.scout_paid = True
    player.did("scouted", abandoned=len(abandoned), drawn=len(empire.hand), credits=empire.earn(pay))


def _wrap_up(player: GalaxyPlayer, draw: Draw) -> None:
    """End the player's own choices, and draw the extra tile that a power gives."""
    player.wrapping_up = True
    if player.empire.has("extra_tile"):
        drawn = draw((), 1)
        if drawn is None:
            player.pause = "bag"
        elif drawn:
            player.empire.hand = drawn
            player.did("drew_extra")


def _take_out(empire: Empire, squares: tuple[str, ...]) -> None:
    for square in squares:
        stack = empire.parts.squares[square].stack
        if square in empire.stacks[stack]:
            empire.stacks[stack] = without(empire.stacks[stack], square)


def _put(empire: Empire, square: str, on_top: bool) -> None:
    stack = empire.parts.squares[square].stack
    empire.stacks[stack] = (square, *empire.stacks[stack]) if on_top else (*empire.stacks[stack], square)
