"""Who is spoken to in which language."""

import re

import pytest

from bot.demo.browser import with_locales
from bot.ui.actions import Action
from tests.e2e.leagues.conftest import Club
from tests.e2e.server import Server, seeded_deals
from tests.translation.test_bot import press

JAPANESE = re.compile("[ぁ-ヺ一-鿿]")
GERMAN = re.compile(r"\b(?:Wähle|Fristende|[Dd]u|[Dd]ein\w*|der|und|Runde|Zug)\b")


def language_of(message):
    return "ja" if JAPANESE.search(message.text) else "de" if GERMAN.search(message.text) else "en"


@pytest.fixture
async def server(tmp_path):
    locales = {}
    with seeded_deals(0), with_locales(lambda user_id: locales.get(user_id, "en-US")):
        async with Server(tmp_path / "games.db").running() as server:
            server.locales = locales
            locales |= {server.north.id: "de", server.south.id: "ja", server.spectator.id: "fr"}
            yield server


async def test_a_reply_follows_the_readers_discord_and_an_unknown_language_gets_english(server):
    users = server.north, server.south, server.east, server.spectator
    assert [language_of(await user.slash("help")) for user in users] == ["de", "ja", "en", "en"]


async def test_settings_overrule_discord_until_they_are_put_back(server):
    page = await server.north.slash("settings")
    page = await press(server.north, page, Action.SET_SETTING, "ja")
    assert [language_of(page), language_of(await server.north.slash("help"))] == ["ja", "ja"]
    assert language_of(await press(server.north, page, Action.SET_SETTING, "discord")) == "de"


async def test_nothing_is_stored_about_someone_who_only_looks(server):
    await server.north.slash("help")
    async with server.service.database.read() as store:
        assert await store.personal.everyone() == []


async def test_three_languages_share_a_game_and_dms_keep_theirs_after_a_restart(server):
    users = server.north, server.south, server.east
    await server.north.slash("game new", game="circadians")
    for user in users[1:]:
        await user.slash("game join")
    await server.restart()
    await server.east.slash("game start")
    assert [language_of(user.dms[-1]) for user in users] == ["de", "ja", "en"]
    assert {language_of(message) for message in server.history()} == {"en"}
    assert [language_of(await user.slash("play")) for user in users] == ["de", "ja", "en"]


async def test_a_table_starts_in_its_servers_language_and_the_lobby_can_change_it(server):
    manager = server.member("Manager", manage_guild=True)
    await press(manager, await manager.slash("server"), Action.SET_SERVER_LANGUAGE, "de")
    await server.east.slash("game new", game="gizmos", computers=1)
    assert language_of(server.history()[-1]) == "de"
    options = await press(server.east, server.history()[-1], Action.OPTIONS)
    assert language_of(await press(server.east, options, Action.SET_TABLE_LANGUAGE, "ja")) == "en"
    await server.east.slash("game start")
    assert {language_of(message) for message in server.history()} == {"ja"}


async def test_a_server_with_no_choice_has_the_language_that_discord_gives_it(server):
    guild = server.env.create_guild(preferred_locale="ja")
    await server.env.settle()
    assert (await server.service.languages.of_server(guild.id)).code == "ja"
    assert (await server.service.languages.of_server(server.guild.id)).code == "en"


async def test_an_absence_is_begun_and_ended_in_the_readers_words(server):
    for length, is_away in ("3 Tage", True), ("zurück", False):
        await server.north.slash("away", length=length)
        async with server.service.database.read() as store:
            assert ((await store.users.profile(server.north.id)).away_until > server.now) == is_away


async def test_a_leagues_thread_is_named_in_the_servers_language(server):
    club = Club(server, server.member("Organiser", manage_channels=True))
    await server.env.settle()
    await club.open()
    for player in await club.members(4):
        await player.press(club.board, "Join")
    await server.service.set_server(server.guild.id, language="de")
    await club.organiser.slash("league start")
    assert {"Runde 1" in thread.name for thread in club.threads} == {True}
