"""What `hard` considers: whole moves, such as a purchase with its payment."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engines.cooper.rules import land, payments, placements, purchases, tasks, voyages, workers
from engines.cooper.rules.payments import UNBEGUN, Bill, CooperPayment
from engines.cooper.rules.placements import Placement
from engines.cooper.state import CooperDraft, CooperState
from engines.cooper.strategy import ratings
from engines.cooper.strategy.appraisal import CooperAppraisal
from engines.core import Move
from engines.core.strategy.contract import Candidate, best_candidates, singly

# The most candidates of each kind.
ANSWERS, DOUBLES, SINGLES, TRADES, USES, IN_ONE_PLACE = 18, 10, 4, 3, 3, 3
HOPELESS = 1.2  # an anytime action that is rated this far below nothing is not tried
# The tasks that an anytime action can help with.
HELPED = ("work", "feed", "close", "steps", "statue", "double", "place_double")


def candidates(state: CooperState, seat: int, moves: Sequence[Move]) -> list[Candidate]:
    if state.drafts[seat]:
        return best_candidates(singly(moves, ratings.rate(state, seat, moves)), 3)
    appraisal = CooperAppraisal(state.table, seat)
    stores = [move for move in moves if move.verb == "store" and move.args[0] in appraisal.player.market]
    if stores:
        return best_candidates(
            (Candidate((move,), appraisal.change([(move.subject, 1)])) for move in stores), 2
        )
    answers = _answers(appraisal, moves)
    if appraisal.player.tasks[0].op not in HELPED:
        return answers
    # An anytime action leaves the task to be answered, so it is rated as the best answer and its own worth.
    best = max(each.rating for each in answers)
    extras = [each for each in _anytime(appraisal, moves) if each.rating > -HOPELESS]
    return answers + [Candidate(each.moves, best + each.rating) for each in extras]


def _answers(appraisal: CooperAppraisal, moves: Sequence[Move]) -> list[Candidate]:
    parts, player, op = appraisal.parts, appraisal.player, appraisal.player.tasks[0].op
    skip = [Candidate((tasks.SKIP,), 0)] if tasks.SKIP in moves else []
    if op in ("double", "place_double"):
        keep = appraisal.held_tile(len(player.hand) - 1)
        return _tiles(appraisal, placements.doubles(parts, player), DOUBLES, keep) + skip
    if op in ("islet", "place_islet"):
        shores = [
            (move, pair) for move in moves if move.verb == "islet" for pair in land.shores(parts, player)
        ]
        laid = (
            Candidate((move, Move("islet", pair)), ratings.islet_worth(appraisal, move.subject, *pair))
            for move, pair in shores
        )
        return best_candidates(laid, DOUBLES) + skip
    found, plain = list[Candidate](), list[Move]()
    for move in moves:
        if move.verb == "work" and (space := (move.subject, str(move.args[1]))) in parts.deeds:
            found += _purchases(appraisal, move, purchases.begun_at(appraisal.table, space))
        elif move == purchases.STATUE:
            found += _paid(appraisal, (move,), purchases.STATUE_DRAFT)
        else:
            plain.append(move)
    found += [Candidate((move,), worth) for move, worth in ratings.answers(appraisal, plain)]
    return best_candidates(found, 1 if op == "collect" else ANSWERS)


def _tiles(
    appraisal: CooperAppraisal, found: Iterable[Placement], most: int, cost: float = 0
) -> list[Candidate]:
    """The best placements, with only a few in any one place."""
    parts, player, chosen, places = appraisal.parts, appraisal.player, [], Counter[object]()
    rated = [
        (
            appraisal.placement(each) - (cost if each.hexes[1:] else parts.single_price(each.level) * cost),
            each,
        )
        for each in found
    ]
    for worth, placement in sorted(rated, key=lambda pair: -pair[0]):
        places[placement.hexes] += 1
        if places[placement.hexes] <= IN_ONE_PLACE:
            chosen.append(Candidate(tuple(placement.moves(parts, player)), worth))
            if len(chosen) == most:
                break
    return chosen


def _purchases(appraisal: CooperAppraisal, work: Move, draft: CooperDraft) -> Iterator[Candidate]:
    """Each thing that a worker on this space could do, with the lightest fee that allows it."""
    table, seat, fees = appraisal.table, appraisal.seat, list[tuple[float, Move | None]]([(0, None)])
    assert draft.space
    if workers.creditor(table, seat, draft.space) is not None:
        fees = [(ratings.fee_worth(appraisal, fee), fee) for fee in voyages.fees(appraisal.player)]
    extra, seen = appraisal.effects(appraisal.parts.actions[draft.space]), set()
    for loss, fee in sorted(fees, key=lambda pair: -pair[0]):
        begun = draft._replace(fee=fee)
        for choice in purchases.subjects(table, seat, begun):
            if choice not in seen:
                seen.add(choice)
                moves = (work, fee, choice) if fee else (work, choice)
                for each in _paid(appraisal, moves, begun._replace(subject=choice.subject)):
                    yield Candidate(each.moves, each.rating + loss + extra)


def _paid(appraisal: CooperAppraisal, moves: tuple[Move, ...], draft: CooperDraft) -> list[Candidate]:
    """The purchase with its payment. A choice of sites is left for the next decision."""
    worth = ratings.deed_worth(appraisal, draft)
    if draft.subject in appraisal.parts.land:
        return [Candidate(moves, worth)]
    bill = purchases.bill(appraisal.table, appraisal.seat, draft)
    ways = [bill.proposal()]
    if bill.discount:
        starts = (CooperPayment(waived, ()) for waived in bill.discounts())
        ways = [bill.proposal(start) for start in starts if bill.steps(start)]
        ways.sort(key=lambda way: -appraisal.spending(bill.items(way)))
    return [
        Candidate((*moves, *payments.moves_for(way, UNBEGUN)), worth - 0.1 * nth)
        for nth, way in enumerate(ways[:2])
    ]


def _anytime(appraisal: CooperAppraisal, moves: Sequence[Move]) -> list[Candidate]:
    parts, player, op = appraisal.parts, appraisal.player, appraisal.player.tasks[0].op
    step = appraisal.step / (3 if op == "steps" else 1)  # those about to be lost are nearly free
    found = _tiles(appraisal, placements.singles(parts, player), SINGLES, step)
    uses, trades = list[Candidate](), list[Candidate]()
    for move in moves:
        if move.verb == "use":
            cost = parts.cards[move.subject].cost if move.subject in parts.cards else {}
            paying = payments.moves_for(Bill(player, cost).proposal(), UNBEGUN) if cost else []
            uses.append(Candidate((move, *paying), ratings.use_worth(appraisal, move.subject)))
        elif move.verb == "trade" and op not in ("steps", "double", "place_double"):
            trades += _trades(appraisal, move)
    return found + best_candidates(uses, USES) + best_candidates(trades, TRADES)


def _trades(appraisal: CooperAppraisal, move: Move) -> Iterator[Candidate]:
    """A trade for each kind that it can give."""
    worth, payment = ratings.trade_worth(appraisal, move.subject)
    if worth > -HOPELESS:
        moves, effect = (
            (move, *payments.moves_for(payment, UNBEGUN)),
            appraisal.parts.trades[move.subject].effects[:1],
        )
        kinds = [kind for each in effect if each.op == "gain" and each.of[1:] for kind in each.of]
        gains = {kind: appraisal.change([(kind, 1)]) for kind in kinds}
        for kind, gain in gains.items():
            yield Candidate((*moves, Move("gain", (kind,))), worth + gain - max(gains.values()))
        if not gains:
            yield Candidate(moves, worth)
