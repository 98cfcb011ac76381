"""What keeps the die that is up from going to a place."""

from enum import Enum, auto

from engines.circadians.components.effects import Instant
from engines.circadians.components.goods import ALGAE
from engines.circadians.components.parts import FARM, UPGRADE
from engines.circadians.rules import launches, planet
from engines.circadians.state import Board
from engines.core.counts import holds


class LaunchObstacle(Enum):
    """One reason why a place is not open to a die."""

    FEE = auto()
    BOTH_FEES = auto()
    CLOSED = auto()
    FULL = auto()
    NO_SPACE_FOR_VALUE = auto()
    PRICE = auto()
    PRICE_OF_SPACES = auto()
    PRICE_OF_ITEMS = auto()
    NO_ITEM = auto()
    CAME_FROM_THERE = auto()
    NO_PAIR = auto()
    HARVESTER_STUCK = auto()
    WAY_BARRED = auto()
    NO_ROOM_FOR_FARM = auto()
    NO_ROOM_FOR_UPGRADE = auto()
    NO_TILE = auto()
    NOTHING_TO_GAIN = auto()
    NO_SPARE_DICE = auto()


def obstacle(board: Board, hand: tuple[str, ...], place: str) -> LaunchObstacle:
    """Why the die that is up cannot go to this place, given that it cannot."""
    pad = launches.pad(board)
    values = list(pad.perks.values(place, pad.rolled[0]))
    if pad.left[ALGAE] < 0:
        return LaunchObstacle.FEE
    if place in pad.perks.closed:
        return LaunchObstacle.CLOSED
    if place == "negotiation":
        is_full = len(board.negotiated) == len(board.parts.spaces[board.size])
        return LaunchObstacle.FULL if is_full else LaunchObstacle.PRICE_OF_SPACES
    if place == "depository":
        if not any(launches.free_rows(board, value) for value in values):
            return LaunchObstacle.NO_SPACE_FOR_VALUE
        return LaunchObstacle.PRICE_OF_ITEMS if hand else LaunchObstacle.NO_ITEM
    if place == "hq" and board.early:
        return LaunchObstacle.CAME_FROM_THERE
    if place == "laboratory":
        if not launches.has_pair(board):
            return LaunchObstacle.NO_PAIR
        pad = launches.pad(board, 2)
        values = launches.pair_values(board, pad)
        if not values:
            return LaunchObstacle.NO_PAIR
        if pad.left[ALGAE] < 0:
            return LaunchObstacle.BOTH_FEES
    values = [value for value in values if launches.free_space(board, place, value) is not None]
    if not values:
        return LaunchObstacle.FULL if all(board.placed[place]) else LaunchObstacle.NO_SPACE_FOR_VALUE
    options = [option for option in board.parts.sites[place].options if set(option.values) & set(values)]
    paid = [option.effect for option in options if holds(pad.left, pad.perks.price(place, option.pay))]
    return _against_effect(board, paid[0]) if paid else LaunchObstacle.PRICE


def _against_effect(board: Board, effect: Instant) -> LaunchObstacle:
    """Why an option that the player can pay for cannot be carried out."""
    match effect.op:
        case "move":
            can_move = planet.directions(board, board.turn)
            return LaunchObstacle.WAY_BARRED if can_move else LaunchObstacle.HARVESTER_STUCK
        case "take_farm":
            return LaunchObstacle.NO_ROOM_FOR_FARM if any(board.offer[FARM]) else LaunchObstacle.NO_TILE
        case "take_upgrade":
            return LaunchObstacle.NO_ROOM_FOR_UPGRADE if any(board.offer[UPGRADE]) else LaunchObstacle.NO_TILE
    if board.bases[board.turn].reserve:
        return LaunchObstacle.NOTHING_TO_GAIN
    return LaunchObstacle.NO_SPARE_DICE
