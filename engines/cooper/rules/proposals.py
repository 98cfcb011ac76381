"""Runs of moves that are proposed to a player. They are tried out on a state that the player has imagined."""

from collections.abc import Iterator

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import anytime, flow, holdings, payments, prices, purchases, tasks
from engines.cooper.rules.payments import PAY, Bill
from engines.cooper.state import CooperDraft, CooperState
from engines.core import Move

MOST_TRADES = 3


def payment(state: CooperState, seat: int) -> list[Move]:
    """The rest of the payment that the seat's draft has reached."""
    draft = state.drafts[seat]
    assert draft
    so_far = purchases.so_far(draft)
    return payments.moves_for(purchases.bill(state.table, seat, draft).proposal(so_far), so_far)


def clean_up(state: CooperState, seat: int) -> list[Move]:
    """The moves that feed, reactivate and store the market, up to the player's first real choice."""
    trial, moves = state.copy(), list[Move]()
    parts, player = trial.table.parts, trial.table.players[seat]

    def make(*steps: Move) -> None:
        for move in steps:
            flow.make(trial, seat, move)
            moves.append(move)

    def store(kind: str, most: int) -> None:
        for _ in range(most):
            if player.round == began and Move("store", (kind,)) in anytime.moves(parts, player, "store"):
                make(Move("store", (kind,)))

    began = player.round
    if player.tasks[0].op == "feed":
        store("food", prices.food_due(parts, player) - holdings.worth(player, "food"))
        make(tasks.FEED)
        make(*payment(trial, seat))
    if player.tasks[0].op == "ready":
        store("coin", len(player.used) * parts.constants.reactivation_coins)
        # Cards first: they do more than lids.
        for piece in sorted(player.used, key=lambda piece: piece in parts.crates):
            if flow.is_legal(trial, seat, Move("ready", (piece,))):
                make(Move("ready", (piece,)))
        if trial.drafts[seat]:  # without coins the choice stays open, since a trade could bring some
            make(PAY)
    for kind in "gold", "coin", "cloth", "stone", "wood", "food":
        store(kind, player.market.count(kind))
    return moves


def trades_for(state: CooperState, seat: int, draft: CooperDraft) -> list[Move]:
    """The stores and trades that bring the draft's subject within reach, or none if it cannot be."""
    trial, moves = state, list[Move]()  # only copies of it are played on
    for _ in range(2 * MOST_TRADES):
        short = purchases.bill(trial.table, seat, draft).short()
        if not 0 < short <= MOST_TRADES + len(trial.table.players[seat].market):
            break
        for run in _nearer(trial, seat, draft):
            after = trial.copy()
            if _played(after, seat, run) and purchases.bill(after.table, seat, draft).short() < short:
                trial, moves = after, moves + run
                break
        else:
            return []
    return moves if purchases.bill(trial.table, seat, draft).payable() else []


def _played(state: CooperState, seat: int, run: list[Move]) -> bool:
    return all(flow.is_legal(state, seat, move) and flow.make(state, seat, move).undoable for move in run)


def _nearer(state: CooperState, seat: int, draft: CooperDraft) -> Iterator[list[Move]]:
    """Runs that might each add one missing item, the cheapest first."""
    parts, player = state.table.parts, state.table.players[seat]
    bill = purchases.bill(state.table, seat, draft)
    cost = bill.cost
    missing = [kind for kind in ITEMS if holdings.worth(player, kind) < cost.get(kind, 0)]
    yield from ([Move("store", (kind,))] for kind in missing if kind in player.market)
    # Only what the cost can do without is traded away.
    spare = player.copy()
    held = {kind: min(amount, holdings.worth(player, kind)) for kind, amount in cost.items()}
    gaps = sum(cost[kind] - held[kind] for kind in cost if kind != "coin")
    kept = Bill(player, held, max(0, bill.discount - gaps))
    for source in kept.items(kept.proposal()):
        holdings.give_up(spare, source)
    bills = {name: Bill(spare, trade.cost) for name, trade in parts.trades.items()}
    offers = {name: bill.proposal() for name, bill in bills.items() if bill.payable()}
    for name in sorted(
        offers, key=lambda name: bills[name].waste(offers[name]) + sum(bills[name].cost.values())
    ):
        for kind in missing:
            yield [
                Move("trade", (name,)),
                *payments.moves_for(offers[name], payments.UNBEGUN),
                Move("gain", (kind,)),
            ]
