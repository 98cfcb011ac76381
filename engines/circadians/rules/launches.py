"""Where the die that is up can go (CF-28 to CF-41, CF-48, CF-51)."""

from collections.abc import Iterator
from typing import NamedTuple

from engines.circadians.components.goods import ALGAE, FREE
from engines.circadians.rules import perks, planet, tasks
from engines.circadians.rules.perks import Perks
from engines.circadians.state import Board
from engines.core import Move
from engines.core.counts import Counts, changed, holds, minus

SKIP, STOP = Move("skip"), Move("stop")


class LaunchPad(NamedTuple):
    """The die or pair about to be launched."""

    rolled: tuple[int, ...]
    garages: tuple[int, ...]  # none for a die from Headquarters
    fee: int
    left: Counts  # the stock after the fee, which is negative if that cannot be paid
    perks: Perks


class Launch(NamedTuple):
    """One way to use the die that is up: where it goes, as which value, and at what price."""

    pad: LaunchPad
    place: str
    value: int
    price: Counts
    spot: str  # the Negotiation space or the Depository row; at a location, the space's number
    option: int = 0
    item: str = ""


def pad(board: Board, dice: int = 1) -> LaunchPad:
    """The die that is up, or with `dice=2` the pair that it begins."""
    seat, base = board.turn, board.bases[board.turn]
    if board.early:
        return LaunchPad((board.early[0].value,), (), 0, base.stock, perks.perks(board, seat, ()))
    garages = tuple(range(base.gone, base.gone + dice))
    fee = sum(perks.fee(board, seat, garage) for garage in garages)
    rolled = base.garages[base.gone : base.gone + dice]
    return LaunchPad(
        rolled, garages, fee, changed(base.stock, ALGAE, -fee), perks.perks(board, seat, garages)
    )


def has_pair(board: Board) -> bool:
    """Whether a second die waits beside the one that is up."""
    base = board.bases[board.turn]
    return not board.early and len(base.garages) - base.gone > 1


def pair_values(board: Board, pair: LaunchPad) -> list[int]:
    """The values that both dice of a pair can take. Each has its own garage's adjustments (CF-36)."""
    first, second = (
        perks.perks(board, board.turn, (garage,)).values("laboratory", rolled)
        for garage, rolled in zip(pair.garages, pair.rolled, strict=True)
    )
    return [value for value in first if value in second]


def free_space(board: Board, place: str, value: int) -> int | None:
    """The number of a location's first empty space that takes this value."""
    accepted = board.parts.sites[place].spaces[board.size]
    for at, die in enumerate(board.placed[place]):
        if die is None and value in accepted[at]:
            return at
    return None


def free_rows(board: Board, value: int) -> list[str]:
    """The rows of the Depository that have room for this value."""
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
    """The legal launches to every place, or `only` to one.

    Of adjusted values that would come to the same, one is listed.
    """
    up, found = pad(board), {}
    if up.left[ALGAE] < 0:
        return {}
    for place in (only,) if only else (*board.parts.sites, "depository", "negotiation"):
        if place in up.perks.closed:
            continue
        if place == "depository":
            options = _depository(board, up, hand)
        elif place == "negotiation":
            options = _negotiation(board, up)
        else:
            options = _location(board, up, place)
        for words, launch in options:
            adjusted = ("as", launch.value) if launch.value != up.rolled[0] else ()
            found[Move("send", (place, *words, *adjusted))] = launch
    return found


Named = Iterator[tuple[tuple[str | int, ...], Launch]]  # each after the words that its move has for it


def _depository(board: Board, up: LaunchPad, hand: tuple[str, ...]) -> Named:
    for item in hand:
        price = up.perks.price("depository", board.parts.items[item].pay)
        if holds(up.left, price):
            for value in up.perks.values("depository", up.rolled[0]):
                for row in free_rows(board, value):
                    yield (item, row), Launch(up, "depository", value, price, row, item=item)


def _negotiation(board: Board, up: LaunchPad) -> Named:
    for space in board.parts.spaces[board.size].values():
        if space.id not in board.negotiated:
            price = up.perks.price("negotiation", space.pay)
            if holds(up.left, price):
                for value in up.perks.values("negotiation", up.rolled[0]):
                    yield (space.id,), Launch(up, "negotiation", value, price, space.id)


def _location(board: Board, up: LaunchPad, place: str) -> Named:
    values = list(up.perks.values(place, up.rolled[0]))
    if place == "laboratory":
        if not has_pair(board):
            return
        up = pad(board, 2)
        values = [] if place in up.perks.closed else pair_values(board, up)
    elif place == "hq" and board.early:
        return
    elif place == "market":
        values.sort(reverse=True)  # a higher value only allows more
    seen: set[tuple[int, int, int]] = set()
    for value in values:
        if (space := free_space(board, place, value)) is not None:
            for number, price, steers in _options(board, up, place, value):
                value_matters = steers or place == "hq"
                key = (space, number, value if value_matters else 0)
                if key not in seen:
                    seen.add(key)
                    word = "" if place == "market" else board.parts.option_words[place][number]
                    yield (word,) if word else (), Launch(up, place, value, price, str(space), number)


def _options(board: Board, up: LaunchPad, place: str, value: int) -> Iterator[tuple[int, Counts, bool]]:
    """The options that can be paid for and carried out: number, price, and whether the die steers."""
    if place == "market":
        price = up.perks.price(place, FREE)
        left = minus(up.left, price)
        if any(holds(left, trade.pay) for trade in board.parts.trades):
            yield 0, price, False
    for number, option in enumerate(board.parts.sites[place].options):
        effect = option.effect
        if value in option.values and holds(up.left, price := up.perks.price(place, option.pay)):
            if effect.op == "move" and effect.dir == "die":
                if planet.destination(board, board.bases[board.turn].hex, value):
                    yield number, price, True
            elif tasks.possible(board, board.turn, effect):
                yield number, price, False
