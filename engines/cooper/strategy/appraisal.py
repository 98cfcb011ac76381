"""What things are worth to a computer player, in points."""

from collections.abc import Iterable
from functools import cached_property

from engines.cooper.components.effects import ITEMS, CooperDeed, Effect
from engines.cooper.rules import holdings, land, placements, prices, scoring, workers
from engines.cooper.rules.placements import Placement
from engines.cooper.state import CooperDraft, CooperTable, Names
from engines.cooper.strategy.heuristics import METRICS, PACE, WEIGHTS
from engines.core.counts import Counts, changed


class CooperAppraisal:
    """Puts a value on goods, tiles, cards and deeds for one seat, as the table stands."""

    def __init__(self, table: CooperTable, seat: int) -> None:
        self.table, self.seat = table, seat
        self.weights = weights = WEIGHTS
        self.parts, self.player = parts, player = table.parts, table.players[seat]
        ops = {task.op for task in player.tasks}
        cleaning = "close" in ops
        self.rounds = parts.constants.rounds - player.round  # those after this one
        self.clean_ups = self.rounds if cleaning and "score" not in ops else self.rounds + 1
        self.turns_now = 0 if cleaning else sum(workers.available(player))
        self.turns = self.turns_now + self.rounds * sum(player.workers)
        self.future = min(1, self.turns / 7)
        self.scrap = 1 / parts.constants.leftovers_per_point
        use = min(1, self.turns / 2)
        self.floors = [0.0 if kind == "coin" else self.scrap for kind in ITEMS]
        self.prices = [
            floor + use * (price - floor) for floor, price in zip(self.floors, weights, strict=False)
        ]
        self.step, self.tile = (
            self.scrap + use * (each - self.scrap) for each in (weights.step, weights.tile)
        )
        self.helm = 1 + weights.voyage * min(1, 0.4 + self.future)
        will_feed = self.clean_ups > 0 and (not cleaning or "feed" in ops)
        self.due = prices.food_due(parts, player) if will_feed else 0
        self.totals: Counts = tuple(holdings.worth(player, kind) for kind in ITEMS)
        self.room = holdings.room(parts, player)
        self.orders = [parts.orders[order] for order, holder in table.orders.items() if holder == seat]
        self._wealth: dict[Counts, float] = {}
        self._ground: dict[Names, float] = {}

    def wealth(self, totals: Counts) -> float:
        """The worth of holding these amounts of each item, with what they would soon pay for."""
        if totals not in self._wealth:
            weights, worth = self.weights, 0.0
            for amount, price, floor in zip(totals, self.prices, self.floors, strict=True):
                worth += price * amount - (price - floor) * max(0, amount - weights.plenty)
            worth -= max(0, self.due - totals[1]) * (weights.hunger if self.turns_now > 1 else self.helm)
            hopes = sorted(
                profit * weights.near ** max(0, sum(max(0, amount - totals[at]) for at, amount in cost) - off)
                for profit, cost, off in self.targets
            )
            self._wealth[totals] = worth + weights.ready * sum(hopes[-min(2, self.turns) :])
        return self._wealth[totals]

    def change(self, amounts: Iterable[tuple[str, int]]) -> float:
        """The worth of gaining these amounts, which may be negative."""
        totals = self.totals
        for kind, amount in amounts:
            totals = changed(totals, ITEMS.index(kind), amount)
        return self.wealth(totals) - self.wealth(self.totals)

    def spending(self, sources: Names) -> float:
        """The worth, usually negative, of giving up these cubes and stored items."""
        player = self.player
        freed = sum(
            self.weights.free * player.levels[s] if s in player.cubes else self.weights.room for s in sources
        )
        return freed * self.future + self.change(
            (player.cubes.get(s, s), -player.levels.get(s, 1)) for s in sources
        )

    @cached_property
    def targets(self) -> list[tuple[float, list[tuple[int, int]], int]]:
        """Each deed that would pay: its profit, cost and discount."""
        found = []
        for deed in METRICS if self.turns else ():
            names = prices.subjects(self.parts, self.player, deed)
            if deed == "ruin_work" and land.clearable(self.parts, self.player):
                names = ["statue"]
            for name in names[:1] if deed == "build_boat" else names:
                bill = prices.bill(self.table, self.player, CooperDraft(deed, subject=name))
                cost = [(ITEMS.index(kind), amount) for kind, amount in bill.cost.items() if kind in ITEMS]
                outlay = sum(self.prices[at] * amount for at, amount in cost) - bill.discount * self.prices[0]
                if (profit := self.benefit(deed, name) - outlay) > 0:
                    found.append((profit, cost, bill.discount))
        return found

    def benefit(self, deed: str, subject: str, incomes: int = 1) -> float:
        """The worth of a purchase, apart from its price."""
        parts, player, weights, metric = self.parts, self.player, self.weights, METRICS[deed]
        worth = prices.helm_for(parts, player, deed, subject) * self.helm + self.progress(metric, 1)
        if deed == "build_boat":
            worth += self.rough(parts.boats[subject].effects) * (incomes + self.rounds)
        elif deed == "ruin_work":
            worth += parts.statues[player.statues].helm_per_cleanup * self.clean_ups * self.helm
        elif deed == "supply_cargo":
            worth += 0.4 + weights.lid * self.rounds
        else:
            building = parts.buildings[subject]
            worth += getattr(weights, building.deck) * (self.rounds + 1.5) + building.storage * weights.room
        have = scoring.metric(parts, player, metric)
        for milestone in parts.milestones.values():
            if milestone.metric == metric and milestone.id not in player.milestones:
                missing = milestone.at_least - have - 1
                worth += self.best_reward * (
                    weights.milestone * min(1, self.turns / 4) / missing if missing > 0 else 1
                )
        return worth

    @cached_property
    def best_reward(self) -> float:
        """The worth of the best milestone reward, for a worker who is yet to be placed."""
        spare = workers.available(self.player)[0] > 1
        moves = [move for move in workers.rewards(self.table, self.seat) if spare or len(move.args) == 1]
        return max((self.reward(*map(str, move.args)) for move in moves), default=0)

    def reward(self, name: str, order: str = "") -> float:
        reward = self.parts.rewards[name]
        worth = self.rough(reward.effects) + reward.helm_per_cleanup * self.clean_ups * self.helm * 0.85
        if order:
            worth += self.order(order, 0) + self.weights.square * (self.rounds + 1)
        if name == "round_worker":
            worth += (self.weights.turn - self.weights.food) * (self.rounds + 1)
        return worth

    def order(self, name: str, more: int) -> float:
        """The points that a royal order may bring at the end, with its metric this much higher now."""
        order = self.parts.orders[name]
        pace = PACE.get(order.metric, 0.14) * self.weights.growth
        now = scoring.metric(self.parts, self.player, order.metric) + more
        hopes = (now + pace * self.turns * luck for luck in (0, 0.5, 1, 1.5, 2))
        return sum(scoring.order_points(order, hope) for hope in hopes) / 5

    def progress(self, metric: str, more: int) -> float:
        """What raising a metric is worth for the player's royal orders."""
        return sum(
            self.order(each.id, more) - self.order(each.id, 0)
            for each in self.orders
            if each.metric == metric and more
        )

    def rough(self, effects: Iterable[Effect | CooperDeed]) -> float:
        """The worth of effects at some later time."""
        weights, worth = self.weights, 0.0
        for effect in effects:
            match effect.op:
                case "gain":
                    worth += effect.n * max(self.prices[ITEMS.index(kind)] for kind in effect.of)
                case "steps" | "draw" | "helm":
                    worth += effect.n * {"steps": self.step, "draw": self.tile, "helm": self.helm}[effect.op]
                case "choice":
                    worth += max(map(self.rough, effect.options))
                case "clear_ruin":
                    worth += weights.workshop * self.future / 2
                case "refill":
                    worth += 3 * self.prices[0]
                case "place_double" | "place_islet" | "boat_income":
                    worth += 2 * self.prices[0]
        return worth

    def effects(self, effects: Iterable[Effect | CooperDeed]) -> float:
        """The worth of effects now."""
        worth, tiles, laid = 0.0, len(self.player.hand), 0
        for effect in effects:
            if effect.op == "gain":
                worth += max(self.change([(kind, min(effect.n, self.room))]) for kind in effect.of)
            elif effect.op == "steps":
                worth += self.step * min(effect.n, self.parts.constants.max_steps - self.player.steps)
            elif effect.op == "draw":
                worth += sum(self.held_tile(tiles + nth) for nth in range(effect.n))
                tiles += effect.n
            elif effect.op == "place_double" and tiles:
                tiles, laid = tiles - 1, laid + 1
                worth += max(0, self.best_double * 0.8 ** (laid - 1) - self.held_tile(tiles))
            elif effect.op == "choice":
                worth += max(map(self.effects, effect.options))
            elif effect.op == "refill":
                worth += self.prices[0] * max(
                    (self.player.levels[s] for s in land.free_hexes(self.player)), default=0
                )
            elif effect.op != "place_double":
                worth += self.rough([effect])
        return worth

    def held_tile(self, others: int) -> float:
        """The worth of a tile in a hand that holds so many others."""
        return self.scrap + (self.tile - self.scrap) * 0.75**others

    @cached_property
    def best_double(self) -> float:
        player = self.player.copy()
        player.hand = player.hand or tuple(self.parts.faces)
        return max(map(self.placement, placements.doubles(self.parts, player)), default=0)

    def placement(self, placement: Placement) -> float:
        hexes, _, cubes, level, shim, stores = placement
        player = self.player
        amounts = [(cube, level) for cube in cubes] + [
            (player.cubes[s], 1 - player.levels[s]) for s in stores
        ]
        worth = (
            self.change(amounts) - len(stores) * self.weights.room * self.future + self.ground(hexes, level)
        )
        settled = sum(self.parts.landscapes[name].covers == "any" for name in placement.lands)
        worth -= settled * self.weights.height * self.future
        if shim:
            worth -= land.shim_price(self.parts, player) * self.step
        return worth

    def ground(self, hexes: Names, level: int) -> float:
        """The worth of tiles on these hexes, without their cubes."""
        if hexes not in self._ground:
            parts, player, weights = self.parts, self.player, self.weights
            new = [spot for spot in hexes if spot not in player.levels]
            around = {other for spot in hexes for other in parts.land[spot].land} - {*hexes, *player.built}
            worth = weights.height * level * len(hexes) + weights.chart * len(new)
            if any(player.levels.get(other) == level for other in around):
                worth += weights.level
            if any(spot in player.ruins for spot in around) and not land.clearable(parts, player):
                worth += weights.chart * 3
            worth *= self.future
            if new and placements.blocks_islets(parts, player, hexes):
                worth -= 0.8
            risen = sum(player.levels.get(spot, 0) < parts.constants.high_level <= level for spot in hexes)
            worth += self.progress("charted", len(new)) + self.progress("high_hexes", risen)
            marks = [spot for spot in parts.marked["landmark"] if spot not in player.levels]
            if marks and (found := len(set(marks) & set(hexes))):
                worth += parts.constants.landmark_helm * self.clean_ups * (1 if found == len(marks) else 0.25)
            self._ground[hexes] = worth
        return self._ground[hexes]

    def card(self, name: str) -> float:
        return self.parts.cards[name].points + self._rule(name)

    def _rule(self, name: str) -> float:
        card, uses = self.parts.cards[name], self.rounds + 1
        passive = card.passive
        if not passive:
            each = self.rough(card.effects) - self.prices[0] * sum(card.cost.values())
            return each * uses - self.prices[-1] * self.rounds
        if passive.rule == "score":
            reached = scoring.metric(self.parts, self.player, passive.metric) + 0.14 * self.turns
            return min(passive.max, reached // passive.per)
        if passive.rule == "trigger":
            return self.rough(passive.effects) * (self.rounds if passive.on == "income" else 0.7 * uses)
        if passive.rule == "storage":
            return passive.n * self.weights.room * self.future * 2
        if passive.rule == "no_fees":
            return 0.13 * len(self.table.players) * uses
        often = {"feed_less": 1.2, "discount": 0.6, "free_shim": 0.9, "gold_level": 0.6}[passive.rule]
        return often * self.prices[0] * uses * (passive.n if passive.rule in ("feed_less", "discount") else 1)
