from collections import Counter
from itertools import permutations

from engines.core import Chance


def rolls(chance, stream, count):
    return [chance.below(stream, 6) for _ in range(count)]


def test_results_never_change():
    """Saved games depend on these."""
    assert rolls(Chance.seeded(1), "dice", 12) == [0, 3, 3, 0, 3, 2, 4, 2, 0, 1, 1, 4]


def test_a_stream_does_not_depend_on_the_others():
    alone, mixed = Chance.seeded(5), Chance.seeded(5)
    others = rolls(mixed, "theirs", 20)
    assert rolls(alone, "mine", 20) == rolls(mixed, "mine", 20) != others


def test_a_script_comes_first_and_leaves_the_stream_as_it_was():
    chance = Chance.seeded(5)
    chance.script("dice", [3, 3])
    assert rolls(chance.copy(), "dice", 2) == [3, 3]
    assert rolls(chance, "dice", 10) == [3, 3, *rolls(Chance.seeded(5), "dice", 8)]


def test_a_bag_gives_each_kind_its_share():
    chance = Chance.seeded(0)
    found = Counter(chance.weighted("bag", [1, 0, 3, 6]) for _ in range(20_000))
    assert [round(found[kind] / 2000) for kind in range(4)] == [1, 0, 3, 6]


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance.seeded(0)
    found = Counter(tuple(chance.shuffled("deck", "abc")) for _ in range(12_000))
    assert all(1850 < found[order] < 2150 for order in permutations("abc"))
