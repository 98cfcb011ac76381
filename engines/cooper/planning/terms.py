"""The facts on which a queued move is agreed. Plans store them, so their shapes are a stored format."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from engines.cooper.components.effects import Effect
from engines.cooper.rules import land, prices, purchases, scoring, tiles, voyages, workers
from engines.cooper.rules.voyages import Encounter
from engines.cooper.state import CooperDraft, Names
from engines.cooper.view import CooperView
from engines.core import Facts, Move, Terms

Purpose = Literal["feed", "trade", "purchase"]
PURPOSES: dict[str, Purpose] = {"feed": "feed", "trade": "trade"}  # by deed


class AsTypedDeal(Facts):
    """A move whose notation says all that it does."""

    kind: Literal["as_typed"] = "as_typed"


class EndTurnDeal(Facts):
    """A “done” that ends a worker turn, and not an income or a clean-up."""

    kind: Literal["end_turn"] = "end_turn"


class WorkerDeal(Facts):
    """Placing a worker. It leaves out what could be afforded there, which a fee received would change."""

    kind: Literal["worker"] = "worker"
    has_square_worker: bool
    fee_due: bool
    takes_cooper: bool


class TileDeal(Facts):
    """Laying a single or double tile."""

    kind: Literal["tile"] = "tile"
    hexes: Names
    landscapes: Names
    cubes: Names
    level: int
    shim_steps: int | None = None  # for raising the lower hex, if one is lower


class IsletDeal(Facts):
    """Laying an islet."""

    kind: Literal["islet"] = "islet"
    islet: str
    sea: str
    hex: str


class CubeDeal(Facts):
    """Paying as a fee, storing or gaining the cube on the hex that the move names."""

    kind: Literal["cube"] = "cube"
    resource: str
    level: int


class PriceDeal(Facts):
    """Choosing a building, a statue or a cargo ship."""

    kind: Literal["price"] = "price"
    cost: tuple[tuple[str, int], ...]
    discount: int
    helm: int


class SpentGoods(Facts):
    """One part of a payment: the cube on a hex, or stored items of one kind."""

    item: str
    value: int
    hex: str | None = None


class PaymentDeal(Facts):
    """Completing a payment."""

    kind: Literal["payment"] = "payment"
    purpose: Purpose
    spent: tuple[SpentGoods, ...]
    sites: Names  # where the player can then build


class VoyageDeal(Facts):
    """Giving helm points to a ship."""

    kind: Literal["voyage"] = "voyage"
    anchors_lifted: int
    encounters: tuple[Encounter, ...]


class OptionDeal(Facts):
    """Taking one option of a choice."""

    kind: Literal["option"] = "option"
    effects: tuple[Effect, ...]


class RoyalOrderDeal(Facts):
    """Sending a worker to a royal order."""

    kind: Literal["royal_order"] = "royal_order"
    progress: int


Deal = (
    AsTypedDeal
    | EndTurnDeal
    | WorkerDeal
    | TileDeal
    | IsletDeal
    | CubeDeal
    | PriceDeal
    | PaymentDeal
    | VoyageDeal
    | OptionDeal
    | RoyalOrderDeal
)


class CooperTerms(Terms):
    """No move counts on anything but its own price and result, so there is no setting."""

    deal: Annotated[Deal, Field(discriminator="kind")] | None = None
    setting: None = None


def deal_of(view: CooperView, move: Move) -> Deal | None:
    """The facts of a legal move, or None for a step that a later one sums up."""
    table, parts, player, draft = view.table, view.table.parts, view.player, view.draft
    task, name = player.tasks[0], move.subject
    if move.verb in ("spend", "discount", "feed", "trade"):
        return None
    if (draft.deed if draft else move.verb) in tiles.VERBS:
        return _tile(view, tiles.extended(parts, player, draft, move))
    if purchase := purchases.chosen_by(parts, draft, move):
        bill, helm = purchases.bill(table, view.me, purchase), prices.helm_earned(parts, player, purchase)
        return PriceDeal(cost=tuple(bill.cost.items()), discount=bill.discount, helm=helm)
    match move.verb:
        case "work":
            space = (name, str(move.args[1]))
            return WorkerDeal(
                has_square_worker=player.workers[1] > 0,
                fee_due=workers.creditor(table, view.me, space) is not None,
                takes_cooper=workers.takes_cooper(table, space),
            )
        case "pay" if draft and draft.deed != "ready":
            return _payment(view, draft)
        case "fee" | "store" if name in player.cubes:
            return CubeDeal(resource=player.cubes[name], level=player.levels[name])
        case "gain" if task.op == "choice":
            return OptionDeal(effects=task.options[int(name) - 1])
        case "gain" if task.op == "refill":
            return CubeDeal(resource=name, level=player.levels[str(move.args[1])])
        case "sail":
            lifted, encounters = voyages.forecast(table, view.me, int(name) - 1)
            return VoyageDeal(anchors_lifted=lifted, encounters=encounters)
        case "reward" if len(move.args) > 1:
            return RoyalOrderDeal(
                progress=scoring.metric(parts, player, parts.orders[str(move.args[1])].metric)
            )
        case "done" if task.op == "end":
            return EndTurnDeal()
    return AsTypedDeal()


def _tile(view: CooperView, draft: CooperDraft) -> TileDeal | IsletDeal | None:
    parts, player = view.table.parts, view.player
    if tiles.steps(parts, player, draft):
        return None
    if draft.deed == "islet":
        return IsletDeal(islet=draft.subject, sea=draft.sea, hex=draft.hexes[0])
    return TileDeal(
        hexes=draft.hexes,
        landscapes=draft.lands,
        cubes=draft.cubes,
        level=land.level_over(player, draft.hexes),
        shim_steps=land.shim_price(parts, player) if land.needs_shim(player, draft.hexes) else None,
    )


def _payment(view: CooperView, draft: CooperDraft) -> PaymentDeal:
    player, spent = view.player, []
    sources = purchases.bill(view.table, view.me, draft).items(purchases.so_far(draft))
    for source, times in Counter(sources).items():
        if source in player.cubes:
            spent.append(SpentGoods(item=player.cubes[source], value=player.levels[source], hex=source))
        else:
            spent.append(SpentGoods(item=source, value=times))
    return PaymentDeal(
        purpose=PURPOSES.get(draft.deed, "purchase"),
        spent=tuple(spent),
        sites=tuple(purchases.sites(view.table, view.me, draft, draft.spent)),
    )
