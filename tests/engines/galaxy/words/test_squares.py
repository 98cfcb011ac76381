"""What a square does, in words: the shipped squares, and those that a host's data could hold."""

import pytest

from engines.core.i18n import aloud
from engines.galaxy.components.squares import Square
from engines.galaxy.words.squares import effects_text
from tests.engines.galaxy.positions import PARTS


@pytest.mark.parametrize(
    ("square", "written", "spoken"),
    [
        ("space_tourism", "Ship: $1, and $1 if costliest world", None),
        ("technology_unions", "Explore, Produce: $1 if most developments", None),
        ("organic_shipyards", "Ship: extra white + green workers", "Ship: extra white and green workers"),
        (
            "alien_uplift_blueprints",
            "Green/yellow worlds cost 1 less (min. 1)",
            "Green or yellow worlds cost 1 less (at least 1)",
        ),
        (
            "free_trade_association",
            "Ship: $2; End: 1/2 of your blue worlds' cost",
            "Ship: $2; Points at the end: 1 per 2 of your blue worlds' cost",
        ),
    ],
)
def test_like_incomes_are_told_as_one_and_signs_are_spelt_out_aloud(square, written, spoken):
    assert effects_text(PARTS.squares[square]) == written
    with aloud():
        assert effects_text(PARTS.squares[square]) == (spoken or written)


@pytest.mark.parametrize(
    ("power", "text"),
    [
        ({"op": "consume_vp", "n": 2}, "Consume: +2 chips"),
        ({"op": "dictate_moves", "n": 1}, "Dictate moves up to 1 die"),
        ({"op": "goods_limit", "n": 1}, "Worlds hold 1 good"),
        ({"op": "keep_builders", "kind": "dev", "max": 1}, "New development: 1 die may go back to cup"),
        (
            {"op": "reassign", "max": 1, "from": "ship", "to": ["settle"]},
            "May move 1 die from Ship to Settle",
        ),
    ],
)
def test_a_hosts_powers_are_worded_with_the_right_plurals(power, text):
    square = Square.model_validate(
        {"id": "x", "name": "X", "kind": "dev", "cost": 1, "powers": (power,)}, strict=False
    )
    assert effects_text(square) == text
