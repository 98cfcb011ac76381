"""Hostile input is refused in words, within caps on processor time and memory."""

import re
import sys

import pytest

from tests.limits import child
from tests.limits.cases import CASES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

# Five times what the slowest case takes. `tests/bench/refusals.py` has the real figures.
SECONDS, MEGABYTES = 1.5, 50
LONGEST_REFUSAL = 20_000  # characters


def wrong(outcomes):
    assert outcomes
    return {
        name: outcome["said"][:200]
        for name, outcome in outcomes.items()
        if not outcome["refused"]
        or not re.search(CASES[name].says, outcome["said"])
        or len(outcome["said"]) > LONGEST_REFUSAL
    }


@pytest.mark.parametrize("kind", ["deck", "set", "data", "export", "move", "plan", "length"])
def test_each_case_is_refused_within_the_caps(kind):
    assert wrong(child.run(kind, SECONDS, MEGABYTES)) == {}


@pytest.mark.parametrize("name", ["deck: 10,000 accents", "plan: 2,000 spaces"])
def test_a_long_run_of_one_character_takes_no_quadratic_time(name):
    """These take 3 ms, and would stay within the usual cap even so."""
    assert wrong(child.run(name, 0.05, MEGABYTES)) == {}
