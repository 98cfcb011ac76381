import pytest

from bot.ui.actions import Action
from bot.ui.controls import option
from bot.ui.pager import LineGroup, Pager, page_of_options, split_items, split_lines


def test_items_are_split_evenly_and_none_still_make_a_page():
    assert split_items("abcde", 2) == ["ab", "cd", "e"]
    assert split_items("abcd", 2) == ["ab", "cd"]
    assert split_items([], 2) == split_lines([], 100) == [[]]


def test_a_group_that_runs_over_has_its_heading_again():
    groups = [LineGroup("A", ["one", "two", "six"]), LineGroup("Empty", []), LineGroup("B", ["x"])]
    assert split_lines(groups, 12) == [["A", "one", "two"], ["A", "six", "B", "x"]]


def test_no_page_is_over_its_limit_however_long_a_line():
    pages = split_lines([LineGroup("Heading", ["x" * length for length in range(0, 300, 7)])], 100)
    assert max(len("\n".join(page)) for page in pages) <= 100
    assert sum(len(page) - 1 for page in pages) == 43


def test_a_tall_page_ends_between_groups():
    groups = [LineGroup("A", "abc"), LineGroup("B", "d")]
    assert split_lines(groups, 100, most_lines=2) == [["A", "a", "b", "c"], ["B", "d"]]


@pytest.mark.parametrize(
    ("wanted", "page", "targets"), [(-1, "a", [1]), (1, "b", [0, 2]), (2, "c", [1]), (9, "c", [1])]
)
def test_buttons_lead_only_to_pages_that_exist(wanted, page, targets):
    pager = Pager("abc", wanted)
    buttons = pager.buttons({"previous": "Back", "next": "On"}, Action.LOG, 7)
    assert (pager.page, [each.custom_id for each in buttons]) == (page, [f"lt:log:7:{to}" for to in targets])


def test_fixed_buttons_are_disabled_in_place_and_their_ids_differ():
    buttons = Pager("ab", 0).fixed_buttons(dict.fromkeys(["first", "next", "last"], "Go"), Action.HISTORY)
    assert [(each.custom_id, each.disabled) for each in buttons] == [
        ("lt:history:0:first", True),
        ("lt:history:1:next", False),
        ("lt:history:1:last", False),
    ]


@pytest.mark.parametrize("wanted", [0, 30, 59])
def test_a_long_list_of_pages_has_the_open_one(wanted):
    options = Pager(range(60), wanted).select("Part", str, Action.TEXT_BOARD_PAGE).options
    assert len(options) == 25
    assert [(each.label, each.value) for each in options if each.chosen] == [(str(wanted), str(wanted))]


def test_a_long_select_goes_round_its_pages():
    options = [option(str(number), str(number)) for number in range(26)]
    assert page_of_options(options[:25], 1, "more") == options[:25]
    assert [each.value for each in page_of_options(options, 1, "more")] == ["24", "25", "more"]
    assert page_of_options(options, 2, "more")[:24] == options[:24]
