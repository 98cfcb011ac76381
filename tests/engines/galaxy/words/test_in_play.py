"""The text of the tiles in play."""

from engines.core.words.symbols import shown
from tests.engines.galaxy.positions import GAME, SLOW, play, revealed


def cards(state, seat):
    passages = GAME.words.cards_in_play(GAME.view(state, seat), ["Ann", "Bob"])
    return {each.title: [shown(line) for line in each.lines] for each in passages}


def test_each_face_up_tile_says_what_it_does_for_its_owner():
    state = revealed("explore", SLOW, explore="W", tableau="mining_league mining_world", worlds="gem_world")
    assert cards(state, None)["Seat 1, Ann"] == [
        "Doomed World (gray world, 0): Holds no goods.",
        "Mining League (development, 6): Produce: $1 per good on a brown world. "
        "End: 2 per brown world, now 2 points.",
        "Mining World (brown world, 3): Trades for $4.",
        "Gem World (blue world, 2): Being built. When built: +1 blue to cup.",
    ]


def test_lower_and_drawn_tiles_are_told_only_to_their_owner():
    state = revealed("explore", SLOW, explore="W", devs="public_works export_duties", draws=["space_docks"])
    play(state, "scout")
    secrets = ["Export Duties", "Space Docks", "Armaments World"]
    assert all(name in str(cards(state, 0)) for name in secrets)
    assert not any(name in str(cards(state, viewer)) for name in secrets for viewer in (None, 1))
