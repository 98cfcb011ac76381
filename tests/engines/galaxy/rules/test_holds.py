"""Choices that wait for what a player at a table would have seen (RG-72), and draws that wait (RG-68)."""

from itertools import permutations

import pytest

from engines import IllegalMove
from engines.galaxy.state import GalaxyOptions
from tests.engines.galaxy.positions import (
    ELEVEN,
    GAME,
    PARTS,
    SLOW,
    after,
    legal,
    mine,
    play,
    prompt,
    revealed,
)

A_GOOD = {"tableau": "gem_world", "goods": [("gem_world", "B")], "ship": "B"}
# They have yet to say which die is left over.
SETTLING = {"tableau": ELEVEN, "settle": "WR", "worlds": "artist_colony"}
TEN = ELEVEN.rpartition(" ")[0]
NINE = TEN.rpartition(" ")[0]


def held_for(state, seat=0):
    return "" if seat in GAME.waiting(state) else state.players[seat].pause


@pytest.mark.parametrize("strict", [False, True])
def test_a_shipper_learns_that_a_settle_ends_the_game_and_wins_19_to_18(strict):
    rival = SETTLING | {
        "tableau": "star_nomad_lair new_survivalists secluded_world fifth_column high_gravity_world "
        "spice_world space_port new_vinland pirate_world outlaw_world",
        "chips": 2,
    }
    state = revealed("settle ship", rival, options=GalaxyOptions(strict_rounds=strict), chips=14, **A_GOOD)
    with pytest.raises(IllegalMove, match="Your choice in Ship, to trade or to consume, waits"):
        play(state, "trade gem_world blue blue")
    assert prompt(state, seat=0).detail == (
        "Your choice in Ship, to trade or to consume, waits for the others to finish Settle. "
        "Someone could reach 12 tiles this round, which would end the game. "
        "Money would then only break a tie, so you get to see what they do before you choose. "
        "You will be told when to go on (RG-72)."
    )
    play(state, "accept", seat=1)
    assert "This is the last round" in prompt(state).detail
    traded = GAME.copy(state)
    play(traded, "trade gem_world blue blue")
    play(state, "consume gem_world blue blue")
    assert (GAME.result(state).scores, GAME.result(traded).scores) == ((19, 18), (16, 18))


@pytest.mark.parametrize(
    ("rival", "reason"),
    [
        ({"tableau": ELEVEN, "develop": "WR", "devs": "public_works"}, "tableau"),
        ({"tableau": ELEVEN, "develop": "WR", "devs": "nanotechnology"} | SLOW, "tableau"),  # may be replaced
        ({"tableau": ELEVEN, "piles": ("", "W")} | SLOW, "tableau"),  # a Scout may find a world
        (SETTLING | {"tableau": TEN, "worlds": "artist_colony alien_sentinels"}, "tableau"),  # face down
        (SETTLING | {"tableau": TEN, "develop": "WR", "devs": "public_works"}, "tableau"),
        (  # the development makes the world cheaper
            {"tableau": TEN, "develop": "WWWWR", "devs": "replicant_robots"}
            | {"settle": "WWW", "worlds": "jungle_world"},
            "tableau",
        ),
        (SETTLING | {"tableau": TEN}, ""),
        (SETTLING | {"tableau": NINE} | SLOW, ""),
        ({"tableau": ELEVEN} | SLOW, ""),
        ({"tableau": ELEVEN, "settle": "W", "worlds": "jungle_world", "produce": "WR"}, ""),
    ],
)
def test_ship_waits_only_if_what_is_face_up_could_complete_a_tableau(rival, reason):
    state = revealed("explore develop settle produce ship", rival, **A_GOOD)
    assert (1 in GAME.waiting(state), held_for(state)) == (True, reason)


def test_a_hold_ends_as_soon_as_the_danger_is_seen_to_have_passed():
    rival = {"tableau": ELEVEN, "settle": "W", "worlds": "jungle_world", "produce": "WR"} | SLOW
    state = revealed("explore settle produce ship", rival, **A_GOOD)
    assert GAME.waiting(state) == (1,)
    play(state, "stock", seat=1)
    assert (GAME.waiting(state), GAME.view(state, 0).last_round) == ((0, 1), False)


def test_a_hold_does_not_tell_that_an_opponent_has_run_ahead_of_the_slowest():
    state = revealed("explore settle ship", SETTLING | {"worlds": "jungle_world"} | SLOW, SLOW, **A_GOOD)
    play(state, "stock", seat=1)
    assert held_for(state) == "tableau"


@pytest.mark.parametrize(("chips", "reason"), [(19, "pool"), (18, "")])
def test_ship_waits_for_a_produce_that_could_empty_the_pool(chips, reason):
    rival = {"tableau": "spice_world", "produce": "WB", "ship": "W", "chips": chips}
    assert held_for(revealed("produce ship", rival, **A_GOOD)) == reason


def test_a_player_who_can_empty_the_pool_first_sees_what_the_others_build():
    rival = {"settle": "WR", "worlds": "artist_colony"}
    assert held_for(revealed("settle ship", rival, chips=21, **A_GOOD)) == "pool"


def test_ship_does_not_wait_for_ship_or_once_the_end_is_sure():
    assert GAME.waiting(revealed("ship", A_GOOD | {"chips": 23}, **A_GOOD)) == (0, 1)
    full = A_GOOD | {"tableau": f"{ELEVEN} secluded_world"}
    assert GAME.waiting(revealed("settle ship", SETTLING, **full)) == (0, 1)


@pytest.mark.parametrize(
    ("things", "reason"),
    [
        ({"tableau": "gem_world", "produce": "WB", "ship": "W"}, "tableau"),
        ({"tableau": "gem_world", "produce": "WB"}, ""),
        ({"tableau": "gem_world genetics_lab", "produce": "WG"}, "tableau"),
        ({"settle": "W", "worlds": "former_penal_colony"}, "tableau"),  # a die to lose
        ({"settle": "WR", "worlds": "secluded_world"}, ""),
        ({"settle": "WR", "worlds": "secluded_world", "tableau": "space_piracy"}, "tableau"),
    ],
)
def test_other_choices_wait_only_if_they_count_at_the_end(things, reason):
    rival = {"tableau": ELEVEN, "develop": "WR", "devs": "public_works"}
    assert held_for(revealed("develop settle produce ship", rival, **things)) == reason


def test_space_tourism_waits_before_it_ships_and_not_after_rg67():
    rival = {"settle": "WWWWR", "worlds": "jungle_world"}
    state = revealed("settle ship", rival, **A_GOOD | {"tableau": "gem_world space_tourism"})
    assert held_for(state) == "income"
    play(state, "accept", seat=1)
    play(state, "consume all")
    assert after(state, "ship").credits == 2


def test_scouts_find_the_same_tiles_in_any_order():
    found = set()
    for order in permutations(range(3)):
        state = revealed("explore", SLOW, SLOW, **SLOW)
        for seat in order:
            play(state, "scout", seat=seat)
        found.add(tuple(player.empire.hand for player in state.players))
    assert len(found) == 1


def short_of_tiles():
    """Two players are about to draw two tiles each from a bag of two."""
    hoard = [tile for tile in PARTS.tiles[2:] if tile != "space_docks"]
    state = revealed("explore", SLOW | {"devs": "space_docks"}, devs=" ".join(hoard), **SLOW)
    play(state, "abandon public_works")
    play(state, "abandon space_docks", seat=1)
    return state


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_short_bag_serves_the_seats_in_turn_whoever_asks_first(order):
    state = short_of_tiles()
    bag = state.bag
    assert not play(state, "scout", seat=order[0]).undoable
    assert prompt(state, seat=order[0]).detail.startswith("Your share of the bag has too few tiles")
    play(state, "scout", seat=order[1])
    assert (set(mine(state).hand), GAME.waiting(state)) == (set(bag), (0,))
    while mine(state).hand:
        play(state, legal(state)[0])
    assert set(state.players[1].empire.hand) == {"public_works", "space_docks"}


def test_a_rewind_deals_the_shares_again():
    state, found = revealed("explore", SLOW, **SLOW), set()
    play(state, "scout", seat=1)
    for seed in range(5):
        fresh = GAME.reshuffle(state, seed)
        play(fresh, "scout")
        found.add(mine(fresh).hand)
    assert len(found) > 1
