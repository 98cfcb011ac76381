"""Notices and results reach their players, whatever Discord refuses on the way."""

import discord
import pytest

from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from bot.tables.seats.names import seat_titles
from tests.e2e.clocks.test_fair_clocks import sleep
from tests.games import PASS
from tests.process.club import until


async def prefers(user, how):
    await user.press(await user.slash("settings"), "Notices", f"Notices: {how}")


def refuse(server, channel=None, times=1, code=50013):
    path = f"/channels/{(channel or server.channel).id}/messages"
    server.env.inject_error("POST", path, status=403, code=code, times=times)


async def test_a_notice_by_dm_says_what_is_wanted_and_then_becomes_the_panel(server):
    first, _ = await server.begin(server.north, server.south, game="galaxy")
    session = await server.look()
    stage, other = (
        session.game.words.stage(session.game.view(session.state, None)),
        seat_titles(session.table)[1],
    )
    assert server.heard(first) == [
        f"It is your turn in **Roll for the Galaxy** ({stage}) with {other} in <#{server.channel.id}>. "
        f"Due <t:{server.now + 2 * DAY:.0f}:R>."
    ]
    (panel,) = first.dms
    assert (panel.stored.content, "do you start on" in panel.text, bool(panel.picture)) == ("", True, True)


@pytest.mark.parametrize(
    ("status", "code"), [(400, 40003), (403, 40003), (403, 20026), (403, 0), (404, 10003), (503, 0), (429, 0)]
)
@pytest.mark.parametrize("call", ["opening", "sending"])
async def test_a_dm_that_fails_in_any_way_becomes_a_mention(server, status, code, call):
    if call == "opening":
        server.env.inject_error("POST", "/users/@me/channels", status=status, code=code, times=None)
    else:
        server.north.close_dms(status, code)
    await server.begin(server.north, server.south, game="galaxy")
    for _ in range(12):
        await server.skip(10)
    (notice,) = server.heard(server.north)
    assert "it is your turn in **Roll for the Galaxy**" in notice
    async with server.service.database.transaction() as store:
        assert await store.outbox.heads() == {}


async def test_someone_who_wants_no_dms_gets_none(server):
    await prefers(server.north, "by mention, and never")
    await server.begin(server.north, server.south, game="galaxy")
    await server.south.concede(server.north)
    assert (server.north.dms, len(server.heard(server.north))) == ([], 3)


async def test_an_edit_keeps_its_mentions(server):
    first, second, third = await server.begin(server.north, server.south, server.east)
    await first.slash("game end")
    await second.press(ballot := server.history()[-1], "End the game")
    assert (ballot.stored.edited_timestamp is not None, ballot.pings) == (True, [third.id])


@pytest.mark.parametrize("mended_by", ["time", "a command"])
async def test_a_result_outlives_a_refusal_of_the_last_board(server, mended_by):
    users = await server.begin(server.north, server.south)
    await server.play_on(*users, sittings=6)
    users[1].close_dms()
    await users[0].resign()
    await server.restart(workers=False)
    await users[1].press(await users[1].slash("game end"), "End the game")
    refuse(server)
    await server.start_workers()
    assert ("wins Gizmos" in server.heard(users[0])[-1], server.newest("wins Gizmos")) == (True, None)
    await (server.skip(MINUTE) if mended_by == "time" else users[0].slash("log"))
    chart, final, _ = server.history()[-3:]
    assert ("scores grew" in chart.text, "wins Gizmos" in final.text) == (True, True)
    assert [sum("wins Gizmos" in text for text in server.heard(user)) for user in users] == [1, 1]


async def test_a_game_that_ends_while_parked_posts_its_result_when_it_can(server, manager):
    results = server.guild.create_text_channel("results")
    await server.env.settle()
    await manager.pick(await manager.slash("server"), "None", results)
    users = await server.begin(server.north, server.south)
    for channel in server.channel, results:
        refuse(server, channel, times=None)
    users[0].close_dms()
    await users[0].concede(users[1])
    await server.skip(DAY)
    assert "wins Gizmos" in server.heard(users[1])[-1]
    assert sum(each.path.endswith(f"{results.id}/messages") for each in server.env.http_requests) < 15
    server.env.backend.faults.clear()
    await server.skip(6 * HOUR)
    assert all("wins Gizmos" in server.history(channel)[-1].text for channel in (server.channel, results))
    assert [sum("wins Gizmos" in text for text in server.heard(user)) for user in users] == [1, 1]


@pytest.mark.parametrize("how", ["mention", "dm", "closed dm", "asleep"])
async def test_a_resignation_a_claim_and_an_ending_each_come_once_where_notices_do(server, how):
    leaver, second, third = await server.begin(server.north, server.south, server.east)
    await server.play_on(leaver, second, sittings=2)
    if "dm" in how:
        await prefers(third, "by DM")
    if how == "closed dm":
        third.close_dms()
    if how == "asleep":
        await sleep(third, 8, 9)
    for act, said in [
        (leaver.resign, "has resigned. A computer plays"),
        (second.resign, "claim the win"),
        (lambda: server.member("Mod", manage_channels=True).end_at_once(), "no winner"),
    ]:
        before = len(server.heard(third))
        await act()
        if how == "asleep":
            assert len(server.heard(third)) == before
            await server.skip(HOUR)
            await sleep(third, hour := int(server.now // HOUR % 24), hour + 1)
        (news,) = server.heard(third)[before:]
        assert (said in news, "Gizmos" in news) == (True, True), news
        assert (server.pushes(third)[-1].stored.channel_id == server.channel.id) == (how != "dm")
    assert "no winner" in server.heard(leaver)[-1]


async def test_whoever_is_voted_out_and_whoever_is_left_hear_of_it(server):
    late, voter = await server.begin(server.north, server.south)
    await prefers(late, "by DM")
    await server.skip(2 * DAY)
    await voter.press(server.newest("what shall we do"), "Open the seat")
    assert ("voted your seat open" in late.dms[-1].text, "Take my seat back" in late.dms[-1].labels) == (
        True,
        True,
    )
    assert "claim the win" in server.heard(voter)[-1]


async def test_a_private_thread_is_refused_until_the_bot_is_in_it(server):
    thread, backend = server.thread(private=True), server.env.backend
    assert "Mention me here" in (await server.north.slash("game new", thread, game="gizmos")).text
    backend.add_thread_member(thread.id, backend.bot_user.id)
    await server.begin(server.north, computers=1, where=thread)
    backend.remove_thread_member(thread.id, backend.bot_user.id)
    await server.north.slash("move", thread, move=PASS)
    for _ in range(3):
        assert "Mention me in the thread" in (await server.north.slash("play", thread)).text
    assert sum("is parked, because" in text for text in server.heard(server.north)) == 1
    backend.add_thread_member(thread.id, backend.bot_user.id)
    await server.north.slash("play", thread)
    assert ("post here again" in server.history(thread)[-2].text, server.history(thread)[-1].pings) == (
        True,
        [server.north.id],
    )


async def test_a_lobby_that_cannot_be_posted_says_so(server):
    refuse(server, times=None)
    await server.north.slash("game new", game="gizmos")
    assert "Nobody can see its lobby" in server.heard(server.north)[0]
    assert "is parked" in (await server.south.slash("game join")).text


async def test_a_permission_that_is_taken_away_is_named(server):
    first, second = await server.begin(server.north, server.south)
    await server.bot.get_channel(server.channel.id).set_permissions(server.guild.me, attach_files=False)
    await first.slash("move", move=PASS)
    told = [server.heard(second)[-1], *[(await first.slash(name)).text for name in ("play", "game status")]]
    assert all("allowing me Attach Files" in text for text in told)
    assert told[0].endswith("It is your turn.")


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_a_channel_that_went_while_the_bot_was_down_is_noticed(server, kind):
    place, kept = (
        server.thread() if kind == "thread" else server.guild.create_text_channel("doomed"),
        server.thread(),
    )
    await server.begin(server.north, server.south, where=place)
    await server.begin(server.north, server.south, where=kept)
    backend = server.env.backend
    listeners, backend.subscribers = backend.subscribers, []
    backend.delete_channel(place.id)
    backend.edit_channel(kept.id, {}, thread_metadata={"archived": True})
    backend.subscribers = listeners
    await server.restart()
    await until(lambda: server.south.dms)
    assert "has been deleted" in server.heard(server.south)[-1]
    assert len((await server.north.slash("game move")).control("Choose a table")["options"]) == 1


async def test_a_server_with_the_commands_and_no_bot_is_told_how_to_add_it(server, monkeypatch):
    monkeypatch.setattr(server.bot, "get_guild", lambda _: None)
    said = (await server.north.actor.slash(server.channel, "learn", game="gizmos")).response.content
    assert ("but not me" in said, "scope=bot+applications.commands" in said) == (True, True)
    assert "nothing about you" in (await server.north.slash("privacy")).text


async def test_commands_that_need_a_server_do_not_show_in_dms(server):
    tree = server.bot.tree
    hidden = {each.name for each in tree.get_commands() if each.to_dict(tree)["contexts"] == [0]}
    assert hidden == {
        *("game", "learn", "tables", "queue", "league", "archive", "stats", "leaderboard"),
        *("server", "diagnose", "cards"),
    }


async def test_the_opener_is_added_to_a_tables_thread(server):
    await server.north.slash("game new", game="gizmos", thread=True)
    (thread,) = (each for each in server.env.backend.channels.values() if each.is_thread)
    assert (server.north.id in thread.thread_members, thread.type) == (
        True,
        discord.ChannelType.public_thread.value,
    )


async def test_two_quick_presses_of_play_leave_one_panel(server):
    def panels():
        return sum(each.is_ephemeral for each in server.env.backend.messages[server.channel.id].values())

    first, _ = await server.begin(server.north, server.south)
    notice, before = server.history()[-1], panels()
    for _ in range(3):
        panel = await first.press(notice, "Play")
    assert (panels(), server.last().id) == (before + 1, panel.id)
    await server.skip(MINUTE)
    await first.press(notice, "Play")
    assert panels() == before + 2


async def test_a_channel_that_refuses_only_pictures_is_told_so_in_words(server):
    first, second = await server.begin(server.north, server.south)
    await second.press(await second.slash("settings"), "Notices", "Notices: by mention, and never")
    await server.bot.get_channel(server.channel.id).set_permissions(server.guild.me, attach_files=False)
    await first.slash("move", move=PASS)
    await server.skip(3600)
    assert ["allowing me Attach Files" in text for text in server.heard(second)] == [True]
