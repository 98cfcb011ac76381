"""All payments for a multi-colour card, and the default among them, with empty caches."""

from functools import partial
from random import Random

from engines.gizmos.rules import conversions, payments
from engines.gizmos.rules.conversions import MarblePrice
from engines.gizmos.rules.payments import Converter, Purse
from tests.bench.measure import milliseconds, row
from tests.engines.gizmos.rules.test_payments import CARDS, CONVERTERS, every_payment

MULTI = MarblePrice(None, 7, 7)
RINGS = [(7, 7, 7, 7), (2, 2, 2, 1), (7, 0, 0, 0), (4, 4, 0, 0), (1, 1, 1, 0)]
MOST_STEPS = [221, 222, 223, 224, 317, 319, 320]


def search(ring, cards):
    for module in conversions, payments:
        for function in vars(module).values():
            getattr(function, "cache_clear", lambda: None)()
    purse = Purse(ring, tuple(Converter.of(CARDS[card]) for card in cards))
    return purse.handfuls(MULTI) and purse.best(MULTI)


def timings(hands, rings=RINGS):
    return [
        min(milliseconds(partial(search, ring, cards)) for _ in range(2)) for cards in hands for ring in rings
    ]


def rows():
    rng = Random(0)
    sevens = [MOST_STEPS, *(rng.sample(CONVERTERS, 7) for _ in range(200))]
    yield row("Payment search, 7 converters (1,005 cases)", timings(sevens), "ms", 50)
    yield row(
        "Payment search, 15 converters (100 cases)",
        timings([rng.sample(CONVERTERS, 15) for _ in range(20)], [(4, 3, 3, 3), *RINGS[1:]]),
        "ms",
    )
    slow = [milliseconds(partial(every_payment, (2, 1, 1, 0), MOST_STEPS, MULTI))]
    yield row("Every order of steps, 7 converters, one handful", slow, "ms")
