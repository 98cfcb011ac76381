"""Each reader gets their own language, from a job and from every cache."""

import discord
import pytest

from bot.cogs.lookups import rules
from bot.search import find
from bot.search.index import topics_of
from bot.tables import TableService
from bot.ui import permissions, pictures
from bot.ui.autocomplete import durations, unlabelled, usual_paces
from db import Database
from engines import GAMES
from engines.core import Switches
from engines.core.i18n import _, language, speaking
from render import PAINTERS
from render.common.player_aid import Aid
from tests.translation import pseudo

GIZMOS = GAMES["gizmos"]


async def language_of_a_job(_context):
    return language().code


async def test_a_job_is_in_its_callers_language(tmp_path):
    async with Database.open(tmp_path / "games.db") as database:
        jobs = TableService(database).jobs
        with speaking(pseudo.accented()):
            assert await jobs.run(language_of_a_job) == "accented"
        assert await jobs.run(language_of_a_job) == "en"


def test_a_player_aid_is_kept_for_each_language(monkeypatch):
    class Unusual(Switches):
        """Options of their own keep these aids apart from the real ones in the cache."""

    monkeypatch.setattr(PAINTERS["gizmos"], "player_aid", lambda *_given: Aid([], [], _("Board")))
    assert pictures.player_aid(GIZMOS, GIZMOS.box, Unusual()).text == "Board"
    with speaking(pseudo.accented()):
        assert pictures.player_aid(GIZMOS, GIZMOS.box, Unusual()).text == _("Board") != "Board"


def test_a_rule_is_found_in_the_readers_language_and_its_mark_is_explained():
    boxes = {GIZMOS: GIZMOS.box}
    english = find(boxes, [GIZMOS], "GZ-8")
    assert rules.results(english).text.endswith("\n-# House: a rule of ours.")
    with speaking(pseudo.accented()):
        found = find(boxes, [GIZMOS], "GZ-8")
        text = rules.results(found).text
        assert found[0].topic in topics_of(GIZMOS, GIZMOS.box)
        assert text.endswith(rules.MARKS["(House)"]())
    assert not pseudo.unmarked(text)


@pytest.mark.parametrize("typed", ["", "3", "90 min"])
def test_a_suggested_length_is_english_to_type_in_any_language(typed):
    english = [each.value for each in usual_paces(typed)]
    with speaking(pseudo.accented()):
        suggested = usual_paces(typed)
    assert [each.value for each in suggested] == [unlabelled(each.name) for each in suggested] == english


def test_a_suggested_length_is_explained_unless_the_reader_has_english():
    assert durations("3", list)[0].name == "3 minutes"
    with speaking(pseudo.accented()):
        assert durations("3", list)[0].name == "3 minutes ‹3 ɱíñúţéš›"


def test_every_permission_that_the_bot_asks_for_has_its_name():
    assert len(permissions.names(permissions.WANTED)) == permissions.WANTED.value.bit_count()
    assert permissions.names(discord.Permissions(view_channel=True)) == ["View Channel"]
