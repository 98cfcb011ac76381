"""Why a move is not legal, from what its player can see."""

from engines.circadians.components.parts import FARM, PLACES, UPGRADE
from engines.circadians.rules import flow, launches, planet, turns
from engines.circadians.rules.goods import ALGAE
from engines.circadians.state import Board, Screen
from engines.core import Move
from engines.core.counts import holds
from engines.core.moves import verbs_of
from engines.core.words.phrases import capital, count, series

NEEDS = {
    "keep": "keep an item from your pack",
    "leader": "choose your leader",
    "garage": "put a die in a garage",
    "farm": "put a die on a farm",
    "confirm": "confirm your plan",
    "send": "send your die to a place",
    "skip": "skip",
    "stop": "stop",
    "trade": "trade",
    "done": "finish trading",
    "take": "take a tile",
    "scrap": "scrap a tile",
    "step": "move your harvester",
    "play": "play an item",
    "discard": "discard",
    "advance": "choose an advancement",
    "suffer": "choose a setback",
    "clan": "use the clan's ability",
    "decline": "decline",
}
WRONG = {
    "keep": "That item is not in your pack.",
    "leader": "That is not one of the leaders dealt to you.",
    "garage": "You have no such die left to assign.",
    "farm": "Name a die that you have not assigned yet, and a free farm or the booster.",
    "trade": "The Market has no such trade, or you cannot pay for it.",
    "take": "Name a face-up tile of the kind that you are taking, and for an upgrade an empty garage.",
    "scrap": "Name a tile of your own, of the kind that you must lose.",
    "step": "Your harvester cannot go that way: it must stay on the map, and a cache holds only one (CF-44).",
    "play": "That item is not in your hand, or you cannot pay for it.",
    "discard": "That item is not in your hand.",
    "advance": "That is not a free advancement slot.",
    "suffer": "Choose a free setback slot, and one that you can pay in full if there is any (CF-57).",
}


def why(board: Board, seat: int, screen: Screen, move: Move) -> str:
    verbs = verbs_of(flow.moves(board, seat, screen))
    if move.verb == "send" and ("skip" in verbs or "stop" in verbs):
        place = move.subject
        if place not in PLACES:
            return f"Name a place: {', '.join(PLACES)}."
        if not launches.launches(board, screen.hand, place):
            return f"{capital(obstacle(board, screen.hand, place))}."
        return (
            "Your die can go there, but not with that choice or value: check the price and the free spaces."
        )
    if move.verb in verbs:
        return WRONG.get(move.verb, f"Type “{move.verb}” alone.")
    if move.verb == "confirm" and screen.roll:
        return "Every rolled die must be in a garage or on a farm first (CF-24)."
    if move.verb == "garage" and screen.roll:
        return "Your garages are full."
    if move.verb in ("garage", "farm") and "confirm" in verbs:
        return "That is more dice than you have left to assign."
    if move.verb == "trade" and screen.market:
        most = turns.market_launch(board, screen).value
        if len(screen.trades) == most:
            return f"Your {most} allows only {count(most, 'trade')} (CF-37)."
        return WRONG["trade"]
    if move == turns.DONE and screen.market:
        return "Make at least one trade first (CF-37), or undo to send the die elsewhere."
    return f"You cannot do that now. You can {series([NEEDS[verb] for verb in verbs], 'or')}."


def obstacle(board: Board, hand: tuple[str, ...], place: str) -> str:
    """Why the die that is up has no way to go to this place."""
    one, base = launches.pad(board), board.bases[board.turn]
    values = list(one.perks.values(place, one.rolled[0]))
    if one.left[ALGAE] < 0:
        return "you cannot pay the garage's fee"
    if place in one.perks.closed:
        return "closed this round"
    if place == "negotiation":
        is_full = len(board.negotiated) == len(board.parts.spaces[board.size])
        return "no free space" if is_full else "you cannot pay for any open space"
    if place == "depository":
        if not any(launches.free_rows(board, value) for value in values):
            return "no free space for this value"
        return "you cannot pay for an item in your hand" if hand else "you have no item in hand"
    if place == "hq" and board.early:
        return "a die cannot return to Headquarters"
    if place == "laboratory":
        if not launches.has_pair(board) or not (
            values := launches.pair_values(board, launches.pad(board, 2))
        ):
            return "it takes two equal dice from neighbouring garages"
        one = launches.pad(board, 2)
        if one.left[ALGAE] < 0:
            return "you cannot pay both garages' fees"
    values = [value for value in values if launches.free_space(board, place, value) is not None]
    if not values:
        return "no free space" if all(board.placed[place]) else "no free space for this value"
    options = [option for option in board.parts.sites[place].options if set(option.values) & set(values)]
    paid = [option.effect for option in options if holds(one.left, one.perks.price(place, option.pay))]
    if not paid:
        return "you cannot pay there"
    if paid[0].op == "move":
        stuck = not planet.directions(board, board.turn)
        return "your harvester cannot move any more" if stuck else "your harvester cannot go that way"
    if paid[0].op in ("take_farm", "take_upgrade"):
        kind = FARM if paid[0].op == "take_farm" else UPGRADE
        return f"your base has no room for another {kind}" if any(board.offer[kind]) else "no tile is left"
    return "there is nothing left for you to gain" if base.reserve else "your reserve of dice is empty"
