"""How a computer player rates its moves. A plan is tried out as if nobody else were playing."""

from collections.abc import Sequence

from engines.circadians import launches, perks, tasks, turns
from engines.circadians.appraisal import WEIGHTS, Appraisal, Weights
from engines.circadians.farming import Farming
from engines.circadians.goods import DIE, FREE
from engines.circadians.launches import Launch
from engines.circadians.state import State, Talks
from engines.core import Move
from engines.core.counts import Counts, holds, minus, plus, replaced, without

IMPOSSIBLE = -99.0


def rate(state: State, seat: int, moves: Sequence[Move], weights: Weights = WEIGHTS) -> list[float]:
    board, screen = state.board, state.screens[seat]
    if board.phase == "plan" and screen.roll:
        return _rate_plan(state, seat, moves, weights)
    appraisal = Appraisal(board, seat, screen.hand, weights)
    if board.tasks or board.phase != "action":
        return [_choice(appraisal, move) for move in moves]
    turn = Turn(appraisal)
    if screen.market:
        launch = turns.market_launch(board, screen)
        return [turn.trade(launch, screen.trades, move) for move in moves]
    found = launches.launches(board, screen.hand)
    return [turn.launch(found[move]) if move in found else turn.cantina(move) for move in moves]


def _choice(appraisal: Appraisal, move: Move) -> float:
    parts, name = appraisal.parts, str(move.args[0]) if move.args else ""
    match move.verb:
        case "keep" | "play":
            return appraisal.item_profit(name)
        case "discard":
            return -appraisal.item_profit(name)
        case "leader":
            return appraisal.card_worth(name)
        case "take":
            return appraisal.card_worth(name, int(move.args[1]) - 1 if move.args[1:] else None)
        case "scrap":
            return -appraisal.tile_held(name)
        case "step":
            return appraisal.step(int(name))
        case "advance" | "suffer":
            return appraisal.instant(parts.incidents[name].effect)
        case "clan":
            talks = appraisal.board.tasks[0].effect
            assert isinstance(talks, Talks)
            clan = parts.clans[talks.about]
            return appraisal.instant(clan.effect) - appraisal.cost(clan.pay)
    return 0


class Turn:
    """The worth of each use of the die that is up."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.board, base = appraisal, appraisal.board, appraisal.base
        self.later = range(base.gone + (not self.board.early), len(base.garages))
        self.fees = sum(perks.fee(self.board, appraisal.seat, garage) for garage in self.later)
        self.before = self.stock(base.stock)

    def stock(self, stock: Counts) -> float:
        return self.appraisal.stock(stock, len(self.later), self.fees)

    def cantina(self, move: Move) -> float:
        appraisal, one = self.appraisal, launches.pad(self.board)
        water = appraisal.bundle(self.board.parts.figures.cantina)
        if move == launches.STOP:
            return water - 2 * len(self.later)
        return water - appraisal.cost(minus(appraisal.base.stock, one.left))

    def launch(self, launch: Launch) -> float:
        appraisal, parts, place = self.appraisal, self.board.parts, launch.place
        stock, worth = minus(launch.pad.left, launch.price), 0.0
        if place == "negotiation":
            space = parts.spaces[self.board.size][launch.spot]
            worth = space.vp + appraisal.talks(space.track, launch.value) + appraisal.dice(-1)
        elif place == "depository":
            reward = parts.rows[self.board.size][launch.spot].reward
            worth = appraisal.card_worth(launch.item) - appraisal.card
            if reward.op == "gain":
                worth += appraisal.bundle(replaced(reward.get, DIE, 0)) + appraisal.dice(reward.get.die - 1)
            else:
                worth += appraisal.instant(reward) + appraisal.dice(-1)
        elif place == "market":
            stock = self._after_trades(stock, launch.value)
        else:
            effect = parts.sites[place].options[launch.option].effect
            if effect.op == "gain":
                stock = plus(stock, effect.get)
                worth = appraisal.bundle((*FREE, *effect.get[DIE:]))
            elif effect.op == "move" and effect.dir == "die":
                worth = appraisal.step(launch.value)
            else:
                worth = appraisal.instant(effect)
            worth += appraisal.weights.early * (place == "hq" and appraisal.rounds > 0)
        worth += sum(appraisal.bundle(gain.get) for _, gain in launch.pad.perks.rewards.get(place, ()))
        return worth + self.stock(stock) - self.before - appraisal.weights.second * (place == "laboratory")

    def trade(self, launch: Launch, trades: tuple[int, ...], move: Move) -> float:
        if move == turns.DONE:
            return self.stock(turns.traded(self.board, launch, trades)) + 0.01
        trades += (self.board.parts.trade_moves.index(move),)
        stock = turns.traded(self.board, launch, trades)
        return self.stock(self._after_trades(stock, launch.value - len(trades)))

    def _after_trades(self, stock: Counts, most: int) -> Counts:
        """The best run of one trade, and then of another."""
        for _ in range(2):
            runs = [(stock, 0)]
            for trade in self.board.parts.trades:
                after, made = stock, 0
                while made < most and holds(after, trade.pay):
                    after, made = plus(minus(after, trade.pay), trade.get), made + 1
                    runs.append((after, made))
            stock, made = max(runs, key=lambda run: self.stock(run[0]))
            most -= made
            if not made or not most:
                break
        return stock


def _rate_plan(state: State, seat: int, moves: Sequence[Move], weights: Weights) -> list[float]:
    screen = state.screens[seat]
    farming = Farming(state.board, seat, Appraisal(state.board, seat, screen.hand, weights).bundle)
    trial = _rehearse(state, seat, weights)

    def farmed(dice: tuple[int, ...], placed: tuple[int, ...] = screen.farm_dice) -> float:
        return farming.best(dice, placed)

    ratings = []
    for move in moves:
        value = int(move.args[0])
        rest = without(screen.roll, value)
        if move.verb == "farm":
            ratings.append(
                farmed(rest, replaced(screen.farm_dice, state.board.parts.plot_at[move.args[1]], value))
            )
            continue
        tries = [(value,), (value, value)] if value in rest else [(value,)]
        worths = [_best_launch(trial, seat, dice, weights) - weights.risk * len(dice) for dice in tries]
        best = worths[0] + farmed(rest)
        if worths[1:]:
            best = max(best, worths[1] + weights.second + farmed(without(rest, value)))
        # The second of a pair has no launch of its own.
        paired = trial.board.bases[seat].gone > len(screen.garages) and value == screen.garages[-1]
        ratings.append(-IMPOSSIBLE if paired else best)
    return ratings


def _rehearse(state: State, seat: int, weights: Weights) -> State:
    """The state after the seat's dice in Headquarters and those planned so far have been played."""
    trial, screen = state.copy(), state.screens[seat]
    board, base = trial.board, trial.board.bases[seat]
    board.early = tuple(die for die in board.placed["hq"] if die and die.owner == seat)
    board.placed = {**board.placed, "hq": (None,) * len(board.placed["hq"])}
    board.phase, board.turn = "action", seat
    twin = screen.garages[-1:] if screen.garages[-1:] and screen.garages[-1] in screen.roll else ()
    base.garages = (screen.garages + twin)[: len(board.parts.fees)]
    while board.tasks or board.early or base.gone < len(screen.garages):
        if board.tasks and tasks.resolve_next(trial, []):
            continue
        hand = trial.screens[seat]
        moves = tasks.moves(board, hand.hand) if board.tasks else turns.moves(board, hand)
        ratings = rate(trial, seat, moves, weights)
        (tasks.apply if board.tasks else turns.apply)(trial, moves[ratings.index(max(ratings))], [])
    return trial


def _best_launch(trial: State, seat: int, dice: tuple[int, ...], weights: Weights) -> float:
    """If these were the next garage dice: one die anywhere, or two as a pair."""
    board = trial.board
    base, hand = board.bases[seat], trial.screens[seat].hand
    if base.gone + len(dice) > len(board.parts.fees):
        return IMPOSSIBLE
    base.garages = base.garages[: base.gone] + dice
    turn = Turn(Appraisal(board, seat, hand, weights))
    found = launches.launches(board, hand, "laboratory" if dice[1:] else "")
    return max(map(turn.launch, found.values()), default=IMPOSSIBLE if dice[1:] else 0)
