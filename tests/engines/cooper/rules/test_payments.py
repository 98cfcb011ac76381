"""The ways to pay, against a slow and obvious search."""

from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import land, payments
from engines.cooper.rules.payments import PAY, UNBEGUN, Bill
from tests.engines.cooper.positions import me
from tests.engines.cooper.strategies import positions, thoroughly

COSTS = st.dictionaries(
    st.sampled_from(["wood", "stone", "food", "coin"]), st.integers(1, 4), min_size=1, max_size=2
)


def slow_payments(player, cost, discount, site):
    """Each as the resources waived and the sources paid, both sorted."""
    sources, found = [*player.cubes, *player.stored], set()
    units = [kind for kind, amount in cost.items() if kind != "coin" for _ in range(amount)]

    def covers(paid, due):
        totals = Counter()
        for source in paid:
            totals["any" if "any" in cost else player.cubes.get(source, source)] += player.levels.get(
                source, 1
            )
        return totals >= due

    for waived in set(combinations(units, min(discount, len(units)))):
        due = Counter(cost) - Counter(waived)
        for paid in (each for size in range(len(sources) + 1) for each in set(combinations(sources, size))):
            spare = covers(paid, due) and any(
                covers(paid[:at] + paid[at + 1 :], due) for at in range(len(paid))
            )
            free = set(player.levels) - set(player.built) - (set(player.cubes) - set(paid))
            if covers(paid, due) and not spare and (free or not site):
                found.add((tuple(sorted(waived)), tuple(sorted(paid))))
    return found


@settings(thoroughly, max_examples=400)
@given(positions(6), COSTS | st.just({"any": 4}), st.integers(0, 3), st.booleans(), st.booleans())
def test_the_steps_reach_exactly_the_legal_payments(state, cost, discount, site, crowded):
    player = me(state)
    if crowded:
        player.built = {**player.built, **dict.fromkeys(land.free_hexes(player), "statue")}
    bill, wanted = Bill(player, cost, discount, site), slow_payments(player, cost, discount, site)
    assert bill.payable() == bool(wanted)
    if not wanted:
        return
    reached, partial, seen = set(), [UNBEGUN], set()
    while partial:
        so_far = partial.pop()
        steps = bill.steps(so_far)
        assert steps, "a step led nowhere"
        if PAY in steps:
            reached.add((tuple(sorted(so_far.waived)), tuple(sorted(bill.items(so_far)))))
        onward = {
            payments.CooperPayment(*map(tuple, map(sorted, payments.extended(so_far, m))))
            for m in steps
            if m != PAY
        }
        partial += onward - seen
        seen |= onward
    assert reached == wanted
    assert bill.is_only_way(UNBEGUN) == (len(wanted) == 1)

    def rank(paid):
        return sum(player.levels.get(source, 1) for source in paid), sum(source in ITEMS for source in paid)

    assert rank(bill.items(bill.proposal())) == min(rank(paid) for _, paid in wanted)
