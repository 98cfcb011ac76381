"""The payments found by listing every route and trying every card for every step.

It is slow, but unlike a search through every order of steps it copes with a dozen converters. It also fixes
the order of the ways and the steps of each, which controls and stored plans rely on.
"""

from collections import Counter
from itertools import product

from engines.core.counts import changed, replaced, without
from engines.gizmos.rules.conversions import ANY, DOUBLE


def routes(marbles, converters, price):
    capacity = [sum(each.kinds.count(kind) for each in converters) for kind in range(DOUBLE + 4)]
    if sum(marbles) <= price.most:
        for doublings in product(*(range(most + 1) for most in capacity[DOUBLE:])):
            if sum(doublings) == max(0, price.least - sum(marbles)):
                yield from finished(marbles, doublings, capacity, price.colour, ())


def finished(pool, doublings, left, target, steps):
    for colour, times in enumerate(doublings):
        if times and pool[colour]:
            pool, doublings = changed(pool, colour, times), replaced(doublings, colour, 0)
            steps += ((colour, colour),) * times
    if not any(doublings):
        strays = {colour: count for colour, count in enumerate(pool) if target not in (None, colour)}
        if sum(max(0, count - left[colour]) for colour, count in strays.items()) <= left[ANY]:
            yield steps + tuple((colour, target) for colour, count in strays.items() for _ in range(count))
        return
    for source, colour in product(range(4), repeat=2):
        kind = source if left[source] else ANY
        if pool[source] and left[kind] and doublings[colour]:
            moved = changed(changed(pool, source, -1), colour, 1)
            yield from finished(moved, doublings, changed(left, kind, -1), target, (*steps, (source, colour)))


def crews(converters, need):
    frontier = {tuple(each.kinds for each in converters)}
    for wanted in need:
        following = set()
        for unused in frontier:
            tried = set()
            for index, kinds in enumerate(unused):
                kind = ANY if wanted < ANY and ANY in kinds else wanted
                twin = (converters[index].kinds, kinds)
                if kind in kinds and twin not in tried:
                    tried.add(twin)
                    following.add(replaced(unused, index, without(kinds, kind)))
        frontier = following
    for unused in frontier:
        yield tuple(each for each, kinds in zip(converters, unused, strict=True) if kinds != each.kinds)


def payments(marbles, converters, price):
    by_need = {
        tuple(sorted(DOUBLE + source if source == target else source for source, target in steps)): steps
        for steps in routes(marbles, converters, price)
    }
    found, least = {}, []
    for need in sorted(by_need, key=len):
        if not any(smaller <= Counter(need) for smaller in least):
            least.append(Counter(need))
            for crew in crews(converters, need):
                found.setdefault(crew, by_need[need])
    kept = [crew for crew in found if not any(set(other) < set(crew) for other in found)]
    kept.sort(key=lambda crew: (len(crew), strength(crew), crew))
    return tuple((marbles, found[crew], tuple(sorted(each.card for each in crew))) for crew in kept)


def strength(crew):
    return sum(3 if kind == ANY else 1 for each in crew for kind in each.kinds)
