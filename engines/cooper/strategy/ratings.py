"""How a computer player rates its moves: a step is worth the best whole move that it begins."""

from collections.abc import Iterator, Sequence

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import anytime, buying, land, payments, placements, sailing, tasks, upkeep, workers
from engines.cooper.rules.payments import PAY, Bill, Payment
from engines.cooper.rules.placements import Placement
from engines.cooper.state import CooperState, Draft, Islet
from engines.cooper.strategy.appraisal import Appraisal
from engines.core import Move

Rated = Iterator[tuple[Move, float]]
FIRST = 50.0  # an anytime action that pays comes before whatever was asked
POOR = -50.0


def rate(state: CooperState, seat: int, moves: Sequence[Move]) -> list[float]:
    mind, draft, ratings = Appraisal(state.table, seat), state.drafts[seat], dict[Move, float]()
    rated = _steps(mind, draft, moves) if draft else (*_asked(mind, moves), *_anytime(mind, moves))
    for move, worth in rated:
        ratings[move] = max(worth, ratings.get(move, worth))
    return [ratings.get(move, POOR) for move in moves]


def _asked(mind: Appraisal, moves: Sequence[Move]) -> Rated:
    parts, player, task = mind.parts, mind.player, mind.player.tasks[0]
    if task.op in ("double", "place_double"):
        keep = mind.held_tile(len(player.hand) - 1)
        for placement in placements.doubles(parts, player):
            first = (
                Move("store", placement.stores[:1]) if placement.stores else Move("lay", placement.hexes[:1])
            )
            yield first, mind.placement(placement) - keep
    for move in moves:
        name = move.subject
        match move.verb:
            case "work":
                yield move, _work(mind, (name, str(move.args[1])))
            case "islet":
                yield move, max(_islet(mind, name, *pair) for pair in land.shores(parts, player))
            case "gain" if task.op == "gain":
                yield move, mind.change([(name, task.n)])
            case "gain" if task.op == "choice":
                yield move, mind.effects(task.options[int(name) - 1])
            case "gain" if task.op == "refill":
                yield move, mind.change([(name, player.levels[str(move.args[1])])])
            case "sail" if task.op == "helm":
                yield move, _voyage(mind, int(name) - 1, task.n)
            case "fee" | "anchor":
                yield move, _fee(mind, move)
            case "build":
                yield (
                    move,
                    _deed(mind, Draft("ruin_work", subject=name)) + mind.weights.turn * mind.future / 2,
                )
            case "clear":
                yield move, 1
            case "keep":
                yield move, mind.card(name)
            case "reward":
                yield move, mind.reward(*map(str, move.args))
            case "collect":
                yield move, 9 if move == tasks.ALL else mind.rough(upkeep.income_of(parts, name))
            case "ready":
                yield move, _readying(mind, name)
            case "gain" | "skip" | "done" | "feed":
                yield move, 0


def _anytime(mind: Appraisal, moves: Sequence[Move]) -> Rated:
    parts, player, op = mind.parts, mind.player, mind.player.tasks[0].op
    for move in moves:
        if move.verb == "store" and move.args[0] in player.market:
            yield move, FIRST + mind.change([(move.subject, 1)])
    if op not in ("work", "feed", "close", "steps", "statue"):
        return
    found: list[tuple[Move, float]] = []
    # Steps that are about to be lost are free.
    step = mind.step / (3 if op == "steps" else 1)
    for placement in placements.singles(parts, player):
        first = Move("store" if placement.stores else "single", placement.hexes)
        found.append((first, mind.placement(placement) - parts.single_price(placement.level) * step))
    for move in moves:
        name = move.subject
        if move.verb == "trade":
            found.append((move, _trade(mind, name)[0] - 0.05))
        elif move.verb == "use":
            piece = parts.crates.get(name) or parts.cards[name]
            bill = Bill(player, parts.cards[name].cost if name in parts.cards else {})
            worth = mind.effects(piece.effects) + mind.spending(bill.items(bill.proposal()))
            found.append((move, worth - (0.25 if mind.turns_now > 1 else 0.01)))
    yield from ((move, FIRST + worth) for move, worth in found if worth > 0)


def _steps(mind: Appraisal, draft: Draft, moves: Sequence[Move]) -> Rated:
    parts, player, verb = mind.parts, mind.player, moves[0].verb
    if draft.deed in ("lay", "single"):
        found = (placements.doubles if draft.deed == "lay" else placements.singles)(parts, player, False)
        begun = [
            each for placement in found for each in (placement, placement.reversed()) if _begins(draft, each)
        ]
        for placement in begun:
            ahead = [move for move in placement.moves(parts, player)[len(draft.hexes) :] if move in moves]
            cube = placement.cubes[len(draft.cubes)] if draft.lands else ""
            yield Move("gain", (cube,)) if cube else ahead[0], mind.placement(placement)
    elif verb == "islet":
        yield from ((move, _islet(mind, draft.subject, *map(str, move.args))) for move in moves)
    elif draft.deed == "ready":
        yield from ((move, 0 if move == PAY else _readying(mind, move.subject)) for move in moves)
    elif verb in ("fee", "anchor"):
        yield from ((move, _fee(mind, move) + _best_deed(mind, draft._replace(fee=move))) for move in moves)
    elif verb in ("pay", "spend", "discount"):
        bill, so_far = buying.bill(mind.table, mind.seat, draft), buying.so_far(draft)
        whole = _trade(mind, draft.subject, so_far)[1] if draft.deed == "trade" else bill.proposal(so_far)
        yield payments.moves_for(whole, so_far)[0], 1
    elif draft.paid:  # the site that leaves its neighbours the most use
        for move in moves:
            spot = move.subject
            yield (
                move,
                -sum(player.levels.get(other) == player.levels[spot] for other in parts.land[spot].land),
            )
    elif draft.space:
        yield from ((move, _deed(mind, draft._replace(subject=move.subject))) for move in moves)


def _begins(draft: Draft, placement: Placement) -> bool:
    pairs = (draft.hexes, placement.hexes), (draft.lands, placement.lands), (draft.cubes, placement.cubes)
    return all(whole[: len(part)] == part for part, whole in pairs)


def _work(mind: Appraisal, space: tuple[str, str]) -> float:
    table, worth = mind.table, mind.effects(mind.parts.actions[space])
    if workers.creditor(table, mind.seat, space) is not None:
        worth += max(_fee(mind, fee) for fee in sailing.fees(mind.player))
    return worth + _best_deed(mind, buying.begun_at(table, space)) if space in mind.parts.deeds else worth


def _best_deed(mind: Appraisal, draft: Draft) -> float:
    names = (move.subject for move in buying.subjects(mind.table, mind.seat, draft))
    return max((_deed(mind, draft._replace(subject=name)) for name in names), default=POOR / 2)


def _deed(mind: Appraisal, draft: Draft) -> float:
    parts, player, weights = mind.parts, mind.player, mind.weights
    if draft.subject in parts.land:  # clearing, and then a statue if it can be paid for
        statue = Draft("ruin_work", fee=draft.fee, subject="statue")
        then = _deed(mind, statue) if buying.bill(mind.table, mind.seat, statue).payable() else 0
        opened = sum(other in player.ruins for other in parts.land[draft.subject].land) * 0.01
        return (
            max(0, then)
            + weights.workshop * mind.future * (0.3 if then > 0 else 0.2**player.workshop / 2)
            + opened
        )
    bill = buying.bill(mind.table, mind.seat, draft)
    spent = bill.items(bill.proposal())
    incomes = parts.deeds[draft.space].incomes if draft.space else 1
    worth = mind.benefit(draft.deed, draft.subject, incomes) + mind.spending(spent)
    if draft.deed == "build_boat":  # its first income comes now, when more is known of its use
        income = parts.boats[draft.subject].effects
        worth += mind.effects(income) - mind.rough(income)
    for site in buying.sites(mind.table, mind.seat, draft, spent)[:1]:
        level = player.levels[site]
        worth += mind.progress("built_levels", level) - weights.site * level * mind.future
    return worth


def _fee(mind: Appraisal, move: Move) -> float:
    if move.verb == "fee":
        return mind.spending((move.subject,)) - 0.1
    ship = int(move.args[0]) - 1
    return -mind.helm - 0.01 * (_voyage(mind, ship, 3) - mind.player.anchors[ship])


def _trade(mind: Appraisal, name: str, so_far: Payment = payments.UNBEGUN) -> tuple[float, Payment]:
    """With the payment that suits the best gain."""
    trade, player = mind.parts.trades[name], mind.player
    bill = Bill(player, trade.cost)
    dearness = {kind: -mind.change([(kind, -1)]) for kind in ITEMS}
    whole = bill.proposal(so_far, lambda source: dearness[player.cubes.get(source, source)])
    spent = bill.items(whole)
    paid = [(player.cubes.get(source, source), -bill.value(source)) for source in spent]
    fits = mind.room > 0 or any(source not in player.cubes for source in spent)
    gains = [(kind, effect.n * fits) for effect in trade.effects if effect.op == "gain" for kind in effect.of]
    best = max((mind.change([*paid, gain]) for gain in gains), default=POOR)
    return best + mind.spending(spent) - mind.change(paid) - mind.weights.room * mind.future, whole


def _voyage(mind: Appraisal, ship: int, points: int) -> float:
    table, player, worth = mind.table, mind.player, 0.0
    ahead = sailing.voyage(table, mind.seat, ship, points + 2 * bool(mind.turns))
    sailed = max(0, points - player.anchors[ship])
    for at, (islet, stop) in enumerate(ahead):
        gain = mind.rough(mind.parts.islets[islet].effects) if islet else 0
        gain += mind.prices[0] * ((stop.kind != "sandbank") - sailing.owes_harbour(table, mind.seat, stop))
        worth += gain * (1 if at < sailed else 0.3)
    nearer = min(player.distances[ship] + sailed, player.distances[1 - ship]) - min(player.distances)
    return worth + mind.progress("shorter_voyage", nearer) + 0.02 * nearer


def _islet(mind: Appraisal, name: str, sea: str, spot: str) -> float:
    islet, table = mind.parts.islets[name], mind.table
    cube = mind.parts.landscapes[islet.landscape].resource
    worth = mind.placement(Placement((spot,), (islet.landscape,), (cube,), 1)) + mind.effects(islet.effects)
    after = table.copy()
    after.players[mind.seat].islets = {sea: Islet("?", spot, 0)}
    for ship in 0, 1:
        ahead = [leg.islet for leg in sailing.voyage(after, mind.seat, ship, 6)]
        if "?" in ahead:
            worth += mind.rough(islet.effects) * 0.9 ** ahead.index("?")
    return worth


def _readying(mind: Appraisal, piece: str) -> float:
    card = mind.parts.cards.get(piece)
    worth = mind.rough((card or mind.parts.crates[piece]).effects)
    if card and not mind.rounds and anytime.steers(card):
        return POOR
    return worth - mind.prices[0] * sum(card.cost.values() if card else ()) - mind.prices[-1]
