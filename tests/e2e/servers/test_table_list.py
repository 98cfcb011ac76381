"""/tables."""

from dataclasses import replace

from db import Seat
from tests.conformance.limits import check_components


async def test_a_game_shows_its_name_its_round_and_who_is_awaited(server):
    first, second = await server.begin(server.north, server.south)
    table = (await server.look()).table
    async with server.service.change(table.id) as session:
        session.table.name = "<@1> *night*"
    text = (await server.east.slash("tables")).text
    assert f"Round 1 · {table.seats[0].name} to play" in text
    assert (r"\*night\*" in text, "<@1>" in text) == (True, False)
    await server.play_on(first, second, sittings=3)
    assert f"Round 2 · {table.seats[1].name} to play" in (await server.east.slash("tables")).text


async def test_a_lobby_counts_its_free_seats_by_the_size_that_is_wanted(server):
    await server.north.slash("game new", game="gizmos")
    assert "3 free seats" in (await server.east.slash("tables")).text
    async with server.service.change((await server.look()).table.id) as session:
        session.table.wanted = 2
    assert "1 free seat " in (await server.east.slash("tables")).text


async def test_a_broken_table_is_listed_without_its_round(server):
    thread = server.thread()
    await server.begin(server.north, server.south, where=thread)
    await server.begin(server.north, server.south, game="galaxy")
    async with server.service.change((await server.look(thread)).table.id) as session:
        session.table.snapshot = "{}"
    lines = (await server.east.slash("tables")).text.splitlines()
    assert lines[2].endswith(" · everyone to play")
    assert ("Gizmos" in lines[3], "Round" in lines[4], lines[4].endswith("to play")) == (True, False, True)


async def test_a_page_of_the_longest_names_fits_and_only_its_games_are_loaded(server, monkeypatch):
    await server.begin(server.north, server.south)
    table = (await server.look()).table
    async with server.service.write() as store:
        for number in range(9):
            copy = replace(table, id=await store.tables.reserve_id(), name="*" * 100, entries=0)
            copy.channel_id, copy.parent_id = 2**62 + number, table.channel_id
            copy.seats = [Seat("_" * 32, awaited=seat > 0) for seat in range(5)]
            await store.tables.add(copy)
            await store.tables.save(copy)
    loaded, work = [], server.service.work
    monkeypatch.setattr(server.service, "work", lambda *given: loaded.append(given[0]) or work(*given))
    shown = await server.east.slash("tables")
    check_components(shown.stored.components)
    assert len(loaded) == shown.text.count("Round 1") == 8
    assert (await server.east.press(shown, "Next")).text.count("Round 1") == 2
