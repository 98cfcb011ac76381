"""What a move costs and gives, as facts. Queued moves are stored with them, so they are a stored format.

They hold only what the components and the move's notation do not tell. Amounts are in the order of a bundle.
"""

from typing import Annotated, Literal

from pydantic import Field

from engines.circadians.components.goods import NOTHING
from engines.circadians.rules import negotiation, planet, preview, supply, tasks
from engines.circadians.rules.launches import Launch
from engines.circadians.state import Board
from engines.circadians.view import CircadiansView
from engines.core import Facts, Move, Terms
from engines.core.counts import Counts


class PrintedDeal(Facts):
    """A move whose price and result are printed on the components."""

    kind: Literal["printed"] = "printed"


class GarageDeal(Facts):
    """A die goes into the next garage."""

    kind: Literal["garage"] = "garage"
    garage: int  # from 1


class FarmDeal(Facts):
    """A die goes onto a farm."""

    kind: Literal["farm"] = "farm"
    tile: str = ""  # none for a printed farm or the booster


class HexDeal(Facts):
    """What a harvester finds on a hex."""

    kind: Literal["hex"] = "hex"
    cache_points: tuple[int, ...] = ()  # all that a cache there can be worth
    bonus: Counts = NOTHING
    crop: Counts = NOTHING


class IncidentDeal(Facts):
    """An advancement or a setback."""

    kind: Literal["incident"] = "incident"
    possible: bool = True
    goods: Counts = NOTHING  # what is gained, or as much as is lost if the whole loss is not possible


class VisitReward(Facts):
    """What a card gives for a visit."""

    card: str
    goods: Counts


class LaunchDeal(Facts):
    """A die is sent to a place."""

    kind: Literal["launch"] = "launch"
    die: int  # as it was rolled
    fee: int
    price: Counts
    gain: Counts = NOTHING  # from the location or the Depository's row
    last_round: bool = False  # so the dice that it buys will not be rolled
    dice_over_limit: int = 0
    hex: HexDeal | None = None  # where it steers the harvester
    advancement: bool = False
    setbacks: tuple[str, ...] = ()  # "pair" and "sum"
    rewards: tuple[VisitReward, ...] = ()


Deal = PrintedDeal | GarageDeal | FarmDeal | HexDeal | IncidentDeal | LaunchDeal


class CircadiansTerms(Terms):
    """A move counts on nothing but its own deal."""

    deal: Annotated[Deal, Field(discriminator="kind")] | None = None
    setting: None = None


def deal_of(view: CircadiansView, move: Move, launch: Launch | None) -> Deal:
    """The deal of a legal move. `launch` is what the move does, if it sends a die."""
    board = view.board
    if launch:
        return launch_deal(view, launch)
    match move.verb:
        case "garage":
            return GarageDeal(garage=len(view.screen.garages) + 1)
        case "farm":
            tile = view.base.farms[board.parts.plot_at[move.args[1]]]
            return FarmDeal(tile=board.parts.first_copy[tile] if tile else "")
        case "step":
            return hex_deal(board, planet.destination(board, view.base.hex, int(move.subject)))
        case "advance" | "suffer":
            return _incident_deal(view, move)
    return PrintedDeal()


def hex_deal(board: Board, spot: str) -> HexDeal:
    bonus, crop = planet.bonus_on(board, spot), planet.yield_of(board, spot)
    return HexDeal(cache_points=planet.cache_worths(board, spot), bonus=bonus, crop=crop)


def launch_deal(view: CircadiansView, launch: Launch) -> LaunchDeal:
    board, parts = view.board, view.board.parts
    effect, option = preview.own_effect(board, launch), preview.option_effect(board, launch)
    gain = supply.available(board, view.me, effect.get) if effect and effect.op == "gain" else NOTHING
    last_round, dice_over_limit = False, 0
    if option and option.op == "gain" and option.get.die:
        last_round = board.round == parts.figures.rounds
        if not last_round:
            dice_over_limit = max(0, view.base.dice + option.get.die - parts.figures.dice_limit)
    reached = None
    if preview.steers(option):
        reached = hex_deal(board, planet.destination(board, view.base.hex, launch.value))
    advancement, markers = False, []
    if launch.place == "negotiation":
        advancement = negotiation.is_first(board, launch.value)
        markers = negotiation.setbacks(board, parts.spaces[board.size][launch.spot].track, launch.value)
    return LaunchDeal(
        die=launch.pad.rolled[0],
        fee=launch.pad.fee,
        price=launch.price,
        gain=gain,
        last_round=last_round,
        dice_over_limit=dice_over_limit,
        hex=reached,
        advancement=advancement,
        setbacks=tuple(negotiation.cause(marker)[1] for marker in markers),
        rewards=tuple(
            VisitReward(card=parts.first_copy[card], goods=reward)
            for card, reward in preview.visit_rewards(board, view.me, launch)
        ),
    )


def _incident_deal(view: CircadiansView, move: Move) -> IncidentDeal:
    board, base = view.board, view.base
    effect = board.parts.incidents[move.subject].effect
    possible = tasks.possible(board, view.me, effect)
    goods: Counts = NOTHING
    if effect.op == "gain" and (possible or move.verb == "advance"):
        goods = supply.available(board, view.me, effect.get)
    elif effect.op == "lose" and not possible and move.verb == "suffer":
        goods = tuple(map(min, (*base.stock, base.dice, base.cards), effect.what))
    return IncidentDeal(possible=possible, goods=goods)
