"""What each use of the die that is up is worth to a computer player."""

from engines.circadians.components.goods import DIE, FREE
from engines.circadians.rules import launches, perks, turns
from engines.circadians.rules.launches import Launch
from engines.circadians.strategy.appraisal import CircadiansAppraisal
from engines.core import Move
from engines.core.counts import Counts, holds, minus, plus, replaced


class LaunchValues:
    """The worth of each use of the die that is up."""

    def __init__(self, appraisal: CircadiansAppraisal) -> None:
        self.appraisal, self.board, base = appraisal, appraisal.board, appraisal.base
        next_garage = base.gone if self.board.early else base.gone + 1
        self.later = range(next_garage, len(base.garages))
        self.fees = sum(perks.fee(self.board, appraisal.seat, garage) for garage in self.later)
        self.before = self.stock(base.stock)

    def stock(self, stock: Counts) -> float:
        return self.appraisal.stock(stock, len(self.later), self.fees)

    def cantina(self, move: Move) -> float:
        appraisal, pad = self.appraisal, launches.pad(self.board)
        water = appraisal.bundle(self.board.parts.figures.cantina)
        if move == launches.STOP:
            return water - 2 * len(self.later)
        return water - appraisal.cost(minus(appraisal.base.stock, pad.left))

    def launch(self, launch: Launch) -> float:
        appraisal, parts, place = self.appraisal, self.board.parts, launch.place
        stock, worth = minus(launch.pad.left, launch.price), 0.0
        if place == "negotiation":
            space = parts.spaces[self.board.size][launch.spot]
            worth = space.vp + appraisal.negotiation_outcomes(space.track, launch.value) + appraisal.dice(-1)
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
            if place == "hq" and appraisal.rounds > 0:
                worth += appraisal.weights.early
        worth += sum(appraisal.bundle(gain.get) for _, gain in launch.pad.perks.rewards.get(place, ()))
        worth = worth + self.stock(stock) - self.before
        return worth - appraisal.weights.second if place == "laboratory" else worth

    def trade(self, launch: Launch, trades: tuple[int, ...], move: Move) -> float:
        if move == turns.DONE:
            return self.stock(turns.traded(self.board, launch, trades)) + 0.01
        trades += (self.board.parts.trade_moves.index(move),)
        stock = turns.traded(self.board, launch, trades)
        return self.stock(self._after_trades(stock, launch.value - len(trades)))

    def _after_trades(self, stock: Counts, most: int) -> Counts:
        """The stock after the best run of one trade, and then of another."""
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
