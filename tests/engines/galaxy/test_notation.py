"""What players may type, and why a move is refused."""

import pytest

from engines import IllegalMove
from tests.engines.galaxy.positions import SHIPPING, revealed, rolled, typed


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
    exploring = revealed(
        "explore",
        tableau="alien_archaeology advanced_logistics",
        explore="WY",
        devs="public_works export_duties",
    )
    assert typed(exploring, "arrange Export Duties at the top; stock with yellow") == [
        "arrange export_duties top",
        "stock",
    ]
    planning = rolled({"explore": "WR", "ship": "WWW", "tableau": "executive_power"}, {"ship": "W"})
    assert typed(planning, "select settle; pair red and white in explore")[1] == "pair white red explore"
    with pytest.raises(IllegalMove, match="nothing to wait for"):
        typed(planning, "wait")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("trade Gem Wrld", "“gem” is no tile"), ("stock", "You may: trade, consume"), ("trade", "Name a world")],
)
def test_refusals_say_why(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        typed(revealed("ship", **SHIPPING), text)
