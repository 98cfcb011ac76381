"""Gizmos' payments with empty caches: the search alone, and all that a player with many converters asks."""

import sys
from functools import partial
from random import Random

from engines import Move
from engines.core.notation.shortcuts import play
from engines.gizmos.components.marbles import listed
from engines.gizmos.rules.conversions import MarblePrice
from engines.gizmos.rules.crews import Converter
from engines.gizmos.rules.payments import Purse
from tests.bench.measure import milliseconds, row
from tests.engines.gizmos.positions import GAME, position
from tests.engines.gizmos.rules.test_payments import CARDS, CONVERTERS, every_payment

MULTI = MarblePrice(None, 7, 7)
RINGS = [(7, 7, 7, 7), (2, 2, 2, 1), (7, 0, 0, 0), (4, 4, 0, 0), (1, 1, 1, 0)]
MOST_STEPS = [221, 222, 223, 224, 317, 319, 320]

# Every card that doubles, and then a mix of those that convert: the most ways to pay.
MOST_WAYS = [*range(225, 233), 319, 320, 317, 221, 222, 121, 122]
MORE_STORAGE, RESEARCH_AFTER_BUILD = 321, 316
DEAREST = [333, 315]  # 7 of any colours, and 7 red


def crowded_state(gizmos=(*MOST_WAYS[:14], MORE_STORAGE), colours=4):
    """Seat 0 is to play, with these gizmos and a full ring of so many colours. `DEAREST` are on display."""
    storage = position(gizmos=gizmos).machine.storage
    ring = [len(range(colour, storage, colours)) for colour in range(colours)] + [0] * (4 - colours)
    return position(gizmos=gizmos, ring=" ".join(listed(ring)), display=DEAREST)


def crowded_states():
    """15 converters, or 14 and a larger ring, or 14 and a gizmo that makes it matter which of them pay."""
    rng = Random(0)
    for converters in (MOST_WAYS, *(rng.sample(CONVERTERS, 15) for _ in range(3))):
        for last in (converters[14], MORE_STORAGE, RESEARCH_AFTER_BUILD):
            for colours in (2, 4):
                yield crowded_state([*converters[:14], last], colours)


def empty_caches():
    for name, module in list(sys.modules.items()):
        if name.startswith(("engines.gizmos", "engines.core.counts", "engines.core.moves")):
            for function in vars(module).values():
                getattr(function, "cache_clear", lambda: None)()


def cold(work):
    """The milliseconds that the work takes with empty caches: the better of two tries."""
    tries = []
    for _ in range(2):
        empty_caches()
        tries.append(milliseconds(work))
    return min(tries)


def search(ring, cards):
    purse = Purse(ring, tuple(Converter.of(CARDS[card]) for card in cards))
    return purse.handfuls(MULTI) and purse.best(MULTI)


def timings(hands, rings=RINGS):
    return [cold(partial(search, ring, cards)) for cards in hands for ring in rings]


def prompt(state, menu):
    return GAME.words.prompt(GAME.view(state, 0), GAME.moves(state, 0), menu)


def offers(state):
    return GAME.words.offers(GAME.view(state, 0), GAME.moves(state, 0))


def menus(state, card):
    """The question whether to build the card, and one for each marble of a payment as it is tapped."""
    price = state.machine.price(CARDS[card], "display")
    marbles = listed(state.purse.handfuls(price)[-1])
    tapped = [" ".join(marbles[:count]) or "nothing" for count in range(len(marbles) + 1)]
    return [f"build {card}", *(f"build {card} pay {each}" for each in tapped)]


def crowded_work():
    """What players ask of the crowded states, before a Build and while its payment is open."""
    work = {"typing a Build": [], "the legal moves": [], "a prompt": [], "autocomplete": []}
    for state in crowded_states():
        asked = [(state, "")]
        for card in DEAREST:
            if Move("build", (card,)) in GAME.moves(state, 0):
                for text in (f"build {card}", f"build {card} pay"):
                    work["typing a Build"].append(partial(play, GAME, state, 0, text))
                asked += [(state, menu) for menu in menus(state, card)]
                if (paying := play(GAME, state, 0, f"build {card}").state).draft:
                    asked += [(paying, menu) for menu in ("", *menus(state, card)[1:])]
        for each, menu in asked:
            work["a prompt"].append(partial(prompt, each, menu))
            if not menu:
                work["the legal moves"].append(partial(GAME.moves, each, 0))
                work["autocomplete"].append(partial(offers, each))
    return work


def rows():
    rng = Random(0)
    sevens = [MOST_STEPS, *(rng.sample(CONVERTERS, 7) for _ in range(200))]
    yield row("Payment search, 7 converters (1,005 cases)", timings(sevens), "ms", 50)
    fifteens = [MOST_WAYS, *(rng.sample(CONVERTERS, 15) for _ in range(20))]
    yield row(
        "Payment search, 15 converters (105 cases)", timings(fifteens, [(4, 3, 3, 3), *RINGS[1:]]), "ms", 50
    )
    for name, cases in crowded_work().items():
        yield row(f"14 or 15 converters, {name} ({len(cases)} cases)", list(map(cold, cases)), "ms", 50)
    slow = [milliseconds(partial(every_payment, (2, 1, 1, 0), MOST_STEPS, MULTI))]
    yield row("Every order of steps, 7 converters, one handful", slow, "ms")
