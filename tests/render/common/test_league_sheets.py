"""Standings, cross tables and brackets read on a phone, and say in words what they show."""

from itertools import cycle, islice

import pytest

from render.common.bracket import BracketEntry, BracketRound, bracket, tables
from render.common.cross_table import MOST_PLAYERS, Meeting, cross_table
from render.common.standings import ROWS, StandingsRow, standings
from tests.conformance.limits import LONGEST_NAMES, check_sheets, cut_short

TITLE, STAGE = "W" * 80, "Division 12 · Round 13 of 15"
UNDRAWABLE = "مرحبا بالعالم"
AWKWARD = [*LONGEST_NAMES, UNDRAWABLE, "Ågjy", "Żaneta"]


def awkward(count):
    return list(islice(cycle(AWKWARD), count))


def texts(sheet):
    return [label.text for label in sheet.labels]


def check(sheets):
    check_sheets(sheets, most=len(sheets))
    for sheet in sheets:
        assert not cut_short(sheet, [TITLE, *AWKWARD])
        assert len(sheet.subject) <= 1024
        assert not [
            (icon, label) for icon in sheet.icons for label in sheet.labels if icon.ink.overlaps(label.ink)
        ]


@pytest.mark.parametrize("count", [0, 1, 5, 9, ROWS])
def test_standings_are_tidy_with_the_longest_names_and_figures(count):
    marks = cycle(["winner", "up", "", "down", "out"])
    rows = [
        StandingsRow(245 + at, name, 30, 28, 112.5, 1234.5, next(marks))
        for at, name in enumerate(awkward(count))
    ]
    check([standings(TITLE, STAGE, rows)])


def test_standings_show_fractions_and_explain_only_the_marks_that_they_use():
    rows = [StandingsRow(1, "Ada", 4, 3, 10.0, 4.5, "up"), StandingsRow(2, UNDRAWABLE, 4, 0, 10 / 3, 12)]
    sheet = standings("🎲🎲", "Round 4", rows)
    assert {"League", "10", "4.5", "3.33", "Player 2", "promotion"} <= set(texts(sheet))
    assert "relegation" not in texts(sheet)
    assert "1. Ada: points 10, won 3 of 4, opponents 4.5 (promotion)." in sheet.subject
    assert sheet.bounds.height < 400


def meetings(count, *kinds):
    grid, kinds = [[Meeting()] * count for _ in range(count)], cycle(kinds)
    for row in range(count):
        for column in range(row + 1, count):
            grid[row][column] = met = next(kinds)
            grid[column][row] = met._replace(ahead=met.behind, behind=met.ahead)
    return grid


@pytest.mark.parametrize("count", [2, 6, 9, MOST_PLAYERS])
@pytest.mark.parametrize("most", [1, 4, 12])
def test_a_cross_table_is_tidy(count, most):
    kinds = Meeting(most, 0, most - 1, True), Meeting(0, most), Meeting(playing=True), Meeting(), Meeting(1)
    sheet = cross_table(TITLE, STAGE, awkward(count), meetings(count, *kinds))
    check([sheet])
    assert not sheet.subject.endswith("…")


def test_no_two_kinds_of_meeting_differ_only_in_colour():
    def signs(meeting):
        sheet = cross_table("Cup", "", ["Ada", "Bo"], [[Meeting(), meeting], [Meeting(), Meeting()]])
        return (*(icon.name for icon in sheet.icons), *texts(sheet))

    kinds = [Meeting(), Meeting(1), Meeting(0, 1), Meeting(0, 0, 1), Meeting(playing=True), Meeting(1, 1)]
    kinds += [Meeting(2, 0, 1), Meeting(1, 0, 2), Meeting(1, playing=True)]
    assert len(set(map(signs, kinds))) == len(kinds)


def test_a_cross_table_tells_each_pair_once():
    grid = meetings(3, Meeting(1, 0, 2), Meeting(0, 1), Meeting(playing=True))
    told = cross_table("Cup", "Round 2", ["Ada", "Bo", "Cy"], grid).subject
    assert told.endswith("Ada: level with Cy. Bo: ahead of Ada (2–1); playing against Cy.")


def knockout(names, played):
    """All the rounds, in which the first of each pair wins."""
    rounds = []
    while len(names) > 1:
        pairs, is_played = list(zip(names[::2], names[1::2], strict=True)), len(rounds) < played
        matches = [
            [BracketEntry(one, "2", goes_on=True), BracketEntry(other, "1", is_out=True)]
            if is_played
            else [BracketEntry(one), BracketEntry(other)]
            for one, other in pairs
        ]
        rounds.append(BracketRound(f"Round of {len(names)}", matches))
        names = [one if is_played else "" for one, _other in pairs]
    return rounds


@pytest.mark.parametrize("places", [2, 4, 8, 16])
@pytest.mark.parametrize("played", [0, 1, 4])
def test_a_bracket_is_tidy(places, played):
    check(bracket(TITLE, STAGE, knockout(awkward(places), played)))


@pytest.mark.parametrize(("places", "count"), [(8, 1), (16, 3), (32, 5), (64, 9), (128, 19), (256, 37)])
def test_every_match_is_on_a_sheet_and_the_final_on_the_first(places, count):
    rounds = knockout([f"P{number}" for number in range(places)], 8)
    sheets = bracket("Cup", "Finished", rounds)
    assert len(sheets) == count
    assert "Round of 2" in texts(sheets[0])
    shown = [set(texts(sheet)) for sheet in sheets]
    for title, matches in rounds:
        for one, other in matches:
            assert any({title, one.name, other.name} <= each for each in shown)


def test_a_bracket_shows_a_bye_and_keeps_a_stand_in_through_the_rounds():
    first = [[BracketEntry(UNDRAWABLE, goes_on=True)], [BracketEntry("Bo", "1"), BracketEntry("Cy", "0")]]
    final = [[BracketEntry(UNDRAWABLE), BracketEntry("")]]
    [sheet] = bracket("Cup", "", [BracketRound("Semi-finals", first), BracketRound("Final", final)])
    check([sheet])
    assert texts(sheet).count("Player 1") == 2
    assert "bye" in texts(sheet)
    assert "has a bye; Bo (1) against Cy (0)." in sheet.subject


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
@pytest.mark.parametrize("count", [1, 4, 14])
def test_a_round_of_tables_is_tidy_and_leaves_no_table_out(seats, count):
    match = [BracketEntry(name, str(at + 1), at < 2, at >= 2) for at, name in enumerate(awkward(seats))]
    sheets = tables(TITLE, STAGE, BracketRound("Round 1", [match] * count + [match[:1]]))
    check(sheets)
    titles = [text for sheet in sheets for text in texts(sheet) if text.startswith(("Table", "Bye"))]
    assert titles == [*(f"Table {number + 1}" for number in range(count)), "Bye"]
