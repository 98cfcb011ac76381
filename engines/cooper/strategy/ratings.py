"""How a computer player rates its moves: a step is worth the best whole move that it begins."""

from collections.abc import Iterator, Sequence
from itertools import chain

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import (
    anytime,
    land,
    payments,
    placements,
    purchases,
    tasks,
    upkeep,
    voyages,
    workers,
)
from engines.cooper.rules.payments import PAY, Bill, CooperPayment
from engines.cooper.rules.placements import Placement
from engines.cooper.state import CooperDraft, CooperState, Islet
from engines.cooper.strategy.appraisal import CooperAppraisal
from engines.core import Move

Rated = Iterator[tuple[Move, float]]
FIRST = 50.0  # an anytime action that pays comes before whatever was asked
POOR = -50.0


def rate(state: CooperState, seat: int, moves: Sequence[Move]) -> list[float]:
    appraisal, draft, ratings = CooperAppraisal(state.table, seat), state.drafts[seat], dict[Move, float]()
    if draft:
        rated = _steps(appraisal, draft, moves)
    else:
        rated = chain(answers(appraisal, moves), _anytime(appraisal, moves))
    for move, worth in rated:
        ratings[move] = max(worth, ratings.get(move, worth))
    return [ratings.get(move, POOR) for move in moves]


def answers(appraisal: CooperAppraisal, moves: Sequence[Move]) -> Rated:
    """Rates the answers to the player's next task."""
    parts, player, task = appraisal.parts, appraisal.player, appraisal.player.tasks[0]
    if task.op in ("double", "place_double"):
        keep = appraisal.held_tile(len(player.hand) - 1)
        for placement in placements.doubles(parts, player):
            first = (
                Move("store", placement.stores[:1]) if placement.stores else Move("lay", placement.hexes[:1])
            )
            yield first, appraisal.placement(placement) - keep
    for move in moves:
        name = move.subject
        match move.verb:
            case "work":
                yield move, _work(appraisal, (name, str(move.args[1])))
            case "islet":
                yield move, max(islet_worth(appraisal, name, *pair) for pair in land.shores(parts, player))
            case "gain" if task.op == "gain":
                yield move, appraisal.change([(name, task.n)])
            case "gain" if task.op == "choice":
                yield move, appraisal.effects(task.options[int(name) - 1])
            case "gain" if task.op == "refill":
                yield move, appraisal.change([(name, player.levels[str(move.args[1])])])
            case "sail" if task.op == "helm":
                yield move, _voyage(appraisal, int(name) - 1, task.n)
            case "fee" | "anchor":
                yield move, fee_worth(appraisal, move)
            case "build":
                yield (
                    move,
                    deed_worth(appraisal, CooperDraft("ruin_work", subject=name))
                    + appraisal.weights.turn * appraisal.future / 2,
                )
            case "clear":
                yield move, 1
            case "keep":
                yield move, appraisal.card(name)
            case "reward":
                yield move, appraisal.reward(*map(str, move.args))
            case "collect":
                yield move, 9 if move == tasks.ALL else appraisal.rough(upkeep.income_of(parts, name))
            case "ready":
                yield move, _readying(appraisal, name)
            case "gain" | "skip" | "done" | "feed":
                yield move, 0


def _anytime(appraisal: CooperAppraisal, moves: Sequence[Move]) -> Rated:
    """Rates the anytime actions that are worth taking first."""
    parts, player, op = appraisal.parts, appraisal.player, appraisal.player.tasks[0].op
    for move in moves:
        if move.verb == "store" and move.args[0] in player.market:
            yield move, FIRST + appraisal.change([(move.subject, 1)])
    if op not in ("work", "feed", "close", "steps", "statue"):
        return
    found: list[tuple[Move, float]] = []
    # Steps that are about to be lost are free.
    step = appraisal.step / (3 if op == "steps" else 1)
    for placement in placements.singles(parts, player):
        first = Move("store" if placement.stores else "single", placement.hexes)
        found.append((first, appraisal.placement(placement) - parts.single_price(placement.level) * step))
    for move in moves:
        name = move.subject
        if move.verb == "trade":
            found.append((move, trade_worth(appraisal, name)[0] - 0.05))
        elif move.verb == "use":
            found.append((move, use_worth(appraisal, name)))
    yield from ((move, FIRST + worth) for move, worth in found if worth > 0)


def use_worth(appraisal: CooperAppraisal, name: str) -> float:
    """The worth of using a crate or a card now, rather than later in the round."""
    parts = appraisal.parts
    piece = parts.crates.get(name) or parts.cards[name]
    bill = Bill(appraisal.player, parts.cards[name].cost if name in parts.cards else {})
    worth = appraisal.effects(piece.effects) + appraisal.spending(bill.items(bill.proposal()))
    return worth - (0.25 if appraisal.turns_now > 1 else 0.01)


def _steps(appraisal: CooperAppraisal, draft: CooperDraft, moves: Sequence[Move]) -> Rated:
    """Rates the next steps of a draft."""
    parts, player, verb = appraisal.parts, appraisal.player, moves[0].verb
    if draft.deed in ("lay", "single"):
        find = placements.doubles if draft.deed == "lay" else placements.singles
        found = find(parts, player, storing=False)
        begun = [
            each for placement in found for each in (placement, placement.reversed()) if _begins(draft, each)
        ]
        for placement in begun:
            if draft.lands:
                step = Move("gain", (placement.cubes[len(draft.cubes)],))
            else:
                step = next(
                    move for move in placement.moves(parts, player)[len(draft.hexes) :] if move in moves
                )
            yield step, appraisal.placement(placement)
    elif verb == "islet":
        yield from ((move, islet_worth(appraisal, draft.subject, *map(str, move.args))) for move in moves)
    elif draft.deed == "ready":
        yield from ((move, 0 if move == PAY else _readying(appraisal, move.subject)) for move in moves)
    elif verb in ("fee", "anchor"):
        yield from (
            (move, fee_worth(appraisal, move) + _best_deed(appraisal, draft._replace(fee=move)))
            for move in moves
        )
    elif verb in ("pay", "spend", "discount"):
        bill, so_far = purchases.bill(appraisal.table, appraisal.seat, draft), purchases.so_far(draft)
        whole = (
            trade_worth(appraisal, draft.subject, so_far)[1]
            if draft.deed == "trade"
            else bill.proposal(so_far)
        )
        yield payments.moves_for(whole, so_far)[0], 1
    elif draft.paid:  # the site that leaves its neighbours the most use
        for move in moves:
            spot = move.subject
            yield (
                move,
                -sum(player.levels.get(other) == player.levels[spot] for other in parts.land[spot].land),
            )
    elif draft.space:
        yield from ((move, deed_worth(appraisal, draft._replace(subject=move.subject))) for move in moves)


def _begins(draft: CooperDraft, placement: Placement) -> bool:
    pairs = (draft.hexes, placement.hexes), (draft.lands, placement.lands), (draft.cubes, placement.cubes)
    return all(whole[: len(part)] == part for part, whole in pairs)


def _work(appraisal: CooperAppraisal, space: tuple[str, str]) -> float:
    table, worth = appraisal.table, appraisal.effects(appraisal.parts.actions[space])
    if workers.creditor(table, appraisal.seat, space) is not None:
        worth += max(fee_worth(appraisal, fee) for fee in voyages.fees(appraisal.player))
    return (
        worth + _best_deed(appraisal, purchases.begun_at(table, space))
        if space in appraisal.parts.deeds
        else worth
    )


def _best_deed(appraisal: CooperAppraisal, draft: CooperDraft) -> float:
    names = (move.subject for move in purchases.subjects(appraisal.table, appraisal.seat, draft))
    return max((deed_worth(appraisal, draft._replace(subject=name)) for name in names), default=POOR / 2)


def deed_worth(appraisal: CooperAppraisal, draft: CooperDraft) -> float:
    parts, player, weights = appraisal.parts, appraisal.player, appraisal.weights
    if draft.subject in parts.land:  # clearing, and then a statue if it can be paid for
        statue = CooperDraft("ruin_work", fee=draft.fee, subject="statue")
        then = (
            deed_worth(appraisal, statue)
            if purchases.bill(appraisal.table, appraisal.seat, statue).payable()
            else 0
        )
        opened = sum(other in player.ruins for other in parts.land[draft.subject].land) * 0.01
        return (
            max(0, then)
            + weights.workshop * appraisal.future * (0.3 if then > 0 else 0.2**player.workshop / 2)
            + opened
        )
    bill = purchases.bill(appraisal.table, appraisal.seat, draft)
    spent = bill.items(bill.proposal())
    incomes = parts.deeds[draft.space].incomes if draft.space else 1
    worth = appraisal.benefit(draft.deed, draft.subject, incomes) + appraisal.spending(spent)
    if draft.deed == "build_boat":  # its first income comes now, when more is known of its use
        income = parts.boats[draft.subject].effects
        worth += appraisal.effects(income) - appraisal.rough(income)
    for site in purchases.sites(appraisal.table, appraisal.seat, draft, spent)[:1]:
        level = player.levels[site]
        worth += appraisal.progress("built_levels", level) - weights.site * level * appraisal.future
    return worth


def fee_worth(appraisal: CooperAppraisal, move: Move) -> float:
    if move.verb == "fee":
        return appraisal.spending((move.subject,)) - 0.1
    ship = int(move.args[0]) - 1
    return -appraisal.helm - 0.01 * (_voyage(appraisal, ship, 3) - appraisal.player.anchors[ship])


def trade_worth(
    appraisal: CooperAppraisal, name: str, so_far: CooperPayment = payments.UNBEGUN
) -> tuple[float, CooperPayment]:
    """The worth of a trade, and the payment that suits its best gain."""
    trade, player = appraisal.parts.trades[name], appraisal.player
    bill = Bill(player, trade.cost)
    dearness = {kind: -appraisal.change([(kind, -1)]) for kind in ITEMS}
    whole = bill.proposal(so_far, lambda source: dearness[player.cubes.get(source, source)])
    spent = bill.items(whole)
    paid = [(player.cubes.get(source, source), -bill.value(source)) for source in spent]
    fits = appraisal.room > 0 or any(source not in player.cubes for source in spent)
    gains = [
        (kind, effect.n if fits else 0)
        for effect in trade.effects
        if effect.op == "gain"
        for kind in effect.of
    ]
    best = max((appraisal.change([*paid, gain]) for gain in gains), default=POOR)
    return best + appraisal.spending(spent) - appraisal.change(
        paid
    ) - appraisal.weights.room * appraisal.future, whole


def _voyage(appraisal: CooperAppraisal, ship: int, points: int) -> float:
    table, player, worth = appraisal.table, appraisal.player, 0.0
    ahead = voyages.voyage(table, appraisal.seat, ship, points + 2 if appraisal.turns else points)
    sailed = max(0, points - player.anchors[ship])
    for at, (islet, stop) in enumerate(ahead):
        gain = appraisal.rough(appraisal.parts.islets[islet].effects) if islet else 0
        # At a rival's harbour the fee takes about as much as the logbook gives.
        if stop.kind != "sandbank" and not voyages.owes_harbour(table, appraisal.seat, stop):
            gain += appraisal.prices[0]
        worth += gain * (1 if at < sailed else 0.3)
    nearer = min(player.distances[ship] + sailed, player.distances[1 - ship]) - min(player.distances)
    return worth + appraisal.progress("shorter_voyage", nearer) + 0.02 * nearer


def islet_worth(appraisal: CooperAppraisal, name: str, sea: str, spot: str) -> float:
    islet, table = appraisal.parts.islets[name], appraisal.table
    cube = appraisal.parts.landscapes[islet.landscape].resource
    worth = appraisal.placement(Placement((spot,), (islet.landscape,), (cube,), 1)) + appraisal.effects(
        islet.effects
    )
    after = table.copy()
    after.players[appraisal.seat].islets = {sea: Islet("?", spot, 0)}
    for ship in 0, 1:
        ahead = [leg.islet for leg in voyages.voyage(after, appraisal.seat, ship, 6)]
        if "?" in ahead:
            worth += appraisal.rough(islet.effects) * 0.9 ** ahead.index("?")
    return worth


def _readying(appraisal: CooperAppraisal, piece: str) -> float:
    """The worth of reactivating a lid or a card."""
    card = appraisal.parts.cards.get(piece)
    worth = appraisal.rough((card or appraisal.parts.crates[piece]).effects)
    if card and not appraisal.rounds and anytime.gives_helm_points(card):
        return POOR
    return worth - appraisal.prices[0] * sum(card.cost.values() if card else ()) - appraisal.prices[-1]
