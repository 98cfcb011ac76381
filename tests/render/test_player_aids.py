import json

import pytest

from engines import GAMES
from engines.core import Box
from render import PAINTERS
from render.common import Canvas, Rect, player_aid, theme
from render.common.pieces import sign, word
from render.common.player_aid import AidEntry, Leaf
from tests.conformance.limits import check_sheets, cut_short


def aid_of(name, box=None, **options):
    game = GAMES[name]
    return PAINTERS[name].player_aid(game.parts(box), game.options(**options))


def lettered(sheets):
    """All that they say, checked to read on a phone."""
    check_sheets(sheets)
    return " ".join(label.text for sheet in sheets for label in sheet.labels)


def corrected(name, file, record, fields):
    contents = json.loads(GAMES[name].box.text)
    found = next(each for each in contents[file] if each["id"] == record) if record else contents[file]
    found.update(fields)
    return Box.of(contents)


@pytest.mark.parametrize("name", GAMES)
def test_an_aid_is_sheets_that_a_phone_can_show(name):
    aid = aid_of(name)
    check_sheets(aid.sheets)
    assert not [text for sheet in aid.sheets for text in cut_short(sheet)]
    assert len(aid.notes) == len(aid.sheets)
    assert sum(map(len, aid.notes)) < 700


@pytest.mark.parametrize("name", GAMES)
def test_the_first_sheet_can_stand_alone(name):
    first = lettered(aid_of(name).sheets[:1])
    assert first.startswith(GAMES[name].title)
    assert "wins" in first


@pytest.mark.parametrize("name", GAMES)
def test_the_text_is_sentences_and_none_was_left_out(name):
    aid = aid_of(name)
    assert 1000 < len(aid.text) < player_aid.MOST_TEXT - 800  # German needs the rest
    assert all(line.endswith(".") and not line[0].islower() for line in aid.text.splitlines())
    assert all(note in aid.text for note in aid.notes)


@pytest.mark.parametrize(
    ("name", "file", "record", "fields", "shown"),
    [
        ("gizmos", "components.json", "end", {"gizmos": 14}, "14 gizmos"),
        ("gizmos", "components.json", "dashboard", {"storage": 7}, "holds 7"),
        ("galaxy", "figures.json", None, {"squares_to_end": 15}, "15 tiles"),
        ("galaxy", "figures.json", None, {"stock": 3}, "Gain $3"),
        ("circadians", "figures.json", None, {"rounds": 7}, "7 rounds"),
        ("circadians", "locations.json", "foundry", {"name": "Iron Works"}, "Iron Works"),
        ("cooper", "constants.json", "food_per_worker", {"value": 2}, "Pay 2 food"),
        ("cooper", "single_tiles.json", "mountain", {"alt_min_level": 4}, "level 4"),
    ],
)
def test_a_corrected_figure_shows_in_picture_and_text(name, file, record, fields, shown):
    aid = aid_of(name, corrected(name, file, record, fields))
    assert shown in lettered(aid.sheets)
    assert shown in aid.text
    assert shown not in aid_of(name).text


@pytest.mark.parametrize(
    ("name", "fields", "told"),
    [
        ("circadians", {"cantina": {"water": 9, "gem": 2}}, "9 water and 2 gems"),
        ("metazoo", {"unopposed_mp": 3}, "or 3 against"),
    ],
)
def test_a_corrected_figure_shows_below_the_sheets_and_in_the_text(name, fields, told):
    aid = aid_of(name, corrected(name, "figures.json", None, fields))
    check_sheets(aid.sheets)
    assert told in " ".join(aid.notes)
    assert told in aid.text
    assert told not in aid_of(name).text


def test_a_name_too_long_for_its_place_is_cut_short_there_and_whole_in_words():
    name = "W" * 12 + " " + "W" * 11
    aid = aid_of("circadians", corrected("circadians", "locations.json", "foundry", {"name": name}))
    assert "WWW…" in lettered(aid.sheets)
    assert name in aid.text


def test_metazoo_gives_the_tables_own_target():
    aid = aid_of("metazoo", target_mp=15)
    assert "First to 15" in lettered(aid.sheets)
    assert "first to 15 Mission Points" in aid.text


def test_a_wordy_text_stops_after_a_whole_line():
    entries = [AidEntry(sign("star", 48), "Star", "a point", "a point. " * 30 + "No more.")] * 18
    ground = Canvas(theme.WIDTH, 100, theme.TABLE)
    aid = player_aid.assemble(ground, [Leaf("Symbols", [player_aid.key(entries, 3, 100)], "Win.")])
    assert lettered(aid.sheets).count("a point") == 18
    assert len(aid.text) <= player_aid.MOST_TEXT
    assert aid.text.endswith("No more.")


def test_a_cut_keeps_only_its_own_lettering():
    row = Canvas.row([word("left", 30), word("right", 30)], 100)
    piece = row.cut(Rect(100, 0, row.bounds.width - 100, row.bounds.height))
    assert [label.text for label in piece.labels] == ["right"]
    assert piece.bounds.contains(piece.labels[0].ink)
