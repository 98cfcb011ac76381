"""Why a move is not legal, from what its player can see."""

from collections.abc import Sequence

from engines.circadians.components.parts import PLACES
from engines.circadians.rules import launches, turns
from engines.circadians.rules.obstacles import LaunchObstacle, obstacle
from engines.circadians.state import Board, Screen
from engines.core import Move
from engines.core.i18n import N_, NP_, _, ngettext
from engines.core.moves import verbs_of
from engines.core.words.phrases import any_of, commas, quoted

NEEDS = {
    "keep": NP_("what you can do now", "keep an item from your pack"),
    "leader": NP_("what you can do now", "choose your leader"),
    "garage": NP_("what you can do now", "put a die in a garage"),
    "farm": NP_("what you can do now", "put a die on a farm"),
    "confirm": NP_("what you can do now", "confirm your plan"),
    "send": NP_("what you can do now", "send your die to a place"),
    "skip": NP_("what you can do now", "skip"),
    "stop": NP_("what you can do now", "stop"),
    "trade": NP_("what you can do now", "trade"),
    "done": NP_("what you can do now", "finish trading"),
    "take": NP_("what you can do now", "take a tile"),
    "scrap": NP_("what you can do now", "scrap a tile"),
    "step": NP_("what you can do now", "move your harvester"),
    "play": NP_("what you can do now", "play an item"),
    "discard": NP_("what you can do now", "discard"),
    "advance": NP_("what you can do now", "choose an advancement"),
    "suffer": NP_("what you can do now", "choose a setback"),
    "clan": NP_("what you can do now", "use the clan's ability"),
    "decline": NP_("what you can do now", "decline"),
}
WRONG = {
    "keep": N_("That item is not in your pack."),
    "leader": N_("That is not one of the leaders dealt to you."),
    "garage": N_("You have no such die left to assign."),
    "farm": N_("Name a die that you have not assigned yet, and a free farm or the booster."),
    "trade": N_("The Market has no such trade, or you cannot pay for it."),
    "take": N_("Name a face-up tile of the kind that you are taking, and for an upgrade an empty garage."),
    "scrap": N_("Name a tile of your own, of the kind that you must lose."),
    "step": N_(
        "Your harvester cannot go that way: it must stay on the map, and a cache holds only one (CF-44)."
    ),
    "play": N_("That item is not in your hand, or you cannot pay for it."),
    "discard": N_("That item is not in your hand."),
    "advance": N_("That is not a free advancement slot."),
    "suffer": N_("Choose a free setback slot, and one that you can pay in full if there is any (CF-57)."),
}
OBSTACLES = {
    LaunchObstacle.FEE: N_("You cannot pay the garage's fee."),
    LaunchObstacle.BOTH_FEES: N_("You cannot pay both garages' fees."),
    LaunchObstacle.CLOSED: N_("Closed this round."),
    LaunchObstacle.FULL: N_("No free space."),
    LaunchObstacle.NO_SPACE_FOR_VALUE: N_("No free space for this value."),
    LaunchObstacle.PRICE: N_("You cannot pay there."),
    LaunchObstacle.PRICE_OF_SPACES: N_("You cannot pay for any open space."),
    LaunchObstacle.PRICE_OF_ITEMS: N_("You cannot pay for an item in your hand."),
    LaunchObstacle.NO_ITEM: N_("You have no item in hand."),
    LaunchObstacle.CAME_FROM_THERE: N_("A die cannot return to Headquarters."),
    LaunchObstacle.NO_PAIR: N_("It takes two equal dice from neighbouring garages."),
    LaunchObstacle.HARVESTER_STUCK: N_("Your harvester cannot move any more."),
    LaunchObstacle.WAY_BARRED: N_("Your harvester cannot go that way."),
    LaunchObstacle.NO_ROOM_FOR_FARM: N_("Your base has no room for another farm."),
    LaunchObstacle.NO_ROOM_FOR_UPGRADE: N_("Your base has no room for another upgrade."),
    LaunchObstacle.NO_TILE: N_("No tile is left."),
    LaunchObstacle.NOTHING_TO_GAIN: N_("There is nothing left for you to gain."),
    LaunchObstacle.NO_SPARE_DICE: N_("Your reserve of dice is empty."),
}


def why(board: Board, screen: Screen, legal: Sequence[Move], move: Move) -> str:
    """The reason for refusing a move that is not among the legal ones."""
    verbs = verbs_of(legal)
    if move.verb == "send" and ("skip" in verbs or "stop" in verbs):
        return _why_not_sent(board, screen, move.subject)
    if move.verb in verbs:
        return WRONG[move.verb]() if move.verb in WRONG else _("Type “{verb}” alone.", verb=move.verb)
    if move.verb == "confirm" and screen.roll:
        return _("Every rolled die must be in a garage or on a farm first (CF-24).")
    if move.verb == "garage" and screen.roll:
        return _("Your garages are full.")
    if move.verb in ("garage", "farm") and "confirm" in verbs:
        return _("That is more dice than you have left to assign.")
    if move.verb == "trade" and screen.market:
        most = turns.market_launch(board, screen).value
        if len(screen.trades) == most:
            return ngettext(
                "Your {count} allows only {count} trade (CF-37).",
                "Your {count} allows only {count} trades (CF-37).",
                most,
            )
        return WRONG["trade"]()
    if move == turns.DONE and screen.market:
        return _("Make at least one trade first (CF-37), or undo to send the die elsewhere.")
    return _("You cannot do that now. You can {actions}.", actions=any_of(NEEDS[verb]() for verb in verbs))


def _why_not_sent(board: Board, screen: Screen, place: str) -> str:
    if place not in PLACES:
        return _("Name a place: {places}.", places=commas(map(quoted, PLACES)))
    if not launches.launches(board, screen.hand, place):
        return OBSTACLES[obstacle(board, screen.hand, place)]()
    return _("Your die can go there, but not with that choice or value: check the price and the free spaces.")
