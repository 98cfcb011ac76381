"""Manage (RG-45 to RG-48, RG-69), and in its place at set-up the choice of start tiles (RG-11)."""

from engines.core import Move
from engines.core.counts import changed, kinds, minus, plus
from engines.core.moves import cached_move
from engines.galaxy.components.dice import (
    COLOUR,
    COLOURS,
    NO_DICE,
    ONE_DIE,
    Dice,
    coloured_first,
    counted,
    listed,
)
from engines.galaxy.rules.bag import Draw
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps import places
from engines.galaxy.state import GalaxyPlayer

ROLL = Move("roll")
NO_PILES = [NO_DICE, NO_DICE]
RECRUITS = tuple(Move("recruit", (colour,)) for colour in COLOURS)


def moves(player: GalaxyPlayer) -> list[Move]:
    empire = player.empire
    if empire.hand:
        return [Move("start", (tile,)) for tile in empire.hand]
    due = owed(empire)
    found = [ROLL] if due or empire.cup != NO_DICE else []
    if due:
        for colour in kinds(empire.citizens):
            found.append(RECRUITS[colour])
    for colour, place in places.recallable(empire):
        found.append(cached_move("recall", COLOURS[colour], place))
    return found


def allows(player: GalaxyPlayer, move: Move) -> bool:
    """Whether the move is among `moves`. The usual ones are told without listing any."""
    empire = player.empire
    if not empire.hand:
        if move == ROLL:
            return empire.cup != NO_DICE or owed(empire) > 0
        if move.verb == "recruit":
            return move in RECRUITS and empire.credits > 0 and empire.citizens[RECRUITS.index(move)] > 0
        if move.verb == "recall" and len(move.args) == 2:
            return (COLOUR.get(move.args[0]), move.args[1]) in places.recallable(empire)
    return move in moves(player)


def play(player: GalaxyPlayer, move: Move, draw: Draw) -> None:
    empire = player.empire
    match move.verb:
        case "start":
            (other,) = (tile for tile in empire.hand if tile != move.args[0])
            empire.stacks, empire.hand = [(move.subject,), (empire.parts.reverse[other],)], ()
            player.did("started", squares=[*empire.stacks[0], *empire.stacks[1]])
            player.wrapping_up = True
        case "recruit":
            _recruit_one(player, COLOUR[move.args[0]])
        case "recall":
            _recall(player, COLOUR[move.args[0]], str(move.args[1]))
        case "roll":
            if owed(empire):
                _recruit(player, proposal(empire))
            player.wrapping_up = True


def advance(player: GalaxyPlayer, draw: Draw) -> bool:
    empire = player.empire
    if empire.hand:
        return False
    if not player.wrapping_up:
        if (due := owed(empire)) and (due == sum(empire.citizens) or len(kinds(empire.citizens)) == 1):
            _recruit(player, proposal(empire))
        if empire.goods or empire.piles != NO_PILES or owed(empire):
            return False
    empire.credits = max(empire.credits, 1)
    return True


def owed(empire: Empire) -> int:
    """How many dice must still be recruited."""
    return min(empire.credits, sum(empire.citizens)) if empire.credits else 0


def proposal(empire: Empire) -> Dice:
    """The dice that are recruited unless the player chooses others."""
    return coloured_first(empire.citizens, owed(empire))


def last_manage(player: GalaxyPlayer) -> None:
    """Recruit and recall as is best for the tie-break and the end bonuses."""
    empire = player.empire
    _recruit(player, counted(listed(empire.citizens)[: owed(empire)]))
    goods_score = any(square.end and square.end.op == "per_good" for square in empire.squares)
    while loose := [die for die in places.recallable(empire) if die[1] in places.PILES or not goods_score]:
        _recall(player, *loose[0])
    empire.credits = max(empire.credits, 1)


def _recruit(player: GalaxyPlayer, dice: Dice) -> None:
    empire = player.empire
    if any(dice):
        empire.citizens, empire.cup = minus(empire.citizens, dice), plus(empire.cup, dice)
        empire.credits -= sum(dice)
        player.did("recruited", dice=list(dice))


def _recruit_one(player: GalaxyPlayer, colour: int) -> None:
    empire = player.empire
    empire.citizens, empire.cup = changed(empire.citizens, colour, -1), changed(empire.cup, colour, 1)
    empire.credits -= 1
    player.did("recruited", dice=list(ONE_DIE[colour]))


def _recall(player: GalaxyPlayer, colour: int, place: str) -> None:
    places.take(player.empire, colour, place)
    player.empire.cup = changed(player.empire.cup, colour, 1)
    player.did("recalled", dice=list(ONE_DIE[colour]))
