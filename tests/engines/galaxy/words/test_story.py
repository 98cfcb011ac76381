"""What players are told has happened, and when."""

from engines.core.words.symbols import shown
from tests.engines.galaxy.positions import GAME, SLOW, play, recited, revealed, rolled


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
    told = "North: Stocked for $4. Built Gem World: +1 blue to cup."

    def story(seat):
        heard = [event for event in events if event.visible_to(seat)]
        return [shown(line) for line in GAME.words.story(GAME.view(state, seat), heard, ["North", "South"])]

    assert (story(0), story(None)) == ([f"{told} Recruited 4 white."], [])
    events += play(state, "stock", seat=1).events
    assert (story(None), len(story(0))) == ([told, "South: Stocked for $2."], 2)


def test_workers_that_join_a_pile_or_do_not_work_are_told_of():
    north = {"settle": "W", "develop": "WR", "ship": "W", "produce": "B"}
    state = rolled(
        north | {"worlds": "alien_sentinels", "devs": "nanotechnology"}, {"develop": "W"}, {"develop": "W"}
    )
    play(state, "select settle", "selector white settle", "lock")
    play(state, "select develop", "lock", seat=1)
    events = play(state, "select develop", "lock", seat=2).events
    first, *_, last = map(
        shown, GAME.words.story(GAME.view(state, None), events[:1], ["North", "South", "East"])
    )
    assert (
        first
        == "North selected Settle. Dice: 2 on the Develop pile, 1 on the Settle pile, 2 back to the cup."
    )
    assert last == "Round 2 is revealed: Develop, Settle."
    assert all(f"It has {pile} dice" in recited(state)["Your things"] for pile in ("2 of 5", "1 of 6"))
