"""Deck lists as text."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines import GAMES
from engines.metazoo.components import limits
from engines.metazoo.deck_lists import lists
from tests.engines.metazoo.deck_lists.samples import PARTS, SAMPLES

SKYBORNE = lists.export(PARTS, PARTS.decks["skyborne"])


def cards(deck):
    return deck.caster, sorted(deck.starters), deck.main


def read(text):
    return lists.read(PARTS, text if isinstance(text, str) else lists.text_of(text))


def faults(text):
    with pytest.raises(lists.BadList) as refused:
        read(text)
    return refused.value.faults


@pytest.mark.parametrize("deck", PARTS.decks)
def test_each_sample_gives_its_record_and_so_does_its_export(deck):
    found = read((SAMPLES / f"{deck}.txt").read_bytes()).deck
    assert cards(found) == cards(PARTS.decks[deck])
    assert read(lists.export(PARTS, found)) == (found, [])


@pytest.mark.parametrize("deck", GAMES["metazoo"].parts().decks.values(), ids=lambda deck: deck.id)
def test_a_ready_made_deck_is_read_back_from_its_export(deck):
    assert cards(read(lists.export(PARTS, deck)).deck) == cards(deck)


def test_an_export_is_in_the_form_of_the_first_sample():
    sample = (SAMPLES / "scorched-earth.txt").read_text()
    assert sorted(lists.export(PARTS, PARTS.decks["scorched-earth"]).split("\n")) == sorted(
        sample.split("\n")
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_alike_however_it_is_saved(encoding, newline):
    text = lists.export(PARTS, PARTS.decks["old-giants"]).replace("Old Giants", "Öld Giant\u2019s")
    assert "Jötunn" in text
    assert read(text.replace("\n", newline).encode(encoding)) == read(text)


@pytest.mark.parametrize(
    "line",
    [
        *("3 N", "3 x N", "3× N", "x3 N", '3,"N"', "3;N", "3\tN", "N x3", "N x 3", "N ×3", "N 3x", "N (3)"),
        *("N: 3", "N,3", "N\t3", "N 3", "N\nN\nN", "2 N\nN [foil]", "- **3x N**", "> `3 N`", "3&nbsp;N"),
        *("3x N (House Set) #12", "3 N MZ1 107/214", "Creatures: 3 N", "3\u00a0N", "// fast\n# note\n3 N"),
        *("Qty,Name\n3 N\nTotal: 50", "[Kreaturen (33)]\n3 N", "3 TENGU  FENCER", "3 tengu-féncer"),
    ],
)
def test_every_way_of_typing_a_line(line):
    typed = re.sub(r"\bN\b", "Tengu Fencer", line)
    assert "3x Tengu Fencer" in SKYBORNE
    assert read(SKYBORNE.replace("3x Tengu Fencer", typed)) == read(SKYBORNE)


def test_one_line_is_split_at_semicolons_and_a_caster_may_go_by_its_first_name():
    assert read("; ".join(SKYBORNE.replace(", Wind Keeper", "").split("\n"))) == read(SKYBORNE)


def test_a_sideboard_is_left_out_with_a_notice():
    deck, notices = read(SKYBORNE + "Sideboard\n2 Kappa Wrestler")
    assert deck == read(SKYBORNE).deck
    assert notices == [f"The sideboard is left out: 1 entry, on line {SKYBORNE.count(chr(10)) + 2}."]


def test_all_faults_come_at_once_with_lines_and_near_names():
    text = "3 Tengu Fenser\nTotal Eclipse x3\n100 Undertow\nEarth Aura\n4 Bridge Troll\nSpark\n"
    assert faults(text + SKYBORNE) == [
        "Line 1: “3 Tengu Fenser” is not a card. Did you mean Tengu Fencer?",
        "Line 2: “Total Eclipse x3” is not a card.",
        "Line 3: a count is from 1 to 99.",
        "Line 4: Aeolia, Wind Keeper cannot use earth aura (MZ-115).",
        "Line 5: Bridge Troll: 4 copies, and the most is 3 (MZ-10).",
        "Line 6: Spark cannot go in the main deck (MZ-14).",
        "Line 5: Aeolia, Wind Keeper cannot ally with earth: Bridge Troll (MZ-11).",
        "Line 6: A deck has one allied type, and this has water and lightning (MZ-11).",
    ]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("3x Tengu Fencer", "", "has 47 cards"),
        ("1x Aeolia, Wind Keeper", "", "needs a Caster"),
        ("3x Tengu Fencer", "3x Tengu Fencer\nMaren", "one Caster"),
        ("1x Wishing Well", "", "this has 1"),
        ("1x Wishing Well", "Crossroads Cairn", "MZ-12"),
        ("3x Tengu Fencer", "3x Windswept Moor", "MZ-13"),
    ],
)
def test_each_rule_of_deck_building(old, new, fault):
    (found,) = faults(SKYBORNE.replace(old, new))
    assert fault in found


def test_the_limit_is_in_bytes():
    assert read(SKYBORNE.ljust(limits.LIST_BYTES).encode()) == read(SKYBORNE)
    for text in SKYBORNE.ljust(limits.LIST_BYTES + 1).encode(), "é" * 10_001:
        assert "at most 20,000 bytes" in faults(text)[0]


@pytest.mark.parametrize(
    "line",
    [
        "Tengu Fencer x3" + "(a)" * 60,
        "3 Tengu Fencer" + " [1] #2 A 3/4" * 14,
        "&#" + "0" * 5000 + "51; Tengu Fencer",
    ],
    ids=len,
)
def test_a_line_may_be_padded_with_notes_or_zeros(line):
    assert read(SKYBORNE.replace("3x Tengu Fencer", line)) == read(SKYBORNE)


def test_each_of_200_faulty_lines_gets_a_guess_and_no_more_are_read():
    found = faults("Tengu Fenser\n" * 300)
    assert found[199:] == [
        "Line 200: “Tengu Fenser” is not a card. Did you mean Tengu Fencer?",
        "That is too many faults, so I stopped reading at line 201.",
    ]


@given(st.text() | st.binary())
def test_anything_else_is_refused_in_words(text):
    assert faults(text)
