"""Whole leagues with an absentee, a withdrawal and a restart, and no organiser's command after the start."""

from collections import Counter
from itertools import combinations
from random import Random
from unittest.mock import patch
from bot.delivery.channel_posts import STALE

from bot.competitions.leagues import standings
from bot.tables.clocks.pace import DAY
from bot.tables.play import moves
from engines.core.strategy import computer
from tests import sessions


async def play_while_awaited(club, table_id, absentee):
    service, rng = club.server.service, Random(table_id)
    while True:
        session = await sessions.look(service, table_id)
        seats = session.table.seats
        awaited = [seat for seat in session.table.waiting if seats[seat].human not in (None, absentee.id)]
        if not awaited:
            return
        move = computer.choose(session.game, session.state, awaited[0], "normal", rng)
        await service.apply(table_id, moves.play, awaited[0], str(move))


async def run_to_the_end(club, absentee, leaver, leaves_in):
    server, has_left = club.server, False
    while (league := await club.league()).status == "running":
        if league.round == leaves_in and not has_left:
            await leaver.press(await leaver.slash("league leave"), "Withdraw")
            await server.restart(after=3 * DAY)
            has_left = True
        before = [(table.id, table.entries) for table, _thread in await club.tables()]
        with patch.object(server.bot, "is_ready", bool):  # offline, so that the boards are merged into one
            for table_id, _entries in before:
                await play_while_awaited(club, table_id, absentee)
            server.skipped += STALE
        await server.skip(1)
        if before == [(table.id, table.entries) for table, _thread in await club.tables()]:
            await server.skip(DAY)
    assert has_left
    return league


def check_the_end(club, league, absentee, leaver):
    server, first = club.server, standings.winner(league)
    assert league.status == "finished"
    assert first.user_id not in (absentee.id, leaver.id)
    (announcement,) = club.posts(f"## 🏆 **{first.name}** wins **Spring**!")
    assert announcement.picture
    assert f"**{first.name}** wins" in club.board.text
    assert club.board.pictures
    assert len(club.posts(" has begun.")) == league.round
    assert len(club.threads) == len({each.table_id for each in league.fixtures} - {None})
    for player in set(club.players) - {absentee, leaver}:
        assert sum("wins **Spring**" in text for text in server.heard(player)) == 1
    assert league.entrant_of(leaver.id).withdrawn
    assert not server.pushes(club.organiser)


async def test_twelve_play_a_round_robin_of_gizmos_at_tables_of_four(club):
    *_others, absentee, leaver = await club.begin(12, "24 hours")
    planned = (await club.league()).fixtures
    assert {len(each.seats) for each in planned} == {4}
    league = await run_to_the_end(club, absentee, leaver, leaves_in=2)
    check_the_end(club, league, absentee, leaver)
    assert league.round == 4
    assert {each.status for each in league.fixtures} == {"played"}
    rows = standings.of(league)
    assert {row.entrant.user_id for row in rows[-2:]} == {absentee.id, leaver.id}
    assert [row.played for row in rows[:-2]] == [4] * 10
    gone = next(row for row in rows if row.entrant.user_id == absentee.id)
    assert (gone.played, gone.points, gone.entrant.withdrawn) == (2, 0, True)
    assert sum("a computer has played that turn" in text for text in club.server.heard(absentee)) == 4
    assert len(await club.server.ratings()) == 12


async def test_nine_play_a_swiss(club):
    leaver, absentee, *_others = await club.begin(9, "Swiss", "Tables of 2", "24 hours")
    league = await run_to_the_end(club, absentee, leaver, leaves_in=2)
    check_the_end(club, league, absentee, leaver)
    assert league.round == 4
    pairs = Counter(pair for each in league.fixtures for pair in combinations(sorted(each.seats), 2))
    assert max(pairs.values()) == 1
    byes = [each.seats[0] for each in league.fixtures if each.status == "bye"]
    assert len(byes) == len(set(byes)) >= 2
    points = [row.points for row in standings.of(league) if not row.entrant.withdrawn]
    assert points == sorted(points, reverse=True)
    assert points[0] >= 36


async def test_eight_play_a_knockout_of_metazoo_with_locked_decks(club):
    await club.open("metazoo", "Spring", "Knockout", "24 hours")
    for number, player in enumerate(await club.members(8)):
        page = await player.press(club.board, "Join")
        decks = page.control("Ready-made")
        if number < 6:
            page = await player.use(page, decks["custom_id"], decks["options"][1 + number]["value"])
            assert "You will play" in page.text
        assert page.private
    await club.organiser.slash("league start")
    locked = [each.brought for each in (await club.league()).entrants]
    assert locked[:6] == [each["value"] for each in decks["options"][1:7]]
    assert all(locked)
    late = await club.players[-1].use(page, decks["custom_id"], decks["options"][1]["value"])
    assert "locked" in late.text
    absentee, leaver = club.players[:2]
    league = await run_to_the_end(club, absentee, leaver, leaves_in=1)
    check_the_end(club, league, absentee, leaver)
    assert league.round == 3
    games = Counter((each.round, each.match) for each in league.fixtures)
    assert len(games) == 7
    assert {games[each] for each in games if each[0] > 1} <= {2, 3}
    for fixture in league.fixtures:
        table = (await club.server.service.load(fixture.table_id)).table
        assert [seat.brought for seat in table.seats] == [locked[number] for number in fixture.seats]
    final = [each for each in league.fixtures if each.round == 3]
    assert final[0].seats == final[1].seats[::-1]
    assert sum(each.seats[each.places.index(1)] == standings.winner(league).number for each in final) == 2
