"""What players are told has happened, and when."""

from tests.engines.galaxy.positions import GAME, SLOW, play, revealed


def test_a_player_hears_their_deeds_at_once_and_others_when_the_frontier_passes():
    state = revealed(
        "explore settle",
        SLOW,
        explore="WW",
        settle="WW",
        worlds="gem_world",
        piles=("W", ""),
        devs="nanotechnology",
    )
    events = [*play(state, "stock").events, *play(state, "stock").events]
    told = "North: Stocked, gaining $4. Built Gem World (blue world, 2)."

    def story(seat):
        return GAME.words.story(
            GAME.view(state, seat), [event for event in events if event.visible_to(seat)], ["North", "South"]
        )

    assert (story(0), story(None)) == ([f"{told} Recruited 4 white."], [])
    events += play(state, "stock", seat=1).events
    assert (story(None), len(story(0))) == ([told, "South: Stocked, gaining $2."], 2)
