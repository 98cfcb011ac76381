"""Resources, points and dice in words. Inside `symbols.pictured`, an amount has its symbol."""

from collections.abc import Callable, Iterable, Sequence

from engines.circadians.components.goods import ALGAE, DIE, ENERGY, GEM, KINDS, WATER
from engines.circadians.words.symbols import POINTS, counted
from engines.core.i18n import is_aloud, ngettext, pgettext
from engines.core.words.phrases import all_of, any_of, span, sum_of


def amount_of(kind: int, number: int, in_full: bool = False) -> str:
    """As in "3 gems". `in_full` says that cards are items."""
    if kind == WATER:
        words = ngettext("{count} water", "{count} water", number)
    elif kind == ALGAE:
        words = ngettext("{count} algae", "{count} algae", number)
    elif kind == ENERGY:
        words = ngettext("{count} energy", "{count} energy", number)
    elif kind == GEM:
        words = ngettext("{count} gem", "{count} gems", number)
    elif kind == DIE:
        words = ngettext("{count} die", "{count} dice", number)
    elif in_full:
        words = ngettext("{count} item card", "{count} item cards", number)
    else:
        words = ngettext("{count} card", "{count} cards", number)
    return counted(KINDS[kind], number, words)


def algae(number: int) -> str:
    return amount_of(ALGAE, number)


def goods(bundle: Sequence[int], join: Callable[[Iterable[str]], str] = all_of, in_full: bool = False) -> str:
    """As in "3 water and 1 gem"."""
    amounts = [amount_of(kind, number, in_full) for kind, number in enumerate(bundle) if number]
    return join(amounts) if amounts else pgettext("no resources", "nothing")


def summed(bundle: Sequence[int], in_full: bool = False) -> str:
    """As in "3 water + 1 gem"."""
    return goods(bundle, sum_of, in_full)


def points(number: int) -> str:
    return counted(POINTS, number, ngettext("{count} point", "{count} points", number))


def points_among(numbers: Sequence[int]) -> str:
    """As in "5 or 8 points"."""
    either = any_of(numbers)
    return counted(
        POINTS, either, ngettext("{numbers} point", "{numbers} points", numbers[-1], numbers=either)
    )


def a_die(value: object) -> str:
    """As in "a 3"."""
    return pgettext("a die, by its value", "a {value}", value=value)


def values_text(values: Sequence[int]) -> str:
    """The values of dice or the numbers of garages, in brief: "1–3" or "2,5"."""
    if list(values) == list(range(values[0], values[-1] + 1)):
        return span(values[0], values[-1])
    return any_of(values) if is_aloud() else ",".join(map(str, values))


def out_of(part: int, whole: int) -> str:
    return pgettext("a part of a whole", "{part} of {whole}", part=part, whole=whole)
