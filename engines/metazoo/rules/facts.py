"""What holds on the table as it stands: statics, Influence, and what selectors and amounts come to."""

from engines.metazoo.components import limits
from engines.metazoo.components.abilities import Static
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.vocabulary import (
    Amount,
    Condition,
    Filter,
    Formula,
    Keyword,
    Selector,
    UnitFilter,
)
from engines.metazoo.rules.sources import Source, sources, statics_of
from engines.metazoo.state import NOWHERE, Frame, MetaZooTable, Unit

ALL_LANES = (0, 1, 2, 3)
STATICS = frozenset(
    ["influence", "armor", "keyword", "cannot", "instead", "side", "destruction", "mp", "cost"]
)
# What one kind of static adds up to: by uid, by keyword or protection and uid, or by seat and lane.
Totals = dict[int | tuple[str | int, int], int]


class TableFacts:
    """Answers questions about the table as it stands.

    Each kind of static is worked out when first needed, so `forget` after each change.
    """

    def __init__(self, table: MetaZooTable) -> None:
        self.table, self.cards = table, table.parts.cards
        self.work = 0
        self._sources: list[Source] | None = None  # those with statics
        self._learnt: dict[str, Totals] = {}
        self._prices: tuple[tuple[int, Filter, int], ...] = ()
        self._insteads: tuple[tuple[Frame, set[int]], ...] = ()  # each with the uids that it would save

    def forget(self) -> None:
        """Drop all that has been worked out, and the count of the work."""
        self.work = 0
        if self._learnt:
            self._sources, self._learnt = None, {}
            self._prices = self._insteads = ()

    def _learn(self, kind: str) -> None:
        """Work out one kind of static. It may ask about keywords, but not about itself (MZ-102)."""
        table, index = self.table, self.table.parts.abilities
        totals = self._learnt[kind] = {}
        if self._sources is None:
            self._sources = sources(table, index.having_any(STATICS))
        having = index.having[kind]
        for source in self._sources:
            if source[0] not in having:
                continue
            for ability, frame in statics_of(table.parts, source, table.turn, kind):
                self.work += 1
                if ability.if_ is None or self.holds(ability.if_, frame):
                    self._add(totals, ability, frame)

    def _add(self, totals: Totals, ability: Static, frame: Frame) -> None:
        if ability.static == "influence" or ability.static == "armor":
            amount = self.amount(ability.n, frame)
            for unit in self.matching(ability.to, frame):
                totals[unit.uid] = totals.get(unit.uid, 0) + amount
        elif ability.static == "keyword":
            amount = self.amount(ability.n, frame)
            for unit in self.matching(ability.to, frame):
                totals[ability.keyword, unit.uid] = totals.get((ability.keyword, unit.uid), 0) + amount
        elif ability.static == "cannot":
            for unit in self.matching(ability.to, frame):
                for what in ability.what:
                    totals[what, unit.uid] = 1
        elif ability.static == "cost":
            if ability.cards != "self":
                self._prices += ((frame.seat, ability.cards, self.amount(ability.n, frame)),)
        elif ability.static == "instead":
            self._insteads += ((frame, {unit.uid for unit in self.matching(ability.to, frame)}),)
        else:
            amount = self.amount(ability.n, frame)
            totals[frame.seat, frame.lane] = totals.get((frame.seat, frame.lane), 0) + amount

    def bonus(self, kind: str, unit: Unit) -> int:
        if kind not in self._learnt:
            self._learn(kind)
        return self._learnt[kind].get(unit.uid, 0)

    def side_bonus(self, kind: str, seat: int, lane: int) -> int:
        if kind not in self._learnt:
            self._learn(kind)
        return self._learnt[kind].get((seat, lane), 0)

    def insteads(self, unit: Unit) -> list[Frame]:
        """The statics that act instead of this unit's being Dispelled."""
        if "instead" not in self._learnt:
            self._learn("instead")
        found = [frame for frame, saved in self._insteads if unit.uid in saved]
        return sorted(found, key=lambda frame: frame.uid)

    def cannot(self, what: str, unit: Unit) -> bool:
        if "cannot" not in self._learnt:
            self._learn("cannot")
        return (what, unit.uid) in self._learnt["cannot"]

    def value(self, unit: Unit) -> int:
        """A unit's Influence before damage (MZ-63)."""
        printed = self.cards[unit.card].influence
        return max(0, printed + unit.gained + unit.given + self.bonus("influence", unit) - unit.hexes)

    def influence(self, unit: Unit) -> int:
        return max(0, self.value(unit) - unit.damage)

    def keyword(self, name: Keyword, unit: Unit) -> int:
        """How many times a unit has a keyword."""
        granted = 0
        if name == "soar":
            granted = unit.soar
        elif name == "destruction":
            granted = unit.destruction
        printed = self.cards[unit.card].keywords.get(name, 0)
        if "keyword" not in self._learnt:
            self._learn("keyword")
        return max(0, printed + granted + self._learnt["keyword"].get((name, unit.uid), 0))

    def soaring(self, units: list[Unit]) -> list[Unit]:
        """Those of the units that have Soar."""
        if "keyword" not in self._learnt:
            self._learn("keyword")
        bestowed, found = self._learnt["keyword"], []
        for unit in units:
            # Most units have no keyword from anywhere, which is quicker to see than to count.
            if (bestowed or unit.soar or self.cards[unit.card].keywords) and self.keyword("soar", unit):
                found.append(unit)
        return found

    def cost(self, seat: int, card: MetaZooCard) -> int:
        """What the card would cost that player now. Reductions stop at 1."""
        if "cost" not in self._learnt:
            self._learn("cost")
        change = 0
        for whose, wanted, n in self._prices:
            if whose == seat and self.card_fits(wanted, card):
                change += n
        for at, ability in card.own_prices:
            frame = Frame(seat, card.id, ability=at)
            if not ability.if_ or self.holds(ability.if_, frame):
                change += self.amount(ability.n, frame)
        return max(min(card.cost, 1), card.cost + change) if change else card.cost

    def card_fits(self, wanted: Filter, card: MetaZooCard) -> bool:
        return self.table.parts.fitting(wanted).fits(card.id) and (
            not wanted.keyword or bool(card.keywords.get(wanted.keyword))
        )

    def here(self, frame: Frame) -> int:
        """Where the card is, or else was last (MZ-77)."""
        if unit := self.table.units.get(frame.uid):
            return unit.lane
        return self.table.gone[frame.uid][0] if frame.uid in self.table.gone else frame.lane

    def matching(self, selector: Selector, frame: Frame) -> list[Unit]:
        """All the units that a selector describes, in closed lanes too, oldest first."""
        units = self.table.units
        if isinstance(selector, str):
            return [units[uid] for uid in _named(selector, frame) if uid in units]
        self.work += len(units)
        fitting = self.table.parts.fitting(selector)
        lanes, excluded = self._lanes(selector, frame), _excluded_owner(selector, frame)
        found = []
        for unit in units.values():
            if (
                unit.lane in lanes
                and unit.owner != excluded
                and fitting.fits(unit.card)
                and (fitting.card_decides or self._passes(selector, frame, unit))
            ):
                found.append(unit)
        return found

    def matches(self, selector: UnitFilter, frame: Frame, unit: Unit) -> bool:
        self.work += 1
        return (
            unit.owner != _excluded_owner(selector, frame)
            and unit.lane in self._lanes(selector, frame)
            and self.table.parts.fitting(selector).fits(unit.card)
            and self._passes(selector, frame, unit)
        )

    def _lanes(self, selector: UnitFilter, frame: Frame) -> tuple[int, ...]:
        where = selector.lane
        if where == "any":
            return ALL_LANES
        if where == "event":
            return (frame.event,)
        here = self.here(frame)
        if where == "other":
            return tuple(lane for lane in ALL_LANES if lane != here)
        return (here,) if where == "here" or here == NOWHERE else (here - 1, here + 1)

    def _passes(self, wanted: UnitFilter, frame: Frame, unit: Unit) -> bool:
        """Whether the unit is as the selector wants it, in what its card does not settle."""
        return (
            not (wanted.other and unit.uid == frame.uid)
            and wanted.tapped in (None, unit.tapped)
            and wanted.hexed in (None, unit.hexes > 0)
            and wanted.damaged in (None, unit.damage > 0)
            and (wanted.keyword is None or self.keyword(wanted.keyword, unit) > 0)
            and (wanted.min_inf is None or self.influence(unit) >= wanted.min_inf)
            and (wanted.max_inf is None or self.influence(unit) <= wanted.max_inf)
        )

    def amount(self, amount: Amount, frame: Frame) -> int:
        if isinstance(amount, int):
            return amount
        table = self.table
        if amount.count is not None:
            found = len(self.matching(amount.count, frame))
        elif amount.influence:
            found = sum(
                self.influence(table.units[uid]) if uid in table.units else table.gone.get(uid, (0, 0))[1]
                for uid in _named(amount.influence, frame)
            )
        else:
            found = self._stat(amount, frame)
        if amount.max is not None:
            found = min(found, amount.max)
        return max(-limits.AMOUNT, min(limits.AMOUNT, found * amount.times))

    def _stat(self, amount: Formula, frame: Frame) -> int:
        table = self.table
        side = table.sides[frame.seat if amount.who == "you" else 1 - frame.seat]
        match amount.stat:
            case "hand":
                return side.hand
            case "discard":
                return len(side.discard)
            case "mp":
                return side.mp
            case "aura":
                return sum(side.ready + side.tapped) + sum(map(sum, side.lanes))
            case "lane_aura":
                here = self.here(frame)
                return 0 if here == NOWHERE else sum(side.lanes[here])
            case "margin":
                return table.mission.margin if table.mission else 0
        return frame.paid

    def holds(self, condition: Condition, frame: Frame, denied: bool = False) -> bool:
        """Whether the condition is met, or with `denied` whether its opposite is."""
        if condition.not_:
            return self.holds(condition.not_, frame, not denied)
        if parts := condition.all or condition.any:
            results = (self.holds(each, frame, denied) for each in parts)
            return all(results) if bool(condition.all) != denied else any(results)
        if condition.terra:
            # A condition about a razed lane's Terra is false even when it is denied (MZ-74).
            terra = None if self.here(frame) == NOWHERE else self.table.terras[self.here(frame)]
            return terra is not None and self.card_fits(condition.terra, self.cards[terra.card]) != denied
        return self._is_true(condition, frame) != denied

    def _is_true(self, condition: Condition, frame: Frame) -> bool:
        table = self.table
        if condition.n is not None:
            n = self.amount(condition.n, frame)
            return (
                (condition.ge is None or n >= self.amount(condition.ge, frame))
                and (condition.le is None or n <= self.amount(condition.le, frame))
                and (condition.eq is None or n == self.amount(condition.eq, frame))
            )
        if condition.is_ in ("declarer", "mission"):
            mission = table.mission
            if mission is None:
                return False
            return (
                mission.declarer == frame.seat
                if condition.is_ == "declarer"
                else mission.lane == self.here(frame)
            )
        return table.priority == frame.seat if condition.is_ == "priority" else frame.done


def _excluded_owner(selector: UnitFilter, frame: Frame) -> int | None:
    """The player whose units a selector leaves out, if it keeps to one side."""
    side = selector.side
    if side == "any":
        return None
    return frame.seat if side == "theirs" else 1 - frame.seat


def _named(name: str, frame: Frame) -> tuple[int, ...]:
    """The uids that "self", "it" or "same" stands for."""
    if name == "same":
        return frame.same
    return (frame.uid if name == "self" else frame.it,)
