"""What ongoing effects make of a launch: its fee, values, price and rewards (CF-9 to CF-13)."""

from collections.abc import Callable
from functools import lru_cache

from engines.circadians.components.effects import GainGoods, Perk
from engines.circadians.components.goods import FREE
from engines.circadians.components.parts import PLACES, CircadiansParts
from engines.circadians.state import Board
from engines.core.counts import Counts, plus

REACH: dict[str, Callable[[int, int], bool]] = {
    "step1": lambda old, new: abs(old - new) == 1,
    "step2": lambda old, new: abs(old - new) <= 2,
    "flip": lambda old, new: old + new == 7,
    "any": lambda old, new: True,
}


class Perks:
    """The ongoing effects of some cards on dice from these garages, summed up by place."""

    def __init__(self, parts: CircadiansParts, cards: tuple[str, ...], garages: tuple[int, ...]) -> None:
        self.delta = 0
        self.closed: set[str] = set()
        self.rewards: dict[str, list[tuple[str, GainGoods]]] = {}
        self._modes: dict[str, tuple[str, ...]] = {}
        self._off: dict[str, Counts] = {}
        self._extra: dict[str, Counts] = {}
        for card in cards:
            for effect in parts.cards[card].effects:
                if isinstance(effect, Perk) and (
                    not effect.garages or any(garage + 1 in effect.garages for garage in garages)
                ):
                    self._add(card, effect)

    def _add(self, card: str, effect: Perk) -> None:
        if effect.op == "fee":
            self.delta += effect.delta
            return
        for place in PLACES if effect.at == "any" else (effect.at,):
            if effect.op == "adjust":
                self._modes[place] = (*self._modes.get(place, ()), effect.mode)
            elif effect.op == "discount":
                self._off[place] = plus(self._off.get(place, FREE), effect.off)
            elif effect.op == "surcharge":
                self._extra[place] = plus(self._extra.get(place, FREE), effect.pay)
            elif effect.op == "on_visit":
                self.rewards.setdefault(place, []).append((card, GainGoods(get=effect.get)))
            else:
                self.closed.add(place)

    def values(self, place: str, rolled: int) -> tuple[int, ...]:
        """What a die can be made, the nearest to its own value first."""
        return _values(self._modes[place], rolled) if place in self._modes else (rolled,)

    def price(self, place: str, printed: Counts) -> Counts:
        """A printed price after discounts and surcharges."""
        if place in self._off:
            printed = tuple(max(0, cost - off) for cost, off in zip(printed, self._off[place], strict=True))
        return plus(printed, self._extra[place]) if place in self._extra else printed


def held(board: Board, seat: int) -> tuple[str, ...]:
    """The cards and tiles whose effects do not depend on a garage."""
    base = board.bases[seat]
    return tuple(filter(None, (base.leader, *board.events[-1:], *base.farms, *base.items)))


def perks(board: Board, seat: int, garages: tuple[int, ...]) -> Perks:
    """A seat's perks for dice from these garages, numbered from 0. From Headquarters, name none."""
    fitted = board.bases[seat].upgrades
    cards = held(board, seat) + tuple(fitted[garage] for garage in garages if fitted[garage])
    return _perks(board.parts, tuple(card for card in cards if card in board.parts.with_perks), garages)


def of_event(board: Board) -> Perks:
    """The perks of this round's event, which hold for everyone."""
    return _perks(board.parts, board.events[-1:], ())


def fee(board: Board, seat: int, garage: int) -> int:
    return max(0, board.parts.fees[garage] + perks(board, seat, (garage,)).delta)


_perks = lru_cache(maxsize=1024)(Perks)


@lru_cache(maxsize=256)
def _values(modes: tuple[str, ...], rolled: int) -> tuple[int, ...]:
    found = [new for new in range(1, 7) if new == rolled or any(REACH[mode](rolled, new) for mode in modes)]
    return tuple(sorted(found, key=lambda new: abs(new - rolled)))
