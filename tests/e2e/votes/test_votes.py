"""The vote on a missed deadline, under a controlled clock."""

from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from bot.tables.records.results import result_of
from tests.engines.gizmos.positions import position
from tests.games import PASS


async def test_four_play_one_vanishes_and_the_rest_finish(server):
    first, gone, third, fourth = await server.begin(
        server.north, server.south, server.east, server.member("West")
    )
    rest = first, third, fourth
    await server.play_on(*rest)
    await server.skip(48 * HOUR)
    vote = server.history()[-1]
    assert set(vote.pings) == {user.id for user in (gone, *rest)}
    assert "about your turn" in (await gone.press(vote, "Wait")).text
    assert "no seat" in (await server.spectator.press(vote, "End")).text
    await first.press(vote, "Computer plays")
    assert (await server.look()).table.waiting == (1,)
    await third.press(vote, "Computer plays")
    assert "A computer plays this turn" in vote.text
    assert (await server.look()).table.waiting == (2,)

    await server.play_on(*rest)
    await server.skip(48 * HOUR)
    await fourth.press(server.history()[-1], "Open the seat")
    await server.skip(DAY)
    assert "open to a volunteer" in server.history()[-1].text
    assert (await server.look()).table.waiting == (1,)
    await server.skip(DAY)
    await server.play_on(*rest)
    table = (await server.look()).table
    assert (table.status, result_of(table).ranks[1]) == ("finished", 4)
    assert "voted out" in server.history()[-1].text
    assert not server.newest("open to a volunteer. ")
    board = (await first.slash("leaderboard")).text
    assert f"**4.** {table.seats[1].name}" in board


async def test_a_split_vote_waits_a_whole_pace_and_a_majority_can_end_the_game(server):
    _, second, third = await server.begin(server.north, server.south, server.east, pace="5m")
    await server.skip(5 * MINUTE)
    vote = server.history()[-1]
    await second.press(vote, "End the game")
    await third.press(vote, "Open the seat")
    assert "no majority" in vote.text
    await server.skip(5 * MINUTE - 1)
    assert not server.newest("what shall we do")
    await server.skip(1)
    await second.press(server.history()[-1], "End the game")
    await server.skip(5 * MINUTE)
    assert (await server.look()).table.status == "abandoned"


async def test_a_move_ends_the_vote_but_a_step_that_can_be_undone_does_not(server):
    state = position(gizmos=[121], ring="red blue", display=[101])
    first, second = await server.begin(server.north, server.south, state=state)
    await server.skip(48 * HOUR)
    vote = server.history()[-1]
    shown = vote.frozen()
    await first.slash("move", move="build 101")
    await first.slash("undo")
    assert vote.labels
    await first.slash("move", move=PASS)
    assert "no longer needed" in vote.text
    vote.stored.components = shown
    assert "lapsed" in (await second.press(vote, "Open the seat")).text


async def test_where_all_play_at_once_one_vote_covers_all_who_are_late(server):
    users = await server.begin(server.north, server.south, server.east, game="galaxy")
    await server.skip(3 * DAY)
    assert not server.newest("what shall we do")
    assert "A reminder" in users[0].dms[-1].text
    await server.play_on(users[0])
    await users[0].press(server.newest("what shall we do"), "Computer plays")
    assert 0 in (await server.look()).table.waiting
    assert len((await server.look()).table.humans) == 3


async def test_a_vote_waits_until_a_voter_can_be_told_and_the_others_are_told_when_they_can_be(server):
    _, second, third = await server.begin(server.north, server.south, server.east)
    await second.slash("away", length="10 days")
    await third.slash("away", length="246 hours")
    await server.skip(10 * DAY - 1)
    assert not server.newest("what shall we do")
    await server.skip(1)
    assert (second.id in server.newest("what shall we do").pings, server.pushes(third)) == (True, [])
    await server.skip(6 * HOUR)
    assert "a question about" in server.pushes(third)[0].text


async def test_going_away_does_not_end_a_vote_and_the_last_voter_leaving_does(server):
    late, second, third = await server.begin(server.north, server.south, server.east)
    await server.skip(2 * DAY)
    await second.press(vote := server.history()[-1], "Computer plays")
    await late.slash("away", length="1 minute")
    assert "deadline has passed" in (await late.slash("game pause")).text
    await third.resign()
    assert "A computer plays this turn" in vote.text
