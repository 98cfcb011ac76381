"""What things are worth to a computer player, in points."""

from operator import mul
from typing import NamedTuple

from engines.circadians.components.effects import Effect, Instant
from engines.circadians.components.goods import ALGAE, CARD, DIE, GEM
from engines.circadians.components.parts import FARM, UPGRADE
from engines.circadians.rules import negotiation, planet, scoring
from engines.circadians.state import Board
from engines.core.counts import Counts, holds, plus


class AppraisalWeights(NamedTuple):
    """The figures by which things are valued, in points unless a comment says otherwise."""

    water: float = 0.32
    algae: float = 0.72
    energy: float = 0.97
    gem: float = 1.45
    card: float = 0.8
    die: float = 2.3  # the fifth, and all others once few rounds are left
    scarcity: float = 0.7  # more for each die short of the limit, for each round left
    late: float = 0.72  # how much of its worth a resource keeps in the last round but one
    glut: float = 0.75  # lost on what is held beyond the foreseeable need
    plenty: float = 19  # that need, for water
    sundries: float = 4  # and for algae and energy, besides the best two spaces of their track
    ready: float = 0.33  # the share of a purchase's profit that being able to pay for it is worth
    income: float = 0.9
    visits: float = 0.3  # launches to one location a round
    commitments: float = 0.35  # the same for the Depository and the Negotiation board
    adjust: float = 0.2  # for each round left
    boost: float = 0.3
    growth: float = 0.2  # of what an item counts, for each round left
    advancement: float = 7.0
    setback: float = 1.5
    early: float = 0.4  # a launch from Headquarters, free and first, over a rolled die
    outward: float = 1.8  # for each ring nearer to the caches
    risk: float = 0.2  # what an assigned die's launch loses by the chance of being blocked
    second: float = 1.6  # what the second die of a pair could have done instead


WEIGHTS = AppraisalWeights()
REACH = {"step1": 0.6, "step2": 0.8, "flip": 0.5, "any": 1.0}


class CircadiansAppraisal:
    """Values things for one seat, as the board stands. Each method gives a worth in points."""

    def __init__(self, board: Board, seat: int, hand: tuple[str, ...]) -> None:
        self.board, self.seat, self.hand = board, seat, hand
        self.weights = weights = WEIGHTS
        self.base, self.parts = board.bases[seat], board.parts
        self.rounds = rounds = self.parts.figures.rounds - board.round  # those after this one
        if rounds > 1:
            keep = 1.0
        elif rounds:
            keep = weights.late
        else:
            keep = 0.0
        gem = self.parts.figures.gem_vp
        self.rates = (weights.water, weights.algae, weights.energy, max(gem, weights.gem))
        self.prices = (*(keep * rate for rate in self.rates[:GEM]), gem + keep * (self.rates[GEM] - gem))
        self.card = weights.card * min(1, rounds / 3) * (1 if len(hand) < 3 else 0.4)
        free = [space for space in self.parts.spaces[board.size].values() if space.id not in board.negotiated]
        spaces_ahead = 2 if rounds > 2 else 1
        dearest = [sum(sorted(space.pay[kind] for space in free)[-spaces_ahead:]) for kind in range(DIE)]
        self.needs = (weights.plenty, *(need + weights.sundries for need in dearest[ALGAE:GEM]), dearest[GEM])
        self.losses = (*(weights.glut * price for price in self.prices[:GEM]), self.prices[GEM] - gem)
        self._targets: list[tuple[float, Counts]] | None = None

    def cost(self, price: Counts) -> float:
        water, algae, energy, gem = self.prices
        return price[0] * water + price[1] * algae + price[2] * energy + price[3] * gem

    def dice(self, change: int) -> float:
        """The worth of having this many more active dice next round, or fewer."""
        if not self.rounds or not change:
            return 0
        weights, limit = self.weights, self.parts.figures.dice_limit
        have = self.base.active - self.base.owed
        low, high = sorted((have, have + min(change, self.base.reserve)))
        scarcity = weights.scarcity * min(self.rounds, 4)
        total = sum(
            weights.die + scarcity * (limit - nth) for nth in range(max(2, low + 1), min(limit, high) + 1)
        )
        return total if change > 0 else -total

    def held(self, stock: Counts) -> float:
        """The worth of a stock, less for what is beyond any foreseeable need."""
        worth = self.cost(stock)
        for amount, need, loss in zip(stock, self.needs, self.losses, strict=True):
            if amount > need:
                worth -= loss * (amount - need)
        return worth

    def bundle(self, bundle: Counts) -> float:
        """The worth of gaining a bundle now."""
        goods = self.held(plus(self.base.stock, bundle)) - self.held(self.base.stock)
        return goods + self.dice(bundle[DIE]) + bundle[CARD] * self.card

    def income(self, bundle: Counts) -> float:
        """The worth of gaining a bundle in every harvest from this one on. The last leaves only its gems."""
        goods: float = sum(map(mul, bundle, (*self.rates, self.weights.die * 1.5, self.card / 2)))
        last_gems = bundle[GEM] * self.parts.figures.gem_vp
        return self.weights.income * goods * max(0, self.rounds - 0.3) + last_gems

    def stock(self, stock: Counts, launches_left: int = 0, fees_left: int = 0) -> float:
        """The worth of a stock, with what it could buy next and the fees that it must still pay."""
        worth = self.held(stock)
        if self.rounds or launches_left:
            profit = next((profit for profit, price in self.targets if holds(stock, price)), 0)
            worth += profit * (self.weights.ready if self.rounds else 0.8)
        return worth - 1.5 * max(0, fees_left - stock[ALGAE])

    @property
    def targets(self) -> list[tuple[float, Counts]]:
        """What could be bought, the most profitable first."""
        if self._targets is None:
            board, spaces = self.board, self.parts.spaces[self.board.size].values()
            offers = [(space.vp + 0.0, space.pay) for space in spaces if space.id not in board.negotiated]
            offers += [(self.card_worth(item), self.parts.items[item].pay) for item in self.hand]
            self._targets = sorted(
                ((max(0, worth - self.cost(pay)), pay) for worth, pay in offers), reverse=True
            )
        return self._targets

    def card_worth(self, card: str, garage: int | None = None) -> float:
        """The worth of having a leader, a tile or a played item."""
        record = self.parts.cards[card]
        worth: float = getattr(record, "vp", 0) + sum(
            self.effect(effect, garage) for effect in record.effects
        )
        if card in self.parts.farms and (table := self.parts.farms[card].table):
            printed = max((self.income(plot.table[3]) for plot in self.parts.plots if plot.table), default=0)
            worth += max(0, self.income(table[3]) - printed) * 0.8
        return worth

    def effect(self, effect: Effect, garage: int | None = None) -> float:
        weights, rounds = self.weights, self.rounds
        match effect.op:
            case "income":
                return self.income(effect.get)
            case "farm_boost":
                return effect.n * weights.boost * rounds
            case "score":
                count = scoring.counted(self.board, self.seat, effect.per)
                if effect.per == "item":
                    count += 1  # the card itself
                return scoring.bonus(effect, count + round(weights.growth * rounds * effect.each))
            case "closed":
                return -weights.visits * rounds
            case "fee" | "adjust" | "discount" | "surcharge" | "on_visit":
                garages = [garage] if garage is not None else [each - 1 for each in effect.garages]
                launches = rounds * sum(0.7**each for each in garages or range(len(self.parts.fees)))
                if effect.op == "fee":
                    fees = [(each, self.parts.fees[each]) for each in garages or range(len(self.parts.fees))]
                    return (
                        sum(min(fee, -effect.delta) * 0.7**each for each, fee in fees)
                        * rounds
                        * weights.algae
                    )
                if effect.at != "any":
                    often = effect.at in ("depository", "negotiation")
                    launches *= (weights.commitments if often else weights.visits) / 2.5
                if effect.op == "adjust":
                    return launches * weights.adjust * REACH[effect.mode]
                if effect.op == "on_visit":
                    return launches * (self.cost(effect.get) + weights.die * effect.get.die)
                amounts = effect.off if effect.op == "discount" else effect.pay
                each = self.cost(amounts) / max(1, sum(map(bool, amounts)))
                return launches * each * (1 if effect.op == "discount" else -1)
        return self.instant(effect)

    def instant(self, effect: Instant) -> float:
        board, base = self.board, self.base
        match effect.op:
            case "gain":
                return self.bundle(effect.get)
            case "lose":
                what = effect.what
                return (
                    self.dice(-what.die)
                    - self.cost(tuple(map(min, what, base.stock)))
                    - what.card * self.card
                )
            case "take_farm":
                room = not all(base.farms[at] for at in self.parts.tile_slots)
                return max((self.card_worth(tile) for tile in board.offer[FARM] if tile and room), default=0)
            case "take_upgrade":
                empty = [garage for garage, tile in enumerate(base.upgrades) if not tile][:2]
                tiles = filter(None, board.offer[UPGRADE])
                return max((self.card_worth(tile, garage) for tile in tiles for garage in empty), default=0)
            case "lose_farm" | "lose_upgrade":
                owned = base.farms if effect.op == "lose_farm" else base.upgrades
                return -min((self.tile_held(tile) for tile in owned if tile), default=0)
            case "move":
                return max([0.0, *(self.step(value) for value in planet.directions(board, self.seat))])
            case "play_item":
                items = self.parts.items
                playable = (item for item in self.hand if holds(base.stock, items[item].pay))
                return max((self.item_profit(item) for item in playable), default=0)
        return 0

    def tile_held(self, tile: str) -> float:
        fitted = self.base.upgrades
        return self.card_worth(tile, fitted.index(tile) if tile in fitted else None)

    def item_profit(self, item: str) -> float:
        return self.card_worth(item) - self.cost(self.parts.items[item].pay)

    def step(self, direction: int) -> float:
        target = planet.destination(self.board, self.base.hex, direction)
        return (
            self.hex_worth(target)
            - self.hex_worth(self.base.hex)
            + self.bundle(planet.bonus_on(self.board, target))
        )

    def hex_worth(self, spot: str) -> float:
        board = self.board
        worth = self.income(planet.yield_of(board, spot))
        if spot in board.caches:
            backs = [cache.vp for cache in self.parts.caches if cache.get == board.caches[spot]]
            return worth + board.cache_points.get(spot, sum(backs) / len(backs))
        return worth + self.weights.outward * self.parts.hexes[spot].ring * min(1, self.rounds / 2)

    def negotiation_outcomes(self, track: str, value: int) -> float:
        """The worth of the markers that a die would move, and of the clan's ability."""
        board, clan = self.board, self.parts.clans[self.board.clans[track]]
        worth = self.weights.advancement if negotiation.is_first(board, value) else 0.0
        felt = 1.0 if self.rounds else 0.3  # most losses no longer matter in the last round
        worth -= self.weights.setback * len(negotiation.setbacks(board, track, value)) * felt
        if holds(self.base.stock, clan.pay):
            worth += max(0, self.instant(clan.effect) - self.cost(clan.pay))
        return worth
