"""Deck lists as other programs export them. Nothing is dropped or reinterpreted without a word."""

import csv
import io
import json
import re
from collections import Counter
from random import Random

import pytest

from engines import GAMES
from engines.metazoo.deck_lists import lists
from tests.engines.metazoo.deck_lists.samples import BOX

GAME = GAMES["metazoo"]
ADDED = [
    "Island Turtle Elder",
    "Unit 1",
    "Unit 12",
    "7 Sisters",
    "Xerxes",
    "Owl (Token)",
    "Phoenix",
    "Reserve",
]
CARD = {"type": "creature", "aura": "water", "cost": 1, "influence": 2}
SET = json.dumps([CARD | {"id": f"c{at}", "name": name} for at, name in enumerate(ADDED)])
PARTS = GAME.parts(GAME.decks.with_sets(BOX, [SET]))
DECK = PARTS.decks["skyborne"]
LEADERS = [(1, PARTS.cards[card].name) for card in (DECK.caster, *DECK.starters)]
ROWS = [*LEADERS, *((copies, PARTS.cards[card].name) for card, copies in DECK.main.items())]
LEGAL = "".join(f"{copies} {name}\n" for copies, name in ROWS)
NEXT = len(ROWS) + 1  # the first line after that
KAPPA = "Kappa Wrestler"


def outcome(text):
    """The cards beyond Skyborne's, or None if it is refused; and all that is said."""
    try:
        deck, notices = lists.read(PARTS, text)
    except lists.BadList as error:
        return None, [*error.faults, *error.notices]
    assert (deck.caster, sorted(deck.starters)) == (DECK.caster, sorted(DECK.starters))
    assert Counter(deck.main) >= Counter(DECK.main)
    extra = Counter(deck.main) - Counter(DECK.main)
    return {PARTS.cards[card].name: copies for card, copies in extra.items()}, notices


def after_deck(text):
    return outcome(LEGAL + re.sub(r"\bK\b", KAPPA, text))


def named_lines(said):
    found = set()
    for runs in re.findall(r"\b[Ll]ines? (\d+(?:(?:, | and | to )\d+)*)", " ".join(said)):
        for first, last in re.findall(r"(\d+)(?: to (\d+))?", runs):
            found.update(range(int(first), int(last or first) + 1))
    return found


def as_csv(rows, **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        *("2 K (MZ1) 29", "2 K (MZ1) 2 *F*", "2x K (mz1) 29a [Removal{top}] ^Have,#37d67a^", "2 K (SB) 12"),
        *("2 [MZ1:29] K", "2 [MZ1#29] K #!Foil", "2 K [MZ1]", "2 K - MZ1 - 29", "2 K MZ1-029", "2 K 029/159"),
        *("K x2 (MZ1) 29", "K x2 12/159", "K (2) (MZ1) 29", "2 K foil $0.25", "2 K // great", "2,K,MZ1,29"),
        *(
            "2.0 K",
            "K,2.0",
            "2,0;K",
            "7. 2x K",
            "7. K x2",
            "(2) K",
            "2 copies of K",
            "\uff12 K\uff08MZ1\uff09",
        ),
        *("Mainboard\n2 K", "//Main\n2 K", "[main]\n2 K", "// 2 Creature\n2 K", "MB: 2 K", "main,2,K"),
        *('Count,Name,Notes\n2,K,"good, 3 of them"', "Notes;Name;Count\n#1 pick;K;2,0", "#,Name,Qty\n7,K,2"),
        *('Count,Name,Notes\n2,K,"a\nb"', "Count,Name\n2.00E+00,K\n52,Total", "Name,Cost,Copies\nK,3,2"),
        "Count,Tradelist Count,Name,Edition,Card Number\n2,1,K,MZ1,3",
        *("Qty,Name\nK,2", "Kappa Wrestlerx2 (foil)", "2 K EX1", "Deck: 2 K"),
        "| Count | Name |\n|---|---|\n| 2 | K |",
    ],
)
def test_decoration_needs_no_word(text):
    assert after_deck(text) == ({KAPPA: 2}, [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((f"2 {name}{rest}", name) for name in ADDED for rest in ("", " 12/159", " 2/159", " (MZ1) 2")),
        *((f"{name}{rest}", name) for name in ADDED for rest in (" x2", ",2", " (2)")),
        ("2xXerxes", "Xerxes"),
    ],
)
def test_the_longest_known_name_wins(text, name):
    assert after_deck(text) == ({name: 2}, [])


@pytest.mark.parametrize(
    "text",
    [
        *(f"{header}\n2 K" for header in ("//Sideboard", "// 15 Sideboard\n// 2 Creature", "SIDEBOARD:")),
        *(f"{header}\n2 K" for header in ("Maybeboard (2)", "# Considering", "Tokens", "[Side Deck]")),
        *(
            f"{header}\n2 K"
            for header in ("Sideboard (optional)", "Sideboard\nCreatures", "//sideboard ideas")
        ),
        *("2x K [Sideboard]", "2x K (mz1) 29 [Maybeboard{noDeck}{noPrice},Creature]", "2 K (considering)"),
        *("SB: 2 K", "SB 2 K", "Sideboard: 2 K", "2 K #!Sideboard", "2 Unknown Thing [Sideboard]"),
        *("2,K,Sideboard", "Sideboard,2,K", "Name\tQty\tBoard\nK\t2\tside", "Count,Name\n,Sideboard\n2,K"),
        *('Qty,Card,Categories\n2,K,"Ramp,Maybeboard"', "Name,Main,Side\nK,,2", "Qty,Name,Where\n2,K,maybe"),
        'Card Name,Quantity,ID #,Sideboarded?\n"K",2,44,Yes',
    ],
)
def test_what_is_set_aside_is_left_out_with_a_notice(text):
    last = NEXT + text.count("\n")
    assert after_deck(text) == ({}, [f"The sideboard is left out: 1 entry, on line {last}."])


@pytest.mark.parametrize(
    "text", ["SB: 1 Xerxes\n2 K", "//Sideboard\n1 Xerxes\n//Main\n2 K", "Tokens\n1 Spark\nCreatures\n2 K"]
)
def test_the_deck_goes_on_after_a_sideboard(text):
    assert after_deck(text)[0] == {KAPPA: 2}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        *((text, "is not a card") for text in ("2 K Elder", "2 K's Hat", "2 Elder K", "Aeolia, Storm Queen")),
        *(
            (text, "names both")
            for text in ("2 K, 1 Xerxes", "K / Xerxes", "Qty,Name,Qty,Name\n2,K,2,Xerxes")
        ),
        *((text, "two counts") for text in ("2 K x3", "2 K 1", "2 K x3 29", "Qty,Name\n2,K x3")),
        *((text, "is not a count") for text in ("#N/A,K", "K,#N/A", "#REF! K", "####,K", "2.5 K", "K,-2")),
        *((f"Count,Name\n{cell},K", "is not a count") for cell in ("#N/A", "#WERT!", "NaN", "-2", "2.5")),
        *((text, "count is empty") for text in ("Count,Name\n,K", "Name,Count,Cost\nK,,3", "Qty\tName\n\tK")),
        ("Count,Name\n2,", "no card's name"),
        ('Count,Name\n2,"K', "quotation marks"),
        ("2 K" + " (a)" * 60 + " [Sideboard]", "over 200 characters"),
        ("4 K", "4 copies"),
    ],
)
def test_a_fault_names_its_line(text, fault):
    cards, (said,) = after_deck(text)
    assert cards is None
    assert said.startswith(f"Line {NEXT + text.count(chr(10))}: ")
    assert fault in said


def test_too_many_copies_names_every_line_that_has_one():
    assert after_deck("2 K\nXerxes\n2 K")[1] == [
        f"Lines {NEXT} and {NEXT + 2}: {KAPPA}: 4 copies, and the most is 3 (MZ-10)."
    ]


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        *((text, 2) for text in ("2 K (3)", "2 K 29", "2 K, Elder", "2 K Elder 12/159", "2 K EX", "-2 K")),
        *((text, 2) for text in ("2 K (or Xerxes)", "K (MZ1) 2", "\n2 K", "Qty,Name,Board\n2,K,Binder")),
        *((text, 1) for text in ("K (MZ1) 29", ",K", "Qty,Name\nK")),
        *((text, 0) for text in ("// 2 K", "10 Air Aura", "2 Potion", "Notes: 2 K")),
    ],
)
def test_a_doubtful_reading_is_told(text, copies):
    cards, said = after_deck(text)
    assert cards.get(KAPPA, 0) == copies
    assert named_lines(said) == {NEXT + text.count("\n")}


def test_a_refusal_tells_what_was_left_out():
    cards, said = outcome(LEGAL.replace("3 Island Turtle", "SB: 3 Island Turtle"))
    assert cards is None
    assert "has 47 cards" in said[0]
    assert "sideboard is left out" in said[1]


def test_marked_starters_go_before_the_first_two():
    for marked in (
        "// Starters\n" + LEGAL,
        LEGAL.replace("Moor", "Moor [Starter]").replace("Well", "Well [Starter]"),
    ):
        assert outcome("2 Crossroads Cairn\n" + marked) == ({"Crossroads Cairn": 2}, [])
    assert "The set-up Terras are Windswept Moor and Wishing Well" in after_deck("Crossroads Cairn")[1][0]


def test_titles_of_other_programs():
    for head in "About\nName Updraft\n\nDeck\n", "// NAME: Updraft\n", "[metadata]\nName=Updraft\n[main]\n":
        assert lists.read(PARTS, head + LEGAL) == (lists.read(PARTS, LEGAL, "Updraft").deck, [])


def test_rows_above_the_headers_are_told_of():
    text = "My deck,\n,\n" + as_csv([("Count", "Name"), *ROWS])
    assert outcome(text) == ({}, ["Line 1: “My deck” is above the headers, and is ignored."])


def test_a_name_with_a_comma_needs_no_quotes():
    assert outcome("Name,Count\n" + "".join(f"{name},{copies}\n" for copies, name in ROWS)) == ({}, [])


def test_cockatrice_and_mtgo_files():
    cards = "".join(f'<card number="{copies}" name="{name}"/>\n' for copies, name in ROWS)
    cod = (
        f'<cockatrice_deck version="1"><deckname>Updraft</deckname><zone name="main">{cards}</zone>'
        f'<zone name="side"><card number="2" name="{KAPPA}"/></zone></cockatrice_deck>'
    )
    cards = "".join(
        f'<Cards Quantity="{copies}" Sideboard="false" Name="{name}"/>\n' for copies, name in ROWS
    )
    dek = f'<?xml version="1.0"?><Deck>{cards}<Cards Quantity="2" Sideboard="true" Name="{KAPPA}"/></Deck>'
    for text in cod, dek:
        assert outcome(text) == ({}, [f"The sideboard is left out: 1 entry, on line {NEXT}."])
    assert lists.read(PARTS, cod).deck.name == "Updraft"
    assert "cannot read this XML" in outcome(cod[:-5])[1][0]


def test_a_workbook_is_refused_with_the_cure():
    with pytest.raises(lists.BadList, match="plain text or CSV"):
        lists.text_of(b"PK\3\4\x14\0[Content_Types].xml")


FORMS = ["{n} {name}", "{n}x {name}", "{name} x{n}", "{name} ({n})", "- {n}.0 {name}", "{n} [MZ1:7] {name}"]
NOTES = ["", "", " (MZ1) 29", " 12/159", " [foil]", " #12", " *F*", " MZ1-029", " (MZ1) 3 [Ramp]"]
TROUBLES = [
    *("{line} [Sideboard]", "SB: {line}", "{line} (Maybeboard)", "// {line}", "{line}, 1 Selkie Wanderer"),
    *("{line} (or Selkie Wanderer)", "{n} {name} x{other}", "{n} {name} ({other})", "{n} {name} {other}"),
    *("{n} {name} Prime{note}", "{n} {name}, Prime{note}", "{n} Prime {name}{note}", "{n}.5 {name}{note}"),
    *("#N/A,{name}", "{name},#VALUE!", ",{name}", "-{n} {name}", "{name} (MZ1) {n}"),
]
CELLS = [
    *({"Count": cell} for cell in ("", "#N/A", "#DIV/0!", "1.5", "-1", "two", "0")),
    *({"Board": cell} for cell in ("Sideboard", "maybe", "Considering", "Binder")),
    *({"Name": cell} for cell in ("", "#N/A", "{name} Prime", "{name} / Selkie Wanderer")),
]


@pytest.mark.parametrize("seed", range(4))
def test_each_line_is_read_as_it_was_meant_or_else_is_named(seed):
    rng = Random(seed)
    for _ in range(100):
        extra = [(rng.randint(1, 3), name) for name in rng.sample([*ADDED, KAPPA], 4)]
        troubled = {name for _, name in extra if rng.random() < 0.3}
        rows = rng.sample([*ROWS, *extra], len(ROWS) + len(extra))
        text, first = rng.choice([made_up_text, made_up_sheet])(rng, rows, troubled)
        cards, said = outcome(text)
        assert named_lines(said) == {first + at for at, row in enumerate(rows) if row[1] in troubled}, text
        assert cards is not None or troubled, text
        assert cards is None or all(cards.get(name) == n for n, name in extra if name not in troubled), text


def made_up_text(rng, rows, troubled):
    written = []
    for n, name in rows:
        line = rng.choice(FORMS).format(n=n, name=name) + (note := rng.choice(NOTES))
        if name in troubled:
            line = rng.choice(TROUBLES).format(line=line, n=n, name=name, note=note, other=n % 3 + 1)
        written.append(rng.choice([line, line, line.upper()]))
    return rng.choice(["\n", "\r\n", ";"]).join(["Mainboard", *written]), 2


def made_up_sheet(rng, rows, troubled):
    headers, written = rng.sample(["Count", "Name", "Board", "Notes", "Cost", "Card Number"], 6), []
    for n, name in rows:
        cells = {"Count": rng.choice([n, f"{n}.0"]), "Name": name, "Board": rng.choice(["", "main"])}
        cells |= {"Notes": rng.choice(["", "#1", 'a "b", 2; c']), "Cost": 2, "Card Number": rng.randint(1, 9)}
        if name in troubled:
            cells |= {header: cell.format(name=name) for header, cell in rng.choice(CELLS).items()}
        written.append([cells[header] for header in headers])
    dialect = {"delimiter": rng.choice(",;\t"), "quoting": rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])}
    return as_csv([headers, *written], **dialect), 2
