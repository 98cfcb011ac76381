"""What players are told has happened, and when."""

from tests.engines.galaxy.positions import GAME, SLOW, play, prompt, revealed, rolled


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
    told = "North: Stocked, gaining $4. Built Gem World (blue world, 2). It comes with: +1 blue to cup."

    def story(seat):
        return GAME.words.story(
            GAME.view(state, seat), [event for event in events if event.visible_to(seat)], ["North", "South"]
        )

    assert (story(0), story(None)) == ([f"{told} Recruited 4 white."], [])
    events += play(state, "stock", seat=1).events
    assert (story(None), len(story(0))) == ([told, "South: Stocked, gaining $2."], 2)


def test_workers_that_join_a_pile_or_do_not_work_are_told_of():
    north = {"settle": "W", "develop": "WR", "ship": "W", "produce": "B"}
    state = rolled(
        north | {"worlds": "alien_sentinels", "devs": "nanotechnology"}, {"develop": "W"}, {"develop": "W"}
    )
    play(state, "select settle", "selector white settle", "lock")
    play(state, "select develop", "lock", seat=1)
    events = play(state, "select develop", "lock", seat=2).events
    assert GAME.words.story(GAME.view(state, None), events[:1], ["North", "South", "East"])[1] == (
        "North selected Settle, with 2 Develop, 1 Settle, 1 Produce, 1 Ship. "
        "2 dice join their development pile. 1 die joins their world pile. 2 dice return to their cup."
    )
    assert prompt(state, seat=0).detail.startswith(
        "Your pile on Nanotechnology has 2 of 5 dice. Your pile on Alien Sentinels has 1 of 6 dice."
    )
