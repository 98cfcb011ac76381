"""Where tiles may go, against a slow and obvious search."""

from itertools import permutations, product

from hypothesis import assume, given, settings

from engines.cooper.rules import land, placements, tiles
from engines.core.notation import shortcuts
from tests.engines.cooper.positions import GAME, PARTS, me, play, prompt
from tests.engines.cooper.strategies import LANDSCAPES, positions, thoroughly

SIDES = {
    "X": [{"forest", "meadow"}, {"mountain", "settlement"}],
    "Y": [{"forest", "mountain"}, {"meadow", "settlement"}],
    "Z": [{"forest", "settlement"}, {"meadow", "mountain"}],
}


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
    drafts = [tiles.extended(PARTS, player, None, move) for move in tiles.openings(PARTS, player, "lay")]
    while drafts:
        draft = drafts.pop()
        steps = tiles.steps(PARTS, player, draft)
        drafts += [tiles.extended(PARTS, player, draft, move) for move in steps]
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
            if group.title != "Or look at another"
            for c in group.choices
            if not c.play
        }
        menus += opened - seen - {"any"}
        seen |= opened
        tile = shown.back is not None and shown.focus.tile  # the first prompt shows a suggestion
        if tile and not tile.stores and halves(tile) not in previewed:
            # The first button lays what is shown, and any others the same tile with another cube.
            laid = []
            for choice in (each for each in shown.groups[0].choices if each.label.startswith("Lay")):
                after = me(shortcuts.play(GAME, state, 0, choice.play).state)
                assert tuple(after.lands[spot] for spot in tile.hexes) == tile.lands
                laid.append(halves(tile._replace(cubes=tuple(after.cubes[spot] for spot in tile.hexes))))
            assert laid[0] == halves(tile)
            previewed.update(laid)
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
