"""Discord, or one part of it, failing."""

import asyncio
import signal

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.games import PASS
from tests.process.club import until

# The bot's clock runs ahead by the seconds in the file `skipped`.
CLOCK = """
import pathlib, time, bot.tables.service as service
init, skipped = service.TableService.__init__, pathlib.Path("skipped")
clock = lambda: time.time() + int(skipped.read_text())
service.TableService.__init__ = lambda *given, **named: init(*given, **named, clock=clock)
"""


def skip(club, seconds):
    (club.folder / "next").write_text(str(seconds))
    (club.folder / "next").replace(club.folder / "skipped")


async def turn(club, channel, users, where=None):
    """Whoever is awaited passes."""
    user = users[club.look(channel).state.turn]
    return await club.slash(user, where or channel, "move", move=PASS)


async def test_a_click_made_while_the_gateway_is_down_is_played_when_it_resumes(club):
    await club.start()
    channel, users = await club.begin()
    for number, how in enumerate([4000, "abort"], 1):
        await club.loopback.drop_gateway(how)
        await turn(club, channel, users)
        assert (club.loopback.resumes, len(club.moves(club.look(channel)))) == (number, 2 * number)
    # After a failed attempt discord.py begins a new session, and clicks made meanwhile are lost.
    club.loopback.gateway_up, session = False, club.loopback.session
    await club.loopback.drop_gateway("abort")
    await until(lambda: "Attempting a reconnect" in club.log)
    club.loopback.gateway_up = True
    await until(lambda: club.loopback.session is not session)
    await turn(club, channel, users)
    await club.drained()
    assert club.history(channel)[-1].pings == [users[1].id]
    club.faults_expected = True  # discord.py logs a reconnection as an error


async def test_after_an_hours_outage_old_boards_are_skipped_and_no_channel_waited_for_another(club):
    skip(club, 0)
    await club.start(CLOCK + "import bot.delivery.pacer; bot.delivery.pacer.TO_ANSWER = 2")
    (channel, users), (hung, stuck), (other, others) = [await club.begin() for _ in range(3)]
    before, hangs = len(club.history(channel)), []

    def fault(method, path):
        if path.startswith(f"/channels/{hung.id}"):
            hangs.append(path)
            return "hang"
        return 503 if path.startswith(f"/channels/{channel.id}") else None

    club.loopback.fault = fault
    await turn(club, hung, stuck)
    for _ in range(5):
        await turn(club, channel, users)
    await turn(club, other, others)
    await until(lambda: club.history(other)[-1].pings == [others[1].id])
    await until(lambda: len(hangs) > 1)
    assert len(club.history(channel)) == before

    skip(club, 3600)
    club.loopback.fault = lambda method, path: None
    await turn(club, other, others)
    await club.drained()
    board, notice = club.history(channel)[before - 1 :]
    assert (board.text.count("researched"), notice.pings) == (5, [users[1].id])
    assert club.history(hung)[-1].pings == [stuck[1].id]


async def test_play_goes_on_through_closed_dms_a_deleted_board_an_archived_thread_and_a_leaver(club):
    await club.start()
    thread, (first, second) = await club.begin(where=club.thread())
    refusals = {first.user.dm_channel.id: 50007, second.user.dm_channel.id: 50278}
    club.loopback.fault = lambda _, path: next(
        ((403, code) for dm, code in refusals.items() if str(dm) in path), None
    )
    for user, mishap in [
        (first, lambda: club.backend.delete_message(thread.id, club.history(thread)[-1].id)),
        (second, lambda: club.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})),
        (first, lambda: club.backend.remove_member(club.guild.id, second.id)),
    ]:
        assert "Research level I" in (await club.slash(user, thread, "move", move="research 1")).text
        await club.drained()
        mishap()
        await club.slash(user, thread, "move", move="take none")
        await club.drained()
        board, notice = club.history(thread)[-2:]
        assert ("took none" in board.text, "your turn" in notice.text) == (True, True)
    assert sum(status == 403 for _, _, status in club.loopback.calls) == 2


async def test_a_table_is_parked_while_it_cannot_post_and_comes_back_by_itself(club):
    await club.start()
    backend, me = club.backend, club.backend.bot_user.id
    denied = Overwrite(me, OverwriteType.MEMBER, deny=discord.Permissions(attach_files=True).value)

    def lock(thread, locked):
        backend.edit_channel(thread.id, {}, thread_metadata={"locked": locked})

    for where, why, spoil, mend in [
        (
            club.channel(),
            "no longer post",
            lambda c: backend.set_overwrite(c.id, denied),
            lambda c: backend.delete_overwrite(c.id, me),
        ),
        (club.thread(), "thread is locked", lambda c: lock(c, True), lambda c: lock(c, False)),
    ]:
        channel, users = await club.begin(where=where)
        spoil(channel)
        await turn(club, channel, users)
        for user in users:
            await club.seen(user.user.dm_channel, why)
        assert "parked" in (await turn(club, channel, users, users[1].user.dm_channel)).text
        await club.seen(users[0].user.dm_channel, "Your turn")
        await club.drained()
        mend(channel)
        await club.seen(channel, "post here again")
        await club.drained()
        assert [each.pings for each in club.history(channel)[-2:]] == [[], [users[0].id]]
    assert sum(status == 403 for _, _, status in club.loopback.calls) == 2


async def test_a_table_whose_channel_or_server_has_gone_can_be_moved(club):
    abroad = club.env.create_guild()
    await club.start()
    tables = [
        await club.begin(where=where)
        for where in (club.channel(), club.thread(), club.channel(), club.channel())
    ]
    for channel, _ in tables[:2]:
        club.backend.delete_channel(channel.id)
    await club.seen(tables[1][1][1].user.dm_channel, "has been deleted")
    await club.kill()
    club.backend.delete_channel(tables[2][0].id)  # with nobody to hear of it
    await club.start()
    await club.seen(tables[2][1][0].user.dm_channel, "has been deleted")
    club.backend.remove_guild(club.guild.id)
    await club.seen(tables[3][1][0].user.dm_channel, "no longer in its server")
    stranger = club.member(guild=abroad)
    for _, users in tables:
        new, users = abroad.create_text_channel("new"), [abroad.add_member(user.user) for user in users]
        assert "None of your games" in (await club.slash(stranger, new, "game move")).text
        await club.press(users[1], (await club.slash(users[1], new, "game move")).message, "Choose a table")
        assert "Waiting for" in (await turn(club, new, users)).text
        await club.drained()
        assert club.history(new)[-1].pings == [users[club.look(new).state.turn].id]
    assert sum(status in (403, 404) for _, _, status in club.loopback.calls) == 1


async def test_clicks_at_the_same_instant_have_one_effect_and_are_all_answered(club):
    await club.start()

    async def at_once(*sends):
        # Stopped, the bot finds them all waiting when it goes on.
        club.process.send_signal(signal.SIGSTOP)
        sent = [send() for send in sends]
        await asyncio.sleep(0.1)
        club.process.send_signal(signal.SIGCONT)
        return sorted(["⚠️" in (await each).text for each in sent])

    channel, (first, second) = await club.begin()
    panel = (await club.slash(first, channel, "play")).message
    assert await at_once(*[lambda: club.press(first, panel, "Level I")] * 2) == [False, True]
    dm = await club.seen(first.user.dm_channel, "Research level I")
    assert await at_once(
        lambda: club.press(first, dm, "Take none"), lambda: club.press(first, panel, "Take none")
    ) == [False, True]
    typed = [
        lambda where=where: club.slash(second, where, "move", move="research 2")
        for where in (channel, second.user.dm_channel)
    ]
    assert await at_once(*typed) == [False, True]
    assert [entry.move for entry in club.moves(club.look(channel))] == [
        "research 1",
        "take none",
        "research 2",
    ]

    channel, users = await club.begin("galaxy")
    dms = [await club.seen(user.user.dm_channel, "do you start on") for user in users]
    for user, dm in zip(users, dms, strict=True):
        await club.press(user, dm, dm.labels[1])
    for at, user in enumerate(users):
        dms[at] = await club.seen(user.user.dm_channel, "Which phase")
        await club.press(user, dms[at], "Explore")
    locks = [
        lambda user=user, dm=dm: club.press(user, dm, "Lock") for user, dm in zip(users, dms, strict=True)
    ]
    assert await at_once(*locks) == [False, False]
    await club.drained()
    assert sum(message.text.count("is revealed") for message in club.history(channel)) == 1


def once(fault, when):
    """The first call that `when` picks meets the fault."""
    left = [fault]
    return lambda method, path: left.pop() if left and when(method, path) else None


async def test_sending_goes_on_after_a_global_rate_limit_that_outlasts_the_time_out(club):
    await club.start("import bot.delivery.pacer; bot.delivery.pacer.TO_ANSWER = 5")
    (channel, users), (other, others) = [await club.begin() for _ in range(2)]
    club.loopback.global_wait = 7
    club.loopback.fault = once("global 429", lambda _, path: path.startswith("/channels"))
    await turn(club, channel, users)
    await until(lambda: any(status == 429 for *_, status in club.loopback.calls))
    await turn(club, other, others)
    await club.drained()
    assert [club.history(each)[-1].pings for each in (channel, other)] == [[users[1].id], [others[1].id]]


async def test_a_backlog_goes_out_within_discords_fifty_calls_a_second(club):
    await club.start()
    channels = [club.channel() for _ in range(70)]
    club.loopback.fault = lambda _, path: 503 if path.startswith("/channels") else None
    for sent in [club.slash(club.member(), each, "game new", game="gizmos") for each in channels]:
        await sent
    await club.kill()
    club.loopback.fault = lambda method, path: None
    club.loopback.call_times.clear()
    await club.start()
    await club.drained()
    times = club.loopback.call_times
    assert [len(club.history(each)) for each in channels] == [1] * 70
    assert max(sum(at <= other < at + 1 for other in times) for at in times) <= 50 < len(times)


async def test_a_board_that_has_been_edited_too_often_is_posted_anew(club):
    await club.start()
    channel, (first, _) = await club.begin()
    await club.slash(first, channel, "move", move="research 1")
    await club.drained()
    edits = f"/channels/{channel.id}/messages/"
    club.loopback.fault = lambda method, path: (
        "edited too often" if method == "PATCH" and path.startswith(edits) else None
    )
    await club.slash(first, channel, "move", move="take none")
    await club.drained()
    assert "took none" in club.history(channel)[-2].text
    assert sum(status == 429 for *_, status in club.loopback.calls) == 1


@pytest.mark.parametrize("lost", ["board", "notice", "dm"])
async def test_a_message_that_went_out_just_before_a_crash_is_not_repeated_after_a_long_outage(club, lost):
    skip(club, 0)
    await club.start(CLOCK)
    channel, (first, second) = await club.begin()
    club.backend.delete_message(channel.id, club.history(channel)[-1].id)  # so the board is a new message
    if lost == "dm":
        settings = (await club.slash(second, channel, "settings")).message
        await club.click(second, settings, "lt:prefer:notices", "dm")
    place = second.user.dm_channel if lost == "dm" else channel
    before, faults = (
        len(club.history(channel)),
        [None, "lost answer"] if lost == "notice" else ["lost answer"],
    )

    def fault(method, path):
        if path.startswith(f"/channels/{place.id}") and (method == "POST" or not faults):
            return faults.pop(0) if faults else "hang"
        return None

    club.loopback.fault = fault
    await club.slash(first, channel, "move", move=PASS)
    await until(lambda: not faults)
    await club.kill()
    club.loopback.nonces.clear()
    club.loopback.fault = lambda method, path: None
    skip(club, 3600)
    await club.start(CLOCK)
    await club.drained()
    assert (len(club.history(channel)) - before, len(club.heard(second))) == (1 if lost == "dm" else 2, 1)
    assert club.look(channel).seats[1].unnoticed_since is None


async def test_an_answer_can_be_edited_to_hold_a_file_with_no_description(club):
    await club.start()
    channel, (first, _) = await club.begin()
    assert b"Player" in (await club.slash(first, channel, "privacy")).message.picture
