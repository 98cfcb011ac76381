"""Text as phones and dictation leave it."""

from random import Random

import pytest

from engines import GAMES
from engines.core.notation import shortcuts
from engines.core.notation.text import normalised, with_digits

GIZMOS = GAMES["gizmos"]


@pytest.mark.parametrize(
    "text",
    [
        "research 2；take none",
        "Research 2; take none.",
        "Research two, then take none.",
        "Research 2. Take none.",
        "research 2 and then take none",
        "research 2 and take none",
        "`research 2; take none`",
    ],
)
def test_two_moves_as_they_are_dictated(text):
    steps = shortcuts.play(GIZMOS, GIZMOS.setup(2, 1), 0, text).steps
    assert [str(move) for move, _ in steps] == ["research 2", "take none"]


def test_tidying_keeps_every_letter_and_digit_and_can_be_done_twice():
    rng, pieces = Random(0), [*"aZ9 .;!'’“-/é東\u200b\ud800\n", "one ", "twenty-", " and ", "hundred"]
    for _ in range(2000):
        text = "".join(rng.choices(pieces, k=rng.randrange(12)))
        tidy = normalised(text)
        assert list(filter(str.isalnum, tidy)) == list(filter(str.isalnum, text.casefold()))
        assert normalised(tidy) == tidy
        assert with_digits(tidy).count("東") == text.count("東")
