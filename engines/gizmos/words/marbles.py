"""Marbles, prices and payments in words."""

from collections.abc import Iterable, Sequence

from engines.core.i18n import _, cached_words, pgettext
from engines.core.words.phrases import amount, commas, handful, noted, runs
from engines.gizmos.components.marbles import COLOURS, Marbles
from engines.gizmos.rules.conversions import MarblePrice
from engines.gizmos.words.symbols import colour_name


def marbles_text(marbles: Sequence[int], *, pictured: bool = False) -> str:
    """As in "2 red + 1 blue"."""
    return _marbles_text(tuple(marbles), pictured)


@cached_words(maxsize=256)
def _marbles_text(marbles: Marbles, pictured: bool) -> str:
    names = [colour_name(colour, pictured=pictured) for colour in COLOURS]
    return handful(marbles, names, pgettext("no marbles", "nothing"))


def amount_text(number: int, colour: str, *, pictured: bool = False) -> str:
    """So many marbles of a card's colour, which may be "multi"."""
    if colour == "multi":
        return _("{number} of any colours", number=number)
    return amount(number, colour_name(colour, pictured=pictured))


def price_text(price: MarblePrice) -> str:
    """The least that the player can pay."""
    return amount_text(price.least, "multi" if price.colour is None else COLOURS[price.colour])


def payment_text(marbles: Sequence[int], steps: Iterable[Sequence[int]]) -> str:
    """As in "1 red + 1 blue (blue → red)"."""
    texts = _step_texts(pictured=False)
    return noted(marbles_text(marbles), [commas(texts[source][target] for source, target in steps)])


def conversions_text(steps: Iterable[Sequence[int]]) -> str:
    """A payment's converter steps, pictured, with repeats counted: "red → blue twice"."""
    texts = _step_texts(pictured=True)
    return commas(runs(texts[source][target] for source, target in steps))


@cached_words(maxsize=16)
def _step_texts(*, pictured: bool) -> list[list[str]]:
    """Each step in words, by source and target. One list of payments can name thousands."""
    return [[_step_text(source, target, pictured=pictured) for target in range(4)] for source in range(4)]


def _step_text(source: int, target: int, *, pictured: bool) -> str:
    colour = colour_name(COLOURS[source], pictured=pictured)
    if source == target:
        return _("{colour} doubled", colour=colour)
    return f"{colour} → {colour_name(COLOURS[target], pictured=pictured)}"
