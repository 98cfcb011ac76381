"""The payment search against a slow one that follows GZ-32 to the letter."""

from itertools import islice, product
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engines.core.counts import changed
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.rules.conversions import ANY, DOUBLE, MarblePrice
from engines.gizmos.rules.crews import Converter
from engines.gizmos.rules.payments import Purse
from tests.engines.gizmos.positions import GAME
from tests.engines.gizmos.rules import plain_payments

CARDS = GAME.parts().cards
CONVERTERS = [card.id for card in CARDS.values() if card.type == "converter"]


def single_steps(card):
    """For each use of a card, the (source, target) steps that it may be."""
    effect = CARDS[card].effect
    if effect.op == "double":
        return [[(COLOURS.index(colour),) * 2] for colour in effect.colours]
    sources = range(4) if effect.source == "any" else [COLOURS.index(effect.source)]
    return [[(source, target) for source in sources for target in range(4) if target != source]] * effect.n


def after(pool, source, target):
    return changed(pool if source == target else changed(pool, source, -1), target, 1)


def is_exact(pool, price):
    return price.least <= sum(pool) <= price.most and (
        price.colour is None or pool[price.colour] == sum(pool)
    )


def every_payment(marbles, cards, price):
    """The sets of cards with which some order of steps pays."""
    uses = [(card, steps) for card in cards for steps in single_steps(card)]
    seen = {(marbles, frozenset())}
    queue = list(seen)
    for pool, spent in queue:
        for use, (_, steps) in enumerate(uses):
            for source, target in steps if use not in spent else ():
                following = (after(pool, source, target), spent | {use})
                if pool[source] and sum(following[0]) <= price.most and following not in seen:
                    seen.add(following)
                    queue.append(following)
    return {frozenset(uses[use][0] for use in spent) for pool, spent in seen if is_exact(pool, price)}


def powers(cards):
    return tuple(sorted(repr(CARDS[card].effect) for card in cards))


@settings(max_examples=250, deadline=None, derandomize=True)
@given(
    ring=st.tuples(*[st.integers(0, 2)] * 4),
    cards=st.lists(st.sampled_from(CONVERTERS), max_size=5, unique=True),
    colour=st.sampled_from([None, 0, 1, 2, 3]),
    cost=st.integers(1, 7),
    discount=st.integers(0, 2),
)
@example(ring=(1, 0, 0, 0), cards=[319, 320, 222, 126, 124], colour=None, cost=5, discount=0)
@example(ring=(0, 0, 1, 0), cards=[121, 229, 222, 225], colour=2, cost=3, discount=0)
@example(ring=(0, 1, 0, 0), cards=[317, 318, 319, 222], colour=3, cost=3, discount=0)
def test_the_search_finds_exactly_the_legal_payments(ring, cards, colour, cost, discount):
    price = MarblePrice(colour, max(0, cost - discount), cost)
    purse = Purse(ring, tuple(Converter.of(CARDS[card]) for card in cards))
    handfuls = (each for each in product(*(range(held + 1) for held in ring)) if sum(each) <= cost)
    expected = {marbles: sets for marbles in handfuls if (sets := every_payment(marbles, cards, price))}
    assert sorted(purse.handfuls(price)) == sorted(expected)
    assert purse.can_pay(price) == bool(expected)
    for marbles, sets in expected.items():
        found = purse.payments(price, marbles)
        smallest = {powers(each) for each in sets if not any(other < each for other in sets)}
        assert sorted(powers(payment.converters) for payment in found) == sorted(smallest)
        for payment in found:
            pool = marbles
            for source, target in payment.steps:
                assert pool[source]
                pool = after(pool, source, target)
            assert is_exact(pool, price)
    if expected:
        best = purse.best(price)
        cheapest = min((sum(marbles), len(each)) for marbles, sets in expected.items() for each in sets)
        assert (sum(best.marbles), len(best.converters)) == cheapest


# The data files allow these, though the published game has none.
UNPUBLISHED = [Converter(901, (ANY, ANY)), Converter(902, (0, 0, 0)), Converter(903, (DOUBLE, DOUBLE + 1))]


@pytest.mark.parametrize("seed", range(40))
def test_many_converters_give_the_same_ways_in_the_same_order_as_a_plain_search(seed):
    rng = Random(seed)
    every = [*(Converter.of(CARDS[card]) for card in CONVERTERS), *UNPUBLISHED]
    purse = Purse(tuple(rng.randint(0, 2) for _ in range(4)), tuple(rng.sample(every, rng.randint(6, 15))))
    cost = rng.randint(4, 7)
    price = MarblePrice(rng.choice([None, None, 0, 1, 2, 3]), cost - rng.choice([0, 0, 1]), cost)
    within = sorted(product(*(range(held + 1) for held in purse.ring)), key=sum)
    paying = [
        each for each in within if list(islice(plain_payments.routes(each, purse.converters, price), 1))
    ]
    assert purse.handfuls(price) == paying
    assert purse.can_pay(price) == bool(paying)
    for marbles in paying[:2] + paying[-1:]:
        expected = plain_payments.payments(marbles, purse.converters, price)
        assert purse.payments(price, marbles) == expected
        assert purse.thriftiest(price, marbles) == expected[0]
