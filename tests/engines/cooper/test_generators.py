"""The placement and payment generators, against slow and obvious versions."""

from collections import Counter
from itertools import combinations, permutations, product

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engines.cooper import land, laying, payments, placements
from engines.cooper.effects import ITEMS
from engines.cooper.payments import PAY, UNBEGUN, Bill
from engines.core import shortcuts
from tests.engines.cooper.positions import GAME, PARTS, me, play, prompt, working

LANDSCAPES = {"forest": "wood", "meadow": "food", "mountain": "stone", "settlement": "cloth"}
SIDES = {
    "X": [{"forest", "meadow"}, {"mountain", "settlement"}],
    "Y": [{"forest", "mountain"}, {"meadow", "settlement"}],
    "Z": [{"forest", "settlement"}, {"meadow", "mountain"}],
}
thoroughly = settings(max_examples=150, deadline=None, derandomize=True)


@st.composite
def positions(draw, most=14):
    hexes = draw(st.lists(st.sampled_from(list(PARTS.land)), max_size=most, unique=True))
    written = []
    for spot in hexes:
        landscape, level = draw(st.sampled_from(list(LANDSCAPES))), draw(st.integers(1, 4))
        on = draw(st.sampled_from(["", "", LANDSCAPES[landscape], LANDSCAPES[landscape], "small1"]))
        written.append(f"{spot} {landscape} {level} {on}")
    return working(
        ",".join(written),
        hand=tuple(sorted(draw(st.lists(st.sampled_from("XYZ"), max_size=3)))),
        steps=draw(st.integers(0, 3)),
        stored=tuple(sorted(draw(st.lists(st.sampled_from(ITEMS), max_size=6)))),
    )


def beside(one, other):
    one, other = PARTS.map[one], PARTS.map[other]
    return (abs(one.x - other.x), abs(one.y - other.y)) in ((2, 0), (1, 1))


def slow_doubles(player):
    """Each as a set of two halves: hex, landscape and cube."""
    found = set()
    for hexes, lands in product(permutations(PARTS.land, 2), permutations(LANDSCAPES, 2)):
        if not beside(*hexes) or not any(set(lands) in SIDES[kind] for kind in player.hand):
            continue
        levels = [player.levels.get(spot, 0) for spot in hexes]
        blocked = any(spot in (*player.cubes, *player.built, *player.ruins) for spot in hexes)
        matches = all(
            name == "settlement" or player.lands.get(spot, name) == name
            for spot, name in zip(hexes, lands, strict=True)
        )
        touching = any(levels) or any(beside(spot, other) for spot in hexes for other in player.levels)
        if not blocked and matches and touching and max(levels) - min(levels) <= min(1, player.steps):
            cubes = [
                [LANDSCAPES[name]] + ["gold"] * (name == "mountain" and max(levels) >= 2) for name in lands
            ]
            found |= {frozenset(zip(hexes, lands, each, strict=True)) for each in product(*cubes)}
    return found


def halves(placement):
    return frozenset(zip(placement.hexes, placement.lands, placement.cubes, strict=True))


@thoroughly
@given(positions())
def test_the_steps_reach_exactly_the_legal_placements(state):
    player, reached = me(state), set()
    drafts = [laying.extended(PARTS, player, None, move) for move in laying.openings(PARTS, player, "lay")]
    while drafts:
        draft = drafts.pop()
        steps = laying.steps(PARTS, player, draft)
        drafts += [laying.extended(PARTS, player, draft, move) for move in steps]
        if not steps:
            assert len(draft.cubes) == 2, "a step led nowhere"
            reached.add(halves(draft))
    listed = [halves(each) for each in placements.doubles(PARTS, player, storing=False)]
    assert reached == set(listed) == slow_doubles(player)
    assert len(listed) == len(reached)


@settings(thoroughly, max_examples=12)
@given(positions(8))
def test_every_placement_is_reached_by_menus_through_a_preview_and_by_typing(state):
    play(state, "work cultivate")
    wanted, menus, seen, previewed = slow_doubles(me(state)), [""], set(), set()
    assume(wanted)
    while menus:
        shown = prompt(state, menus.pop())
        opened = {
            c.menu
            for group in shown.groups
            if group.title not in ("Or look at another", "More suggestions")
            for c in group.choices
            if not c.play
        }
        menus += opened - seen - {"any"}
        seen |= opened
        tile = shown.back is not None and shown.focus.tile  # the first prompt shows a suggestion
        if tile and not tile.stores and halves(tile) not in previewed:
            after = me(shortcuts.play(GAME, state, 0, shown.groups[0].choices[0].play).state)
            assert {(spot, after.lands[spot], after.cubes[spot]) for spot in tile.hexes} == halves(tile)
            previewed.add(halves(tile))
    assert previewed == wanted


@thoroughly
@given(positions())
def test_singles_and_islets(state):
    player = me(state)
    touching = {spot for spot in PARTS.land if any(beside(spot, other) for other in player.levels)}
    empty = set(PARTS.land) - {*player.cubes, *player.built, *player.ruins}
    price = {spot: 3 if spot in player.levels else 2 for spot in empty & {*touching, *player.levels}}
    assert set(land.singles(PARTS, player)) == {spot for spot in price if price[spot] <= player.steps}
    seas = [spot.id for spot in PARTS.map.values() if spot.kind == "sea"]
    shores = {
        (sea, spot) for sea in seas for spot in (empty & touching) - set(player.levels) if beside(sea, spot)
    }
    assert set(land.shores(PARTS, player)) == shores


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


COSTS = st.dictionaries(
    st.sampled_from(["wood", "stone", "food", "coin"]), st.integers(1, 4), min_size=1, max_size=2
)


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
            payments.Payment(*map(tuple, map(sorted, payments.extended(so_far, m))))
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
