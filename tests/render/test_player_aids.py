import json
from importlib import import_module

import pytest

from engines import GAMES
from engines.core import Box
from engines.metazoo.state import Options
from render.kit import Canvas, Rect, player_aid, theme
from render.kit.pieces import sign, word
from render.kit.player_aid import Entry, Sheet
from tests.conformance.limits import check_lettering


def aid_of(name, box=None, *more):
    return import_module(f"render.{name}.player_aid").player_aid(GAMES[name].parts(box), *more)


def lettered(aid):
    """All that the picture says, checked to be whole."""
    check_lettering(aid.picture)
    words = " ".join(label.text for label in aid.picture.labels)
    assert "…" not in words
    return words


def corrected(name, file, record, fields):
    contents = json.loads(GAMES[name].box.text)
    found = next(each for each in contents[file] if each["id"] == record) if record else contents[file]
    found.update(fields)
    return Box.of(contents)


@pytest.mark.parametrize("name", GAMES)
def test_an_aid_is_one_page_that_a_phone_can_show(name):
    aid = aid_of(name)
    assert lettered(aid).startswith(GAMES[name].title)
    assert aid.picture.bounds.height <= 1950
    # Only the samples, which are as the board draws them, have smaller lettering.
    small = sum(len(label.text) for label in aid.picture.labels if label.size < 30)
    assert small < sum(len(label.text) for label in aid.picture.labels) / 10


@pytest.mark.parametrize("name", GAMES)
def test_the_text_is_sentences_and_none_was_left_out(name):
    text = aid_of(name).text
    assert 1000 < len(text) < player_aid.MOST_TEXT - 200
    assert all(line.endswith(".") and not line[0].islower() for line in text.splitlines())


@pytest.mark.parametrize(
    ("name", "file", "record", "fields", "shown"),
    [
        ("gizmos", "components.json", "end", {"gizmos": 14}, "14 gizmos"),
        ("gizmos", "components.json", "dashboard", {"storage": 7}, "holds 7"),
        ("galaxy", "figures.json", None, {"squares_to_end": 15}, "15 tiles"),
        ("galaxy", "figures.json", None, {"stock": 3}, "gain $3"),
        ("circadians", "figures.json", None, {"rounds": 7}, "7 rounds"),
        ("circadians", "figures.json", None, {"cantina": {"water": 9, "gem": 2}}, "9 water and 2 gems"),
        ("circadians", "locations.json", "foundry", {"name": "W" * 12 + " " + "W" * 11}, "W" * 12),
        ("cooper", "constants.json", "food_per_worker", {"value": 2}, "Pay 2 food"),
        ("cooper", "single_tiles.json", "mountain", {"alt_min_level": 4}, "at level 4"),
        ("metazoo", "figures.json", None, {"unopposed_mp": 3}, "or 3 against"),
    ],
)
def test_a_corrected_figure_shows_in_picture_and_text(name, file, record, fields, shown):
    aid = aid_of(name, corrected(name, file, record, fields))
    assert shown in lettered(aid)
    assert shown in aid.text
    assert shown not in aid_of(name).text


def test_metazoo_gives_the_tables_own_target():
    assert "first to 15 Mission Points" in lettered(aid_of("metazoo", None, Options(target_mp=15)))


def test_a_wordy_sheet_grows_and_its_text_stops_after_a_whole_line():
    sheet = Sheet("Game", theme.LINE, theme.GOLD, Canvas.band(80), "Win.")
    sheet.legend("Symbols", [Entry(sign("star", 40), "Star", "a point. " * 20 + "No more.")] * 20)
    aid = sheet.finished()
    assert lettered(aid).count("more.") == 20
    assert len(aid.text) <= player_aid.MOST_TEXT
    assert aid.text.endswith("No more.")


def test_a_cut_keeps_only_its_own_lettering():
    row = Canvas.row([word("left", 30), word("right", 30)], 100)
    piece = row.cut(Rect(100, 0, row.bounds.width - 100, row.bounds.height))
    assert [label.text for label in piece.labels] == ["right"]
    assert piece.bounds.contains(piece.labels[0].ink)
