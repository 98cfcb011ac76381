"""The Rival (CF-67 to CF-79)."""

import re

import pytest

from engines.circadians.rules import scoring
from engines.circadians.state import CircadiansOptions, OwnedDie
from engines.core.words.symbols import shown
from tests.conformance.playouts import positions
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    finish_round,
    give,
    negotiated,
    occupy,
    play,
)


def turn(*schemes, state=None, **its):
    """The Rival plays these cards, after a die from Headquarters and before a garage's."""
    state = state or acting(1, players=1)
    rival = state.board.rival
    rival.round, state.board.early = 0, (OwnedDie(0, 1),)
    rival.reserve += rival.active - its.get("active", rival.active)
    rival.hex = "h19"
    for name, value in its.items():
        setattr(rival, name, value)
    deck = [scheme for scheme in PARTS.schemes if scheme not in rival.used]
    state.chance.script(
        "schemes", [deck.index(s) - sum(t < s for t in schemes[:at]) for at, s in enumerate(schemes)]
    )
    told = play(state, "skip")
    assert rival.schemes[: len(schemes)] == schemes
    return state.board, rival, told


@pytest.mark.parametrize(("level", "gems"), [("easy", 0), ("normal", 1), ("hard", 1), ("expert", 2)])
def test_cf67_the_player_keeps_three_of_five(level, gems):
    state = GAME.setup(1, 1, CircadiansOptions(rival=level))
    assert (len(state.screens[0].pack), state.board.rival.gems, state.board.rival.active) == (5, gems, 3)
    play(state, f"keep {' '.join(state.screens[0].pack[:3])}; leader {state.screens[0].candidates[0]}")
    assert (state.board.phase, len(state.discards)) == ("plan", 2)


def test_cf68_only_a_closure_affects_it():
    board, rival, _ = turn("s16", "s17", state=acting(1, players=1, event="e11"), gems=0, active=5)
    assert (board.placed["mining"], board.deposited["a"]) == ((None, None), ((1, 5),))
    _, rival, _ = turn("s16", "s17", state=acting(1, players=1, event="e09"), gems=0)
    assert rival.gems == 4


def test_cf69_a_third_card_comes_only_from_the_turn_after_the_last_tile():
    assert len(turn("s11", "s16", progress=2)[1].schemes) == 2
    assert len(turn("s16", "s17", "s18", progress=3)[1].schemes) == 3


def test_cf69_a_reshuffle_leaves_out_this_turns_cards():
    used = tuple(scheme for scheme in PARTS.schemes if scheme != "s16")
    rival = turn("s16", used=used)[1]
    assert rival.used == rival.schemes
    assert len(set(rival.schemes)) == len(rival.schemes) > 1


def test_cf70_the_slide_passes_water_and_stops_at_a_gem_a_cache_or_the_edge():
    board, rival, _ = turn("s16", "s17", hex="h02", gems=0, active=0)
    assert (rival.hex, rival.gems, "h12" in board.bonuses) == ("h27", 0, False)
    assert turn("s16", "s17", hex="h00", gems=0, active=0)[1].hex == "h13"
    state = acting(1, players=1)
    state.board.bonuses = ()
    assert turn("s16", "s17", state=GAME.copy(state), hex="h00")[1].hex == "h28"
    assert turn("s16", "s17", state=give(state, 0, hex="h28"), hex="h00")[1].hex == "h13"


def test_cf71_only_the_dice_that_it_began_with_are_sent():
    board, rival, _ = turn("s19", "s16", active=1)
    assert (rival.active, board.placed["mining"]) == (4, (None, None))


def test_cf71_cf72_cf73_with_no_target_it_goes_to_the_cantina():
    state = occupy(acting(1, players=1), "mining", (0, 1), (0, 1))
    _, rival, told = turn("s19", "s18", state=state, active=5, gems=0)
    assert "sent a 3 to the cantina and gained 1 gem" in told
    assert rival.gems == 4


def test_cf74_cf78_progress_adds_to_its_harvest():
    state = acting(1, players=1)
    board, rival, _ = turn("s11", "s16", state=state, progress=1, gems=0)
    assert (rival.progress, board.placed["laboratory"]) == (2, ((1, 5),))
    assert "The Rival harvested 2 gems and 1 die." in finish_round(state)
    assert turn("s11", "s16", "s17", progress=3)[0].placed["laboratory"] == (None,)


def test_cf75_the_foundry_gives_a_tile_and_another_card():
    state = acting(1, players=1)
    tile = state.board.offer["upgrade"][1]
    board, rival, _ = turn("s14", "s16", "s17", state=state)
    assert (rival.upgrades, board.heights["upgrade"], len(rival.schemes)) == ((tile,), (6, 5, 6), 3)


def test_cf76_cf79_an_item_costs_a_gem_and_scores_with_the_levels_bonus():
    state = acting(1, players=1)
    board, rival, _ = turn("s07", "s09", state=state, gems=1)
    assert (board.deposited, rival.gems, len(rival.items)) == ({"a": ((1, 1),), "b": ()}, 0, 1)
    assert (
        GAME.standing(state).automata[0].score == PARTS.items[rival.items[0]].vp + PARTS.levels[1].item_bonus
    )


def test_cf77_it_takes_the_best_space_and_markers_cost_or_give_gems():
    state = negotiated(acting(1, players=1), {"ad1": "6"}, nr1=(0, 6))
    board, rival, _ = turn("s06", "s16", state=state, gems=5)
    assert (board.negotiated["nr5"], rival.gems) == ((1, 6), 2)
    assert board.markers == {"ad1": "6", "sb1": "red pair", "sb2": "red sum"}


@pytest.mark.parametrize(("gems", "ranks"), [(0, (2, 1)), (1, (2, 1)), (2, (1, 2))])
def test_cf79_the_player_must_score_more(gems, ranks):
    result = GAME.standing(acting(1, players=1, gem=gems))
    assert (*result.ranks, result.automata[0].rank) == ranks


def test_each_line_in_which_it_scores_gives_the_points():
    told = set()
    for seed in range(3):
        for state, seat, move in positions(GAME, 1, seed):
            after = state.copy()
            events = GAME.apply(after, seat, move).events if move else []
            its = [event for event in events if event.kind in ("rival", "slide")]
            story = shown(" ".join(GAME.words.story(GAME.view(after, None), its, ["A"])))
            old, new = (scoring.rival_breakdown(each.board, each.board.rival) for each in (state, after))
            gained = {source: new[source] - old[source] for source in ("clans", "items", "tiles")}
            assert sum(map(int, re.findall(r"(?:for |\()(\d+) point", story))) == sum(gained.values())
            told |= {source for source, points in gained.items() if points}
            if (
                state.board.rival.hex not in state.board.caches
                and after.board.rival.hex in state.board.caches
            ):
                assert re.search(r"onto a gem cache of [\d, or]+ points", story)
                told.add("cache")
    assert told == {"clans", "items", "tiles", "cache"}
