"""I Explore (RG-26 to RG-32, RG-60, RG-61)."""

from functools import lru_cache

from engines.core import Move
from engines.core.counts import kinds, without
from engines.core.moves import cached_move
from engines.galaxy.components.dice import COLOUR, COLOURS
from engines.galaxy.rules.bag import Draw
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.workers import DONE, has_workers, spend, workers
from engines.galaxy.state import GalaxyPlayer

STOCK, SCOUT = Move("stock"), Move("scout")


def moves(player: GalaxyPlayer) -> list[Move]:
    empire = player.empire
    facts = empire.facts()
    if empire.hand:
        on_top, found = "scout_on_top" in facts.ops and not player.wrapping_up, []
        for tile in empire.hand:
            found += _place_moves(tile, empire.parts.reverse[tile], on_top)
        return found
    if not has_workers(player):
        found = [DONE]
    else:
        found = [SCOUT] if player.abandoning else [STOCK, SCOUT]
        if facts.stock_bonus and facts.scout_credit:
            found = _with_explorers(player, found)
        for side in empire.stacks[0] + empire.stacks[1]:
            if side not in player.abandoning:
                found.append(_abandon_move(side))
        if player.abandoning:
            return found
    if "rearrange" in facts.ops:
        found += _arrange_moves(player)
    return found


def allows(player: GalaxyPlayer, move: Move) -> bool:
    """Whether the move is among `moves`. The usual ones are told without listing any."""
    empire, args = player.empire, move.args
    if empire.hand:
        if move.verb == "place" and len(args) == 1:
            return empire.parts.tile_of.get(move.subject) in empire.hand
    elif has_workers(player):
        if move == SCOUT or (move == STOCK and not player.abandoning):
            return True
        if move.verb == "abandon" and len(args) == 1:
            return args[0] in empire.stacks[0] + empire.stacks[1] and args[0] not in player.abandoning
    return move in moves(player)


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
    empire = player.empire
    match move.verb:
        case "stock":
            _stock(player, explorer(player, move))
        case "scout":
            _scout(player, explorer(player, move), draw)
        case "abandon":
            player.abandoning += (move.subject,)
        case "place":
            name = move.subject
            empire.hand = without(empire.hand, empire.parts.tile_of[name])
            _put(empire, name, on_top="top" in move.args)
            player.did("placed", square=name)
        case "arrange":
            name = move.subject
            _take_out(empire, (name, empire.parts.reverse[name]))
            _put(empire, name, on_top="top" in move.args)
            player.arranged += (empire.parts.tile_of[name],)
        case "done":
            _wrap_up(player, draw)


def has_more_to_choose(player: GalaxyPlayer) -> bool:
    """Whether there is a tile to place or an explorer to use, so that `advance` would do nothing."""
    return not player.pause and (bool(player.empire.hand) or (has_workers(player) and not player.wrapping_up))


def advance(player: GalaxyPlayer, draw: Draw) -> bool:
    empire = player.empire
    if player.pause == "bag":
        _draw_again(player, draw)
    if empire.hand or player.pause:
        return False
    busy = has_workers(player) or (empire.has("rearrange") and any(empire.stacks))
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
        return player.empire.facts().stock_bonus
    return {} if player.scout_paid else player.empire.facts().scout_credit


def scout_pay(player: GalaxyPlayer, move: Move) -> int:
    """The credits that this Scout would give."""
    return _bonuses(player, "scout").get(explorer(player, move), 0)


def _with_explorers(player: GalaxyPlayer, tasks: list[Move]) -> list[Move]:
    """The moves of Stock and Scout, each followed by those that name its explorer.

    The explorer is chosen only when both tasks pay for the same colour, and another would do too.
    """
    colours, found = kinds(workers(player)), []
    contested = _bonuses(player, "stock").keys() & _bonuses(player, "scout").keys() & set(colours)
    for task in tasks:
        found.append(task)
        if len(colours) > 1:
            found += [cached_move(task.verb, COLOURS[colour]) for colour in contested]
    return found


def explorer(player: GalaxyPlayer, move: Move) -> int:
    """The colour that does this task."""
    if move.args:
        return COLOUR[move.args[0]]
    facts = player.empire.facts()
    if not (facts.stock_bonus or facts.scout_credit):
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
    if abandoned:
        _take_out(empire, abandoned)
    spend(player, colour)
    player.abandoning = player.arranged = ()
    credits = 0
    if pay := _bonuses(player, "scout").get(colour, 0):
        player.scout_paid, credits = True, empire.earn(pay)
    player.did("scouted", abandoned=len(abandoned), drawn=len(empire.hand), credits=credits)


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
        stack = empire.parts.stack_of[square]
        if square in empire.stacks[stack]:
            empire.stacks[stack] = without(empire.stacks[stack], square)


def _put(empire: Empire, square: str, on_top: bool) -> None:
    stack = empire.parts.stack_of[square]
    empire.stacks[stack] = (square, *empire.stacks[stack]) if on_top else (*empire.stacks[stack], square)
