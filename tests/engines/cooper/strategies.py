"""Positions for Hypothesis to make up."""

from hypothesis import settings
from hypothesis import strategies as st

from engines.cooper.components.effects import ITEMS
from tests.engines.cooper.positions import PARTS, working

LANDSCAPES = {"forest": "wood", "meadow": "food", "mountain": "stone", "settlement": "cloth"}
thoroughly = settings(max_examples=150, deadline=None, derandomize=True)


@st.composite
def positions(draw, most=14):
    hexes = draw(st.lists(st.sampled_from(list(PARTS.land)), max_size=most, unique=True))
    written = []
    for spot in hexes:
        landscape, level = draw(st.sampled_from(list(LANDSCAPES))), draw(st.integers(1, 4))
        on = draw(st.sampled_from(["", "", LANDSCAPES[landscape], LANDSCAPES[landscape], "small1"]))
        written.append(f"{spot} {landscape} {level} {on}")
    return working(
        ",".join(written),
        hand=tuple(sorted(draw(st.lists(st.sampled_from("XYZ"), max_size=3)))),
        steps=draw(st.integers(0, 3)),
        stored=tuple(sorted(draw(st.lists(st.sampled_from(ITEMS), max_size=6)))),
    )
