"""Every price, yield and score on a control is what its move then does."""

from itertools import combinations

import pytest

from engines import GAMES, IllegalMove
from engines.cooper.words import previews
from engines.cooper.words.questions import caveats
from engines.core.notation import shortcuts
from tests.conformance.playouts import menus, positions
from tests.engines.cooper import promises
from tests.engines.cooper.positions import (
    GAME,
    PLENTY,
    choices,
    corrected,
    income,
    leave_in_bag,
    play,
    prompt,
    working,
)

ALWAYS_MET = {"tile", "payment", "waste", "price", "earnings", "gain", "draw", "steps", "voyage", "food"}


def kinds_checked(state, seat=0, most=4):
    return {kind for _, kept in promises.check(state, seat, most) for kind, _ in kept}


@pytest.mark.parametrize("players", GAME.players)
def test_promises_are_kept_in_computer_games(players):
    checked = set()
    for at, (state, seat, move) in enumerate(positions(GAMES["cooper"], players, 1)):
        # Purchases and voyages are few, so none is left out.
        if move and (at % 12 == 0 or move.verb in ("build", "supply", "sail", "reward")):
            checked |= kinds_checked(state, seat)
    assert checked >= ALWAYS_MET


@pytest.mark.parametrize(
    ("owner", "name", "lie"),
    [
        (previews, "earnings_text", lambda *_: "earns 9 helm points"),
        (previews, "bill_text", lambda *_: "1 wood"),
        (caveats, "added", lambda _, asked: asked),
    ],
)
def test_a_false_promise_is_caught(monkeypatch, owner, name, lie):
    state = working(PLENTY, stored="coin coin", steps=6)
    kinds_checked(state)
    monkeypatch.setattr(owner, name, lie)
    with pytest.raises(AssertionError):
        kinds_checked(state)


def test_an_islet_that_leaves_a_choice_of_cubes_names_both():
    state = income(cards="sb09", islets={"l3": "is1", "l4": "is2", "l5": "is4", "r4": "is5", "r5": "is6"})
    assert "A1 gets stone or gold" in choices(state)["Confirm"].hint
    assert "islet_cube" in kinds_checked(state, most=12)


def test_steps_and_tiles_that_cannot_be_had_are_said():
    assert "Steps past 6 are lost." in prompt(working(steps=4)).detail
    assert "lost" not in prompt(working(steps=3)).detail
    assert "The bag has 1 tile left" in prompt(leave_in_bag(working(), "X")).detail
    assert "bag" not in prompt(leave_in_bag(working(), "XX")).detail


@pytest.mark.parametrize(("bag", "warned"), [("XX", True), ("XXX", False)])
def test_an_effect_that_is_repeated_counts_each_time(bag, warned):
    box = corrected("sections.json", "survey", round=[{"op": "draw", "n": 1}] * 3)
    assert ("The bag has" in prompt(leave_in_bag(working(box=box), bag)).detail) == warned


def test_a_tile_that_must_wait_says_when_it_comes_and_cites_its_rule():
    state = leave_in_bag(income(), "Y")
    assert (prompt(state, seat=0).about, prompt(state, seat=1).about) == ((), ("CI-68",))
    assert "Your share of the bag has 0 tiles left" in prompt(state, seat=1).detail
    assert "B will draw 1 double tile later" in play(state, "islet lookout rock l1 a1", 1)
    asked = prompt(state, seat=1)
    assert "You are owed 1 double tile, which you draw once everyone has finished income" in asked.detail
    assert asked.about == ("CI-68",)


def test_a_list_refuses_only_with_a_reason_that_names_the_fault():
    reasons = set()
    for state, seat, _ in (each for each in positions(GAME, 2, 1, 60) if each[2]):
        for _, asked in menus(GAME, GAME.view(state, seat), GAME.moves(state, seat), 4):
            for group in (group for group in asked.groups if group.several):
                for chosen in [*list(combinations(group.choices, 2))[:4], group.choices]:
                    try:
                        shortcuts.play(GAME, state, seat, ";".join(each.play for each in chosen))
                    except IllegalMove as refusal:
                        reasons.add(str(refusal))
    assert reasons
    plain = ("That is too much.", "That is too many:", "add up to more", "unneeded", "Reactivating")
    assert not [reason for reason in reasons if not any(each in reason for each in plain)]
