"""What every game's position in words must keep to."""

import re

import pytest

from tests.conformance.limits import LONGEST_NAMES
from tests.conformance.playouts import TABLES, positions

# Letters, figures, and the punctuation that a screen reader says well or takes as a pause.
UNSPEAKABLE = re.compile(r"[^\w .,:;'()$+-]|_| \+ |\.\.|  | [.,:;]|\bNone\b")
# The smallest and largest tables hold every case, and playing out the others is slow.
EXTREMES = [
    table for table in TABLES if table.values[1] in (table.values[0].players[0], table.values[0].players[-1])
]


@pytest.mark.parametrize(("game", "players"), EXTREMES)
def test_text_boards_fit_read_well_and_tell_no_secret(game, players):
    twins = ["W" * 80] * players
    for state, _, _ in positions(game, players, 0, 6):
        for seat in [None, *range(players)]:
            passages = game.words.text_board(game.view(state, seat), twins)
            titles = [each.title for each in passages]
            assert titles[0] == ("The table" if seat is None else "Your things")
            assert len(set(titles)) == len(titles) <= 20
            assert max(map(len, titles)) <= 80
            assert all(each.lines for each in passages)
            for line in (line for each in passages for line in each.lines):
                assert 0 < len(line) <= 400
                assert not UNSPEAKABLE.search(line), line
            assert game.words.text_board(game.view(game.redeal(state, seat, 1), seat), twins) == passages


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_other_player_has_a_passage_under_their_name_as_it_is(game, players):
    names = ["a + b/c", *LONGEST_NAMES][:players]
    passages = game.words.text_board(game.view(game.setup(players, 0), None), names)
    for seat, name in enumerate(names, 1):
        assert f"Seat {seat}, {name}" in [each.title for each in passages]
        assert f"{name} (seat {seat})" in " ".join(passages[0].lines)
