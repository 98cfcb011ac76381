"""Where the die that is up can go (CF-28 to CF-41, CF-48, CF-51)."""

from collections.abc import Iterator
from typing import NamedTuple

from engines.circadians.rules import perks, planet, tasks
from engines.circadians.rules.goods import ALGAE, FREE
from engines.circadians.rules.perks import Perks
from engines.circadians.state import Board
from engines.core import Move
from engines.core.counts import Counts, changed, holds, minus

SKIP, STOP = Move("skip"), Move("stop")


class Pad(NamedTuple):
    """The die or pair about to be launched."""

    rolled: tuple[int, ...]
    garages: tuple[int, ...]  # none for a die from Headquarters
    fee: int
    left: Counts  # the stock after the fee, which is negative if that cannot be paid
    perks: Perks


class Launch(NamedTuple):
    pad: Pad
    place: str
    value: int
    price: Counts
    spot: str  # the Negotiation space or the Depository row; at a location, the space's number
    option: int = 0
    item: str = ""


def pad(board: Board, dice: int = 1) -> Pad:
    seat, base = board.turn, board.bases[board.turn]
    if board.early:
        return Pad((board.early[0].value,), (), 0, base.stock, perks.perks(board, seat, ()))
    garages = tuple(range(base.gone, base.gone + dice))
    fee = sum(perks.fee(board, seat, garage) for garage in garages)
    rolled = base.garages[base.gone : base.gone + dice]
    return Pad(rolled, garages, fee, changed(base.stock, ALGAE, -fee), perks.perks(board, seat, garages))


def has_pair(board: Board) -> bool:
    """Whether a second die waits beside the one that is up."""
    base = board.bases[board.turn]
    return not board.early and len(base.garages) - base.gone > 1


def pair_values(board: Board, pair: Pad) -> list[int]:
    """Each die is adjusted by what is open to its own garage (CF-36)."""
    first, second = (
        perks.perks(board, board.turn, (garage,)).values("laboratory", rolled)
        for garage, rolled in zip(pair.garages, pair.rolled, strict=True)
    )
    return [value for value in first if value in second]


def free_space(board: Board, place: str, value: int) -> int | None:
    accepted = board.parts.sites[place].spaces[board.size]
    for at, die in enumerate(board.placed[place]):
        if die is None and value in accepted[at]:
            return at
    return None


def free_rows(board: Board, value: int) -> list[str]:
    return [
        row.id
        for row in board.parts.rows[board.size].values()
        if value in row.values and all(die.value != value for die in board.deposited[row.id])
    ]


def moves(board: Board, hand: tuple[str, ...]) -> list[Move]:
    if board.early:
        return [*launches(board, hand), SKIP]
    return [*launches(board, hand), SKIP, STOP] if pad(board).left[ALGAE] >= 0 else [STOP]


def launches(board: Board, hand: tuple[str, ...], only: str = "") -> dict[Move, Launch]:
    """To every place, or to one. Of adjusted values that would come to the same, one is listed."""
    one, found = pad(board), {}
    if one.left[ALGAE] < 0:
        return {}
    for place in (only,) if only else (*board.parts.sites, "depository", "negotiation"):
        if place in one.perks.closed:
            continue
        if place == "depository":
            options = _depository(board, one, hand)
        elif place == "negotiation":
            options = _negotiation(board, one)
        else:
            options = _location(board, one, place)
        for words, launch in options:
            adjusted = ("as", launch.value) if launch.value != one.rolled[0] else ()
            found[Move("send", (place, *words, *adjusted))] = launch
    return found


Named = Iterator[tuple[tuple[str | int, ...], Launch]]


def _depository(board: Board, one: Pad, hand: tuple[str, ...]) -> Named:
    for item in hand:
        price = one.perks.price("depository", board.parts.items[item].pay)
        if holds(one.left, price):
            for value in one.perks.values("depository", one.rolled[0]):
                for row in free_rows(board, value):
                    yield (item, row), Launch(one, "depository", value, price, row, item=item)


def _negotiation(board: Board, one: Pad) -> Named:
    for space in board.parts.spaces[board.size].values():
        if space.id not in board.negotiated:
            price = one.perks.price("negotiation", space.pay)
            if holds(one.left, price):
                for value in one.perks.values("negotiation", one.rolled[0]):
                    yield (space.id,), Launch(one, "negotiation", value, price, space.id)


def _location(board: Board, one: Pad, place: str) -> Named:
    values = list(one.perks.values(place, one.rolled[0]))
    if place == "laboratory":
        if not has_pair(board):
            return
        one = pad(board, 2)
        values = [] if place in one.perks.closed else pair_values(board, one)
    elif place == "hq" and board.early:
        return
    elif place == "market":
        values.sort(reverse=True)  # a higher value only allows more
    seen: set[tuple[int, int, int]] = set()
    for value in values:
        if (space := free_space(board, place, value)) is not None:
            for number, price, steers in _options(board, one, place, value):
                if (key := (space, number, value * (steers or place == "hq"))) not in seen:
                    seen.add(key)
                    word = "" if place == "market" else board.parts.option_words[place][number]
                    yield (word,) if word else (), Launch(one, place, value, price, str(space), number)


def _options(board: Board, one: Pad, place: str, value: int) -> Iterator[tuple[int, Counts, bool]]:
    """Each that can be paid for and carried out: its number and price, and whether the die steers it."""
    if place == "market":
        price = one.perks.price(place, FREE)
        left = minus(one.left, price)
        if any(holds(left, trade.pay) for trade in board.parts.trades):
            yield 0, price, False
    for number, option in enumerate(board.parts.sites[place].options):
        effect = option.effect
        if value in option.values and holds(one.left, price := one.perks.price(place, option.pay)):
            if effect.op == "move" and effect.dir == "die":
                if planet.destination(board, board.bases[board.turn].hex, value):
                    yield number, price, True
            elif tasks.possible(board, board.turn, effect):
                yield number, price, False
