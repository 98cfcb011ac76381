"""/archive."""

import json
from dataclasses import replace

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.tables.records import results
from bot.tables.records.endings import Ending
from db import Seat
from db.leagues import League, LeagueTerms
from tests.conformance.limits import check_components
from tests.e2e.records.test_records import LIST, bring


async def finished(server, loser, winner, where=None, game="gizmos"):
    """A game that is given up, and its table's id."""
    await server.begin(loser, winner, where=where, game=game)
    await server.play_on(loser, winner, sittings=2, where=where)
    await loser.press(await loser.slash("game resign", where), "Resign")
    await winner.press(await winner.slash("game end", where), "End the game")
    return (await server.look(where)).table.id


def listed(message):
    options = (option for control in message.controls for option in control.get("options", []))
    return [int(option["value"]) for option in options]


async def opened(user):
    return await user.press(await user.slash("archive"), "Open a game", "1.")


def hide(server, channel, user):
    deny = discord.Permissions(view_channel=True).value
    server.env.backend.set_overwrite(channel.id, Overwrite(user.id, OverwriteType.MEMBER, deny=deny))


async def new_channel(server):
    channel = server.guild.create_text_channel("other")
    await server.env.settle()
    return channel


async def test_games_are_listed_newest_first_by_player_and_by_game(server):
    assert "No game has ended yet" in (await server.east.slash("archive")).text
    first = await finished(server, server.north, server.south)
    second = await finished(server, server.east, server.south, game="galaxy")
    await server.begin(server.north, server.south)
    everything = await server.spectator.slash("archive")
    assert (listed(everything), everything.private) == ([second, first], True)
    assert "🏆 South" in everything.text
    assert listed(await server.spectator.slash("archive", player=server.north.actor)) == [first]
    assert listed(await server.spectator.slash("archive", game="galaxy")) == [second]
    assert (
        "No such game" in (await server.east.slash("archive", player=server.north.actor, game="galaxy")).text
    )


@pytest.mark.parametrize("fate", ["reused", "deleted", "archived"])
async def test_a_game_opens_with_its_history_log_and_export_whatever_became_of_its_channel(server, fate):
    place = server.thread() if fate == "archived" else await new_channel(server)
    table_id = await finished(server, server.north, server.south, place)
    async with server.service.change(table_id) as session:
        session.table.name = "*Friday* game"
    if fate == "reused":
        await server.begin(server.east, server.spectator, where=place, game="galaxy")
    elif fate == "deleted":
        server.env.backend.delete_channel(place.id)
    else:
        server.env.backend.edit_channel(place.id, {}, thread_metadata={"archived": True})
    await server.env.settle()
    user = server.north if fate == "deleted" else server.east
    page = await opened(user)
    assert ("South wins Gizmos" in page.text, r"\*Friday\* game" in page.text) == (True, True)
    assert page.stored.attachments[0]["description"].startswith("The final scores")
    assert "North resigned" in (await user.press(page, "Log")).text
    assert json.loads((await user.press(page, "Export")).picture)["game"] == "gizmos"
    history = await user.press(await user.press(page, "History"), "First")
    assert ("**Gizmos**" in history.text, "The game begins" in history.text) == (True, True)


async def test_a_game_with_no_winner_opens_in_words_for_someone_who_reads_text(server):
    await server.begin(server.north, computers=1)
    async with server.service.change((await server.look()).table.id) as session:
        await results.abandon(session, Ending.AGREED)
        profile = await session.store.users.profile(server.east.id)
        await session.store.users.set_profile(server.east.id, profile._replace(text_form=True))
    await server.idle()
    page = await opened(server.east)
    assert ("No winner" in page.text, "The game is over" in page.text, page.pictures) == (True, True, [])
    assert (await opened(server.south)).pictures


async def test_a_hidden_channels_games_are_neither_listed_nor_opened_from_an_old_list(server):
    place = await new_channel(server)
    table_id = await finished(server, server.north, server.south, place)
    old = await server.east.slash("archive")
    assert listed(old) == [table_id]
    for user in server.east, server.north:
        hide(server, place, user)
        await server.env.settle()
        assert not listed(await user.slash("archive"))
    assert "not in a channel that you can see" in (await server.east.press(old, "Open a game", "1.")).text


@pytest.mark.parametrize("kind", ["private thread", "deleted channel"])
async def test_some_games_are_only_for_those_who_played(server, kind):
    if kind == "private thread":
        place = server.thread()
        table_id = await finished(server, server.north, server.south, place)
        async with server.service.change(table_id) as session:
            session.table.private = True
    else:
        place = await new_channel(server)
        table_id = await finished(server, server.north, server.south, place)
        server.env.backend.delete_channel(place.id)
        await server.env.settle()
    assert listed(await server.north.slash("archive")) == [table_id]
    assert not listed(await server.east.slash("archive", player=server.north.actor))


@pytest.mark.parametrize("fate", ["reused", "deleted"])
async def test_an_export_of_a_saved_deck_gets_its_consent_through_the_archive(server, fate):
    await bring(server, LIST)
    await server.north.concede(server.south)
    old, server.channel = server.channel, await new_channel(server)
    if fate == "reused":
        await server.begin(server.east, server.spectator, where=old)
        assert "must agree" in (await server.east.press(await opened(server.east), "Export")).text
    else:
        server.env.backend.delete_channel(old.id)
        await server.env.settle()
    assert not (await server.south.press(await opened(server.south), "Export")).picture
    if fate == "reused":
        assert server.north.id in server.newest("would like to export", old).pings
    page = await opened(server.north)
    assert "South would like to export" in page.text
    assert json.loads((await server.north.press(page, "Export")).picture)["game"] == "metazoo"
    page = await opened(server.south)
    assert "would like" not in page.text
    assert (await server.south.press(page, "Export")).picture


async def test_pages_of_the_longest_names_fit_and_a_game_leads_back_to_its_page(server):
    await finished(server, server.north, server.south)
    table = (await server.look()).table
    async with server.service.write() as store:
        for _ in range(10):
            copy = replace(table, id=await store.tables.reserve_id(), name="*" * 100, entries=0)
            copy.status, copy.result, copy.seats = "abandoned", None, [Seat("_" * 32, resigned=1)] * 5
            await store.tables.add(copy)
            await store.tables.save(copy)
    first = await server.east.slash("archive", game="gizmos")
    check_components(first.stored.components)
    assert (len(listed(first)), "Later" in first.labels) == (8, False)
    second = await server.east.press(first, "Earlier")
    assert (listed(second)[2:], "Earlier" in second.labels) == ([table.id], False)
    back = await server.east.press(await server.east.press(second, "Open a game", "11."), "Back")
    assert ("Past games · Gizmos" in back.text, listed(back)[2:]) == (True, [table.id])


async def test_a_league_is_found_by_value_label_or_name_but_only_if_its_channel_can_be_seen(server):
    tables = [await finished(server, server.north, server.south) for _ in range(2)]
    secret, terms, ids = await new_channel(server), LeagueTerms("swiss", 2, 0, 0, "{}"), []
    hide(server, secret, server.east)
    await server.env.settle()
    async with server.service.write() as store:
        for season, channel, name in (
            (1, server.channel, "Cup"),
            (2, server.channel, "Cup"),
            (1, secret, "Inner"),
        ):
            league = League(
                0, server.guild.id, channel.id, None, channel.id, "gizmos", name, terms, 0, "finished", season
            )
            await store.leagues.add(league)
            ids.append(league.id)
        for league_id, table_id in zip(ids, tables, strict=False):
            await store.leagues.note_table(league_id, table_id)
    offered = await server.east.suggestions("archive", "league")
    assert set(offered) == set(map(str, ids[:2]))
    for typed in str(ids[0]), offered[str(ids[0])]:
        assert listed(await server.east.slash("archive", league=typed)) == tables[:1]
    for typed in "cup", "Cup, season 2":
        assert listed(await server.east.slash("archive", league=typed)) == tables[1:]
    for typed in str(ids[2]), "Inner", "9" * 30:
        assert "no such league" in (await server.east.slash("archive", league=typed)).text
