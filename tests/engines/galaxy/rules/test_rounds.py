"""Who waits for whom, from the start tiles to the end of the game."""

from engines.galaxy.components.dice import ASSIGN, MANAGE
from engines.galaxy.state import GalaxyOptions
from tests.engines.galaxy.positions import (
    ELEVEN,
    GAME,
    PARTS,
    SLOW,
    after,
    legal,
    letters,
    mine,
    play,
    revealed,
)


def test_start_tiles_are_secret_until_all_have_chosen_rg11_rg66():
    state = GAME.setup(2, 0)
    first, second = mine(state).hand
    events = play(state, f"start {second}").events
    assert mine(state).stacks == [(second,), (PARTS.reverse[first],)]
    assert state.players[0].plan
    assert (GAME.view(state, 1).empires[0].stacks, [event for event in events if event.visible_to(1)]) == (
        [(), ()],
        [],
    )
    play(state, legal(state, seat=1)[0], seat=1)
    assert GAME.view(state, 1).empires[0].stacks == mine(state).stacks


def test_strict_rounds_hold_the_roll_until_the_round_closes_rg64():
    for strict in False, True:
        state = revealed("explore", SLOW, options=GalaxyOptions(strict_rounds=strict))
        assert (state.players[0].step, state.players[0].plan is None) == (ASSIGN, strict)
        play(state, "stock", seat=1)
        assert state.players[0].plan


def test_a_player_may_ask_to_be_told_when_the_round_closes_rg70():
    state = revealed("explore", SLOW)
    assert play(state, "select ship", "wait").undoable
    assert GAME.waiting(state) == (1,)
    play(state, "stock", seat=1)
    assert legal(state, "lock") + legal(state, "wait") == ["lock"]


def test_technology_unions_waits_for_develop_but_explores_as_of_reveal_rg67():
    rival = {"devs": "public_works", "develop": "W"}
    state = revealed("explore develop produce", rival, tableau="technology_unions", explore="W")
    play(state, "stock")
    assert (after(state, "explore").credits, after(state, "produce").credits) == (4, 4)
    state = revealed("explore develop produce", rival | SLOW, tableau="technology_unions")
    assert GAME.waiting(state) == (1,)
    level = revealed(
        "explore develop produce", rival | SLOW | {"tableau": "export_duties"}, tableau="technology_unions"
    )
    assert GAME.waiting(level) == (0, 1)


def test_mad_scientists_waits_only_if_its_owner_wants_it_rg67():
    rival = {"explore": "W", "settle": "W", "worlds": "jungle_world"}
    state = revealed("explore settle", rival, {"explore": "W"}, tableau="mad_scientists", cup="WWW")
    play(state, "select ship")
    assert (legal(state, "move"), legal(state, "lock")) == ([], ["lock"])
    play(state, "wait scientists")
    play(state, "stock", seat=1)
    assert legal(state, "move")


def test_an_early_manage_is_dropped_when_the_round_ends_the_game_rg49_rg69():
    rival = {"tableau": ELEVEN, "explore": "W", "settle": "WWWW", "worlds": "jungle_world"}
    things = {
        "goods": [("information_hub", "B")],
        "piles": ("R", ""),
        "devs": "nanotechnology",
        "citizens": "WWG",
    }
    state = revealed("explore settle", rival, tableau="galactic_reserves information_hub", **things)
    play(state, "recall blue information_hub", "roll", "select ship", "lock")
    events = play(state, "stock", seat=1).events
    assert (letters(mine(state).cup), len(mine(state).goods), mine(state).credits) == ("WWR", 1, 1)
    assert GAME.result(state).breakdown[0]["bonuses"] == 1
    story = GAME.words.story(GAME.view(state, 0), events, ["North", "South"])
    assert "The game ends with round 1, in which South completed a tableau." in story
    assert [
        letters(event.data["dice"]) for event in events if event.kind == "recalled" and event.seat == 0
    ] == ["R", "R"]


def test_a_player_who_can_see_the_end_is_not_asked_to_manage_rg69():
    state = revealed("explore settle", SLOW, tableau=ELEVEN, settle="WWWW", worlds="jungle_world")
    assert (state.players[0].step, GAME.waiting(state), GAME.view(state, 1).last_round) == (
        MANAGE,
        (1,),
        False,
    )


def test_a_full_tie_is_shared_rg52():
    assert GAME.result(revealed("produce", {"chips": 12}, chips=12)).ranks == (1, 1)
