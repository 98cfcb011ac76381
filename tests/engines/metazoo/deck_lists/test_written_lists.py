"""Deck lists as people write and paste them."""

import pytest

from engines.metazoo.deck_lists import lists, run_ons
from tests.engines.metazoo.deck_lists.test_exported_lists import (
    DECK,
    KAPPA,
    LEGAL,
    NEXT,
    PARTS,
    ROWS,
    after_deck,
    as_csv,
    named_lines,
    outcome,
)

EXPORT = lists.export(PARTS, DECK)
UNTITLED = EXPORT.partition("\n\n")[2]
CASTER = "1 Aeolia, Wind Keeper\n"


def line_of(text, words=KAPPA):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    "text",
    [
        *(f"{EXPORT}\n{comment}\n2 {KAPPA}" for comment in ("// Possible swaps", "// Upgrades", "# Out")),
        f"{LEGAL}// Upgrades\n2 {KAPPA}",
        f"// Upgrades\n2 {KAPPA}\n\n{LEGAL}",
        EXPORT.replace("Equipment", f"# Out\n2 {KAPPA}\n\nEquipment"),
        *(f"{LEGAL.replace(CASTER, '')}\n2 {KAPPA}\n{gap}{CASTER}" for gap in ("", "\n", "\nCommander\n")),
        as_csv([("Qty", "Name"), *ROWS, ("", ""), (2, KAPPA)]),
    ],
    ids=range(10),
)
def test_spare_cards_that_are_set_apart_are_kept_with_a_notice(text):
    cards, (said,) = outcome(text)
    assert cards == {KAPPA: 2}
    assert said.startswith(f"The deck includes line {line_of(text)}, ")


def test_cards_that_the_deck_needs_are_not_doubted():
    assert outcome(LEGAL.replace("\n3 ", "\n\n// More\n3 ")) == ({}, [])
    assert outcome(LEGAL.replace("\n", "\n\n")) == ({}, [])
    assert outcome(f"// Updraft\n{LEGAL}2 {KAPPA}") == ({KAPPA: 2}, [])


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        *((text, 0) for text in ("~~2 K~~", "- 2 ~~K~~", "~~2 K~~ too slow", "~~Sideboard~~\n2 K")),
        *((text, 2) for text in ("~~3~~ 2 K", "2 ~~Xerxes~~ K", "2 K (Elder)", "2 K (one of my best)")),
        *((text, 0) for text in ("0 K", "K x0", "Qty,Name\n0,K", "2 K (2 side)", "2 K (0 main, 2 side)")),
        *((text, 1) for text in ("2 K (1 main, 1 side)", "3 K [main: 1, side: 2]", "1 K (+1 side)")),
        ("3 K (my 1 main threat)", 3),
        *((text, 2) for text in ("K (two main, one side)", "3 K (2 in main, 1 in the sideboard)")),
        *((f"Name,Qty,In deck\nK,2,{cell}", 0) for cell in ("FALSE", "no", "0")),
        *((f"Name,Qty,In deck\nK,2,{cell}", 2) for cell in ("", "perhaps")),
        *((f"Name,Qty,{header}", 0) for header in ("Main\nK,2,no", "Cut\nK,2,x", "Sideboarded\nK,2,1")),
        *((f"Name,Qty,Sideboard\nK,{main},2", main or 0) for main in (1, 2, 0, "")),
    ],
)
def test_what_may_be_left_out_is_told(text, copies):
    cards, said = after_deck(text)
    assert cards == ({KAPPA: copies} if copies else {})
    assert named_lines(said) == {NEXT + text.count("\n")}


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        *(
            (text, 2)
            for text in ("K (two copies)", "two K", "Two copies of K", "K (two)", "K: two", "K x two")
        ),
        *((text, 3) for text in ("K (playset)", "a playset of K", "K - playset", "- three K (foil)")),
        *((text, 2) for text in ("Name,Qty,In deck\nK,2,TRUE", "2 K (neo) 12", "2 K (1st edition)")),
    ],
)
def test_a_plain_line_needs_no_word(text, copies):
    assert after_deck(text) == ({KAPPA: copies}, [])


def test_a_name_may_begin_with_a_number_word():
    assert outcome(LEGAL.replace("2 Seven", "two Seven")) == ({}, [])
    assert after_deck("Seven League Boots") == ({"Seven-League Boots": 1}, [])


def test_one_unknown_note_on_every_line_gets_one_notice():
    assert len(outcome(LEGAL.replace("\n", " (Cryptid Nation)\n"))[1]) == 1


@pytest.mark.parametrize("mark", [". ", ") ", ".", ": ", " - ", " "])
def test_the_numbers_of_lines_are_not_counts(mark):
    names = [name for copies, name in ROWS for _ in range(copies)]
    cards, said = outcome("\n".join(f"{at}{mark}{name}" for at, name in enumerate(names, 1)))
    assert (cards, len(said)) == ({}, mark == " ")


def test_counts_may_end_with_a_full_stop():
    assert outcome("\n".join(f"{copies}. {name}" for copies, name in ROWS)) == ({}, [])


@pytest.mark.parametrize("rest", ["\n" + LEGAL, LEGAL, UNTITLED], ids=range(3))
def test_a_card_where_a_title_would_be_is_told_of(rest):
    notice = "Line 1: I took “Undertow” as a card. If it is the deck's title, write “Name: Undertow”."
    assert outcome("Undertow\n" + rest) == ({"Undertow": 1}, [notice])
    assert outcome("Aeolia\n\n" + LEGAL.replace(CASTER, "")) == ({}, [])


def test_a_first_line_that_stands_apart_is_the_title():
    deck, notices = lists.read(PARTS, "Tailwind Tempo\n\n" + LEGAL)
    assert deck == lists.read(PARTS, LEGAL, "Tailwind Tempo").deck
    assert notices == ["Line 1: I took “Tailwind Tempo” as a title, and not as a card."]
    assert outcome("Tailwind Tempo\n" + LEGAL)[1][0].endswith("title, write “Name: Tailwind Tempo”.")
    assert "Did you mean Aeolia" in outcome("Aeolia Wind Keper\n\n" + LEGAL.replace(CASTER, ""))[1][0]


@pytest.mark.parametrize("title", ["Name: 🔥🔥", "Deck: 🔥🔥", "// Name: 🔥🔥", "Name: !!!", "Name: Cards"])
def test_a_title_needs_no_letters(title):
    deck, notices = lists.read(PARTS, f"{title}\n{LEGAL}")
    assert (deck.name, notices) == (title.partition(": ")[2], [])


def test_a_name_that_cannot_be_used_is_told_of():
    assert outcome("Name: ?\n" + LEGAL)[1] == [
        "That name cannot be used, so the deck is called “Aeolia's deck”."
    ]


@pytest.mark.parametrize(
    "text",
    [
        EXPORT,
        EXPORT.replace("\n\n", "\n"),
        EXPORT.replace("Skyborne", "Top 8 Deck"),
        LEGAL,
        LEGAL + "2 Unit 12",
    ],
    ids=range(5),
)
def test_a_list_whose_line_breaks_became_spaces(text):
    assert lists.read(PARTS, text.replace("\n", " ")) == (lists.read(PARTS, text).deck, [run_ons.RESTORED()])


def test_its_sideboard_stays_out():
    assert outcome(f"{EXPORT}Sideboard\n2 {KAPPA}".replace("\n", " "))[0] == {}


@pytest.mark.parametrize(
    "text",
    [
        " ".join(f"{name} {copies}" for copies, name in ROWS),
        *(LEGAL.replace("1 Tailwind", new) for new in ("Tailwind", "1 Tailwnd", "1 Tailwind (side)")),
        f"Name: Updraft\nUndertow\n{LEGAL}",
    ],
    ids=range(5),
)
def test_one_line_that_is_not_sure_gets_the_cause_and_the_cure(text):
    assert outcome(text.replace("\n", " ")) == (None, [run_ons.ADVICE()])
