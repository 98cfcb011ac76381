"""What players may type, and why a move is refused."""

import pytest

from engines import IllegalMove
from tests.engines.galaxy.positions import SHIPPING, play, revealed, rolled, typed


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("trade Earth's Lost Colony with blue", "trade earths_lost_colony blue blue"),
        ("consume gem world with white", "consume gem_world white white"),
        ("Trade  Gem World", "trade gem_world white white"),
        ("consume Earth's Lost Colony", "consume earths_lost_colony blue blue"),
        ("trade from gem world, white good, with blue", "trade gem_world white blue"),
    ],
)
def test_names_are_typed_as_they_are_written(text, move):
    assert typed(revealed("ship", **SHIPPING), text) == [move]


def test_arranging_pairing_and_waiting_may_be_typed_in_words():
    state = revealed(
        "explore",
        tableau="alien_archaeology advanced_logistics",
        explore="WY",
        devs="public_works export_duties",
    )
    assert typed(state, "arrange Export Duties at the top; stock with yellow") == [
        "arrange export_duties top",
        "stock",
    ]
    planning = rolled({"explore": "WR", "ship": "WWW", "tableau": "executive_power"}, {"ship": "W"})
    assert typed(planning, "select settle; pair red and white in explore")[1] == "pair white red explore"
    with pytest.raises(IllegalMove, match="nothing to wait for"):
        typed(planning, "wait")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("trade Gem Wrld", "“gem” is no tile"),
        ("stock", "You may: “trade”, “consume”"),
        ("trade", "Name a world"),
    ],
)
def test_refusals_say_why(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        typed(revealed("ship", **SHIPPING), text)


def planning():
    state = rolled(
        {"explore": "WR", "ship": "RBB", "tableau": "nanotechnology executive_power"}, {"ship": "W"}
    )
    play(state, "select settle", "selector white explore")
    return state


def shipping():
    return revealed("ship", **SHIPPING)


def managing():
    things = {"tableau": "gem_world", "goods": [("gem_world", "B")], "citizens": "WRR", "credits": 2}
    return revealed("explore", piles=("W", ""), devs="nanotechnology", **things)


def exploring():
    return revealed("explore", explore="WWW")


def placing():
    state = revealed("explore", tableau="improved_reconnaissance", explore="W", draws=["space_docks"])
    play(state, "scout")
    return state


@pytest.mark.parametrize(
    ("position", "text", "move"),
    [
        (planning, "move red to explore from ship", "move red ship explore"),
        (planning, "move red from explore to ship", "move red explore ship"),
        (planning, "move red to ship", "move red explore ship"),
        (planning, "move blue into develop", "move blue ship develop"),
        (planning, "pair blue and red from ship to settle", "pair red blue ship"),
        (shipping, "consume gem world, white shipper", "consume gem_world white white"),
        (shipping, "trade gem world blue", "trade gem_world white blue"),
        (shipping, "trade white", "trade gem_world white white"),
        (shipping, "trade the blue good with white", "trade earths_lost_colony blue white"),
        (managing, "recall the blue good", "recall blue gem_world"),
        (managing, "recall white from the pile", "recall white developments"),
        (placing, "place Space Docks on top", "place space_docks top"),
        (placing, "place Space Docks at the bottom", "place space_docks"),
    ],
)
def test_small_words_keep_their_sense(position, text, move):
    assert typed(position(), text) == [move]


@pytest.mark.parametrize(
    ("position", "text", "reason"),
    [
        (planning, "move blue to ship from explore", "No power of yours"),
        (planning, "move blue to ship to explore", "No power of yours"),
        (planning, "move red to develop", "could mean"),
        (planning, "dictate red to ship", "the die to put back in your cup"),
        (planning, "pair red and blue to ship", "two dice in one column"),
        (planning, "dictate red ship, blue ship", "put ; between"),
        (shipping, "trade gem world, blue good", "Name a world"),
        (shipping, "trade gem world with white with blue", "Name a world"),
        (shipping, "trade gem world and earth's lost colony", "Name a world"),
        (shipping, "trade gem world gem world", "Name a world"),
        (shipping, "consume all with blue", "or say “all”"),
        (managing, "recall the white good", "its world or its pile"),
        (managing, "recall blue from the pile", "its world or its pile"),
        (managing, "recruit 2 white", "Citizenry holds only"),
        (managing, "recruit two white", "Citizenry holds only"),
        (managing, "recruit 2 red and 1 white", "money to recruit only 2 dice"),
        (managing, "recruit red 2", "cannot tell what “2” counts"),
        (managing, "recruit -2 red", "cannot tell what “2” counts"),
        (exploring, "stock 4", "you have 3 explorers"),
        (exploring, "stock $2", "cannot tell what “2” counts"),
        (planning, "dictate white explore", "white die from Explore has become the selector"),
        (planning, "move white explore ship", "has become the selector"),
        (planning, "pair white red explore", "has become the selector"),
        (planning, "dictate white ship", "Name the die to put back"),
        (placing, "place Space Docks bottom top", "one side of a tile"),
        (placing, "place Space Docks Armaments World", "one side of a tile"),
    ],
)
def test_words_that_conflict_or_name_too_much_are_refused(position, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        typed(position(), text)


def test_an_end_of_the_stack_is_not_guessed():
    state = revealed("explore", tableau="advanced_logistics", devs="public_works export_duties space_docks")
    with pytest.raises(IllegalMove, match="could mean"):
        typed(state, "arrange Export Duties")


@pytest.mark.parametrize(
    ("position", "text", "moves"),
    [
        (lambda: rolled({"explore": "WWW"}, {"ship": "W"}), "Select the ship phase", "select ship"),
        (exploring, "stock 2", "stock; stock"),
        (exploring, "stock twice", "stock; stock"),
        (managing, "recruit 2 red", "recruit red; recruit red"),
        (managing, "recruit red red", "recruit red; recruit red"),
        (managing, "recruit red and white", "recruit red; recruit white"),
        (managing, "recruit 1 red; Recruit and roll", "recruit red; roll"),
        (
            lambda: revealed("ship", tableau="gem_world", goods=[("gem_world", "B")], ship="W"),
            "trade",
            "trade gem_world blue white",
        ),
    ],
)
def test_counts_and_what_goes_without_saying_are_read(position, text, moves):
    assert "; ".join(typed(position(), text)) == moves


@pytest.mark.parametrize(("text", "word"), [("trade Gem Wrld", "gem"), ("trade 7", "7"), ("trade", "")])
def test_a_refusal_gives_the_word_that_could_not_be_read(text, word):
    with pytest.raises(IllegalMove) as refusal:
        typed(shipping(), text)
    assert refusal.value.word == word
