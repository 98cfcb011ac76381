"""Whatever happens, a league finishes, and opens each table once."""

from unittest.mock import patch

import pytest

from bot.competitions.leagues.games import FixtureThread
from bot.tables.clocks.pace import DAY, HOUR
from bot.workers import backups
from db import files

PAIRS = "Tables of 2", "24 hours"


async def test_a_game_that_outlasts_its_round_is_scored_as_it_stands(club, server):
    players = await club.begin(3, "1 round", "24 hours", "At most 7 days")
    ((_table, thread),) = await club.tables()
    assert server.history(thread)[0].text.startswith("**Spring** · Round 1, table 1")
    await server.play_on(*players, sittings=30, where=thread)
    for _day in range(7):
        await server.play_on(*players, sittings=1, where=thread)
        await server.skip(23 * HOUR)
    assert (
        sum("⏳ Your game in **Spring** ends" in text for each in players for text in server.heard(each)) == 3
    )
    await server.play_on(*players, sittings=1, where=thread)
    session = await server.look(thread)
    await server.skip(7 * HOUR)
    league = await club.league()
    assert (league.status, league.fixtures[0].status) == ("finished", "cut")
    assert tuple(league.fixtures[0].places) == tuple(session.game.standing(session.state).ranks)
    assert server.newest("round has ended", thread)
    assert "**Spring** · Points: " in server.history(thread)[-1].text
    assert not await server.ratings()


async def test_going_away_neither_freezes_a_game_nor_forfeits_it(club, server):
    players = await club.begin(3, "1 round", "24 hours")
    ((table, thread),) = await club.tables()
    absent = club.user(table.seats[0].user_id)
    assert "In a league your clock runs on" in (await absent.slash("away", thread, length="21 days")).text
    server.notifications.clear()
    for _turn in range(5):
        await server.skip(DAY)
        await server.play_on(*set(players) - {absent}, where=thread)
    seat = (await server.look(thread)).table.seats[0]
    assert (seat.missed, seat.human, server.pushes(absent)) == (0, absent.id, [])
    assert sum("is away, so a computer plays" in each.text for each in server.history(thread)) == 5


async def test_nobody_wins_a_league_in_which_all_forfeit(club, server):
    await club.begin(3, "1 round", "1 hour", game="galaxy")
    await server.skip(DAY)
    assert "has ended with no winner" in club.board.text


async def test_an_outage_puts_the_end_date_off(club, server):
    await club.begin(3, "1 round", "24 hours", "At most 7 days")
    before = (await club.league()).fixtures[0].ends_at
    await server.restart(after=10 * DAY)
    fixture = (await club.league()).fixtures[0]
    assert (fixture.status, fixture.ends_at) == ("playing", before + 10 * DAY)
    assert not any(seat.missed for table, _thread in await club.tables() for seat in table.seats)


@pytest.mark.parametrize("format_", ["Round robin", "Swiss", "Knockout"])
@pytest.mark.parametrize("size", ["Tables of 2", "Tables of 3"])
async def test_it_ends_even_if_nobody_ever_moves(club, server, format_, size):
    await club.begin(5, format_, size, "1 hour")
    await server.skip(5 * DAY)
    assert (await club.league()).status == "finished"
    assert not await club.tables()


@pytest.mark.parametrize("format_", ["Round robin", "Swiss", "Knockout"])
async def test_it_ends_with_no_winner_if_all_are_erased(club, server, format_):
    players = await club.begin(4, format_, *PAIRS)
    await server.restart(workers=False)
    for player in players:
        await player.erase()
    await server.start_workers()
    league = await club.league()
    assert (league.status, {(each.user_id, each.name) for each in league.entrants}) == (
        "finished",
        {(None, "")},
    )
    assert "no winner" in club.board.text
    assert not any(str(each.id).encode() in server.path.read_bytes() for each in players)


async def test_an_erased_player_forfeits_and_loses_their_name(club, server):
    first, *_others = await club.begin(4, *PAIRS)
    await first.erase()
    last = (await club.standings())[-1]
    assert (last.entrant.name, last.entrant.withdrawn, last.played, last.points) == ("", True, 1, 0)
    assert "Player 1" not in str(club.board.stored.components)
    assert len(await club.tables()) == 1


async def test_a_deleted_thread_is_replaced_and_its_game_goes_on(club, server):
    players = await club.begin(4, "1 round")
    ((table, thread),) = await club.tables()
    await server.play_on(*players, sittings=3, where=thread)
    entries = (await server.look(thread)).table.entries
    server.env.backend.delete_channel(thread.id)
    await server.env.settle()
    await server.idle()
    ((moved, new),) = await club.tables()
    assert (moved.id, moved.entries, moved.parked) == (table.id, entries, None)
    assert new.id != thread.id
    await server.skip(HOUR)
    assert [server.pushes(each)[-1].stored.channel_id for each in players] == [new.id] * 4
    assert not any(each.dms for each in players)


async def test_a_thread_that_a_crash_left_empty_is_used(club, server):
    with patch.object(FixtureThread, "fill", side_effect=OSError):
        await club.begin(4, "1 round")
    assert (len(club.threads), await club.tables()) == (1, [])
    await server.restart()
    await server.skip(5)
    assert (len(club.threads), len(await club.tables())) == (1, 1)


async def test_refused_threads_are_explained_once_and_cost_no_time(club, server):
    await club.open("gizmos", "Spring", *PAIRS)
    for player in await club.members(4):
        await player.press(club.board, "Join")
    await server.allow(server.channel, server.env.backend.bot_user, create_public_threads=False)
    await club.organiser.slash("league start")
    await server.skip(2 * DAY)
    assert len(club.posts("I cannot open the threads")) == 1
    await server.allow(server.channel, server.env.backend.bot_user, create_public_threads=True)
    await server.skip(6 * HOUR)
    assert len(await club.tables()) == 2
    assert all(
        each.ends_at > server.now + 27 * DAY for each in (await club.league()).fixtures if each.round == 1
    )


async def test_an_organiser_moves_a_league_whose_channel_is_deleted(club, server):
    await club.begin(4, *PAIRS)
    for channel in *club.threads, server.channel:
        server.env.backend.delete_channel(channel.id)
    server.channel = server.guild.create_text_channel("new")
    await server.env.settle()
    await server.idle()
    await club.manage("Move it here")
    assert club.board.pictures
    assert [(table.parent_id, table.parked) for table, _thread in await club.tables()] == [
        (server.channel.id, None)
    ] * 2


async def test_a_deleted_board_comes_back_with_the_next_result(club, server):
    await club.begin(4, *PAIRS)
    server.env.backend.delete_message(server.channel.id, club.board.id)
    await club.settle_round()
    assert len(club.posts("## **Spring**")) == 1


async def test_a_restored_league_goes_on_from_its_backup_in_the_same_threads(club, server, tmp_path):
    await club.begin(4, *PAIRS)
    files.back_up(server.path, tmp_path / "copy.db")
    await club.settle_round()
    assert "Round 2 of 3" in club.board.text
    await server.restart(meanwhile=lambda: backups.restore(tmp_path / "copy.db", server.path))
    assert "Round 1 of 3" in club.board.text
    await club.settle_round()
    assert ((await club.league()).round, len(await club.tables()), len(club.threads)) == (2, 2, 4)
