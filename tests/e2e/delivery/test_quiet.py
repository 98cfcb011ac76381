"""What stays in the channel and in DMs: one message for a sitting, and few controls."""

import re
import sqlite3
from contextlib import closing

import discord
import pytest
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.tables.clocks.pace import DAY, HOUR
from bot.tables.outbox import enqueue
from bot.tables.seats.names import seat_titles
from bot.ui.controls import play_button
from bot.ui.messages import Post, to_send
from engines import GAMES
from render import Picture
from tests.e2e.delivery.test_delivery import prefers
from tests.engines.gizmos.positions import position
from tests.games import PASS


def with_controls(server, channel=None):
    return [message for message in server.history(channel) if message.controls]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_sitting_leaves_one_message_and_the_newest_is_the_way_in(server, game):
    people = [server.north, server.south, server.east][: game.players[-1]]
    await prefers(server.south, "by DM")
    await server.begin(*people, game=game.id)
    for sittings in range(1, 19):
        await server.play_on(*people, sittings=1)
        assert "Play" in server.history()[-1].labels
        assert [each.id for each in with_controls(server) if each.picture] in ([], [server.history()[-1].id])
        assert len(with_controls(server)) <= 2
        assert max(len(user.dms) for user in people) <= 2
        # The lobby, the opening, and the notice of the next.
        assert len(server.history()) <= sittings + 3


async def test_scrolling_up_retells_the_game(server):
    users = await server.begin(server.north, server.south, server.east)
    await server.play_on(*users, sittings=9)
    _, _, *turns, notice = server.history()
    names = seat_titles((await server.look()).table)
    assert [turn.text.split()[0] for turn in turns] == names * 3
    assert all(turn.pictures for turn in turns)
    assert [each.id for each in with_controls(server)] == [notice.id]


async def test_a_reminder_takes_the_place_of_the_notice_and_becomes_the_board(server):
    first, _ = await server.begin(server.north, server.south, pace="relaxed")
    before = len(server.history())
    await server.skip(5 * DAY)
    reminder = server.history()[-1]
    assert (len(server.pushes(first)), len(server.history())) == (4, before)
    assert [each.id for each in with_controls(server)] == [reminder.id]
    await first.slash("gizmos research", level="1")
    assert ("researched" in reminder.text, len(server.history())) == (True, before)


async def test_dms_keep_only_the_panel_and_the_newest_reminder(server):
    await server.begin(server.north, server.south, game="galaxy", pace="relaxed")
    await server.skip(5 * DAY)
    panel, reminder = server.north.dms
    assert (bool(panel.picture), "A reminder" in reminder.text) == (True, True)
    assert len(server.pushes(server.north)) == 4


async def test_dms_keep_three_messages_whatever_comes(server):
    people = [server.north, server.south, server.east, server.spectator, server.member("Fifth")]
    await server.begin(*people, game="galaxy", pace="relaxed")
    for leaver in people[1:]:
        await leaver.resign()
    await server.skip(DAY)
    panel, alert, reminder = server.north.dms
    assert (bool(panel.picture), "claim the win" in alert.text, "reminder" in reminder.text) == (True,) * 3


async def test_reminders_to_many_leave_three_with_controls_and_every_mention(server):
    people = [server.north, server.south, server.east, server.spectator, server.member("Fifth")]
    for user in people:
        await prefers(user, "by mention")
    await server.begin(*people, game="galaxy", pace="relaxed")
    await server.skip(DAY)
    assert len(with_controls(server)) == 3
    assert {user for message in server.history() for user in message.pings} == {user.id for user in people}


async def test_a_notice_stays_for_those_who_have_yet_to_begin(server):
    for user in server.north, server.south:
        await prefers(user, "by mention")
    first, second = await server.begin(server.north, server.south, game="cooper")
    notice = server.history()[-1]
    assert set(notice.pings) == {first.id, second.id}
    await server.play_on(first, sittings=1)
    assert ("your turn" in notice.text, second.id in notice.pings) == (True, True)
    await server.play_on(second, sittings=1)
    assert notice.id not in [each.id for each in server.history()]


async def test_a_board_is_posted_below_whatever_followed_the_notice(server):
    first, second = await server.begin(server.north, server.south)
    notice = server.history()[-1]
    await second.slash("game pause")
    await first.slash("move", move=PASS)
    *_, news, board, _ = server.history()
    assert ("paused" in news.text, "researched" in board.text) == (True, True)
    assert notice.id not in [each.id for each in server.history()]


async def test_a_notice_that_someone_has_deleted_costs_nothing(server):
    first, second = await server.begin(server.north, server.south)
    server.env.backend.delete_message(server.channel.id, server.history()[-1].id)
    await first.slash("move", move=PASS)
    board, notice = server.history()[-2:]
    assert ("researched" in board.text, board.silent, notice.pings) == (True, True, [second.id])


async def test_a_board_that_would_look_the_same_is_not_sent_again(server):
    first, _ = await server.begin(server.north, server.south)
    await first.slash("gizmos research", level="1")
    mark = len(server.env.http_requests)
    async with server.service.change((await server.look()).table.id) as session:
        await enqueue.board(session)
    await server.idle()
    assert server.env.http_requests[mark:] == []


@pytest.mark.parametrize("hindrance", [None, "no files", "hidden table"])
async def test_the_final_message_and_the_results_show_the_scores_and_the_last_board(
    server, manager, hindrance
):
    results, backend = server.guild.create_text_channel("results"), server.env.backend
    if hindrance == "no files":
        deny = discord.Permissions(attach_files=True).value
        backend.set_overwrite(results.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=deny))
    if hindrance == "hidden table":
        role, deny = server.guild.create_role("Outsiders"), discord.Permissions(view_channel=True).value
        backend.set_overwrite(server.channel.id, Overwrite(role.id, OverwriteType.ROLE, deny=deny))
    await server.env.settle()
    await manager.pick(await manager.slash("server"), "None", results)
    await prefers(server.south, "by DM")
    await server.begin(server.north, server.south)
    await server.north.concede(server.south, after=4)
    (final,), (result,) = with_controls(server), server.history(results)
    assert (final.id, final.pings) == (server.history()[-1].id, [server.north.id])
    assert final.stored.attachments[0]["description"].startswith("The final scores")
    assert len(final.pictures) > 1
    assert (server.south.dms[-1].pictures, server.south.dms[-1].labels[0]) == (final.pictures[:1], "Review")
    assert ("South wins" in result.text, result.pictures) == (True, [] if hindrance else final.pictures)
    assert all("South wins" in server.heard(user)[-1] for user in (server.north, server.south))


async def own_thread(server):
    reply = await server.north.slash("game new", game="gizmos", thread=True, computers=1)
    stored = server.env.backend.get_channel(int(re.search(r"/(\d+)\s*$", reply.text)[1]))
    thread = simcord.ChannelHandle(server.env, server.guild, stored)
    await server.north.slash("game start", thread)
    return stored, thread


async def finish(server, thread):
    await server.north.press(await server.north.slash("game resign", thread), "Resign")


async def test_a_finished_tables_own_thread_is_marked_and_a_day_later_archived(server):
    stored, thread = await own_thread(server)
    name = stored.name
    await finish(server, thread)
    await server.skip(DAY - HOUR)
    assert (stored.name, stored.thread_metadata.archived) == (f"🏁 {name}", False)
    await server.skip(HOUR)
    assert (stored.name, stored.thread_metadata.archived) == (f"🏁 {name}", True)


async def test_a_rematch_unmarks_the_thread_and_keeps_it_open(server):
    stored, thread = await own_thread(server)
    name = stored.name
    await finish(server, thread)
    await server.north.press(server.history(thread)[-1], "Rematch")
    await server.skip(2 * DAY)
    assert (stored.name, stored.thread_metadata.archived) == (name, False)


async def test_someone_elses_thread_is_left_alone(server):
    thread = server.thread()
    await server.env.settle()
    await server.begin(server.north, computers=1, where=thread)
    await finish(server, thread)
    await server.skip(2 * DAY)
    stored = server.env.backend.get_channel(thread.id)
    assert (stored.name, stored.thread_metadata.archived) == ("thread", False)


FORMAT_10_TABLES = "bulletins follows watches avoids offers queue league_tables entrants leagues"
FORMAT_10_COLUMNS = """tables.name tables.wanted tables.advert_channel_id tables.policy
    seats.has_chosen seats.missed seats.forfeited holders.rating servers.list_id servers.threads_id"""


async def test_a_table_from_before_the_upgrade_carries_on_in_the_new_form(server):
    first, second = await server.begin(server.north, server.south)
    table, channel = (await server.look()).table, server.bot.get_partial_messageable(server.channel.id)
    old = [
        Post("The old board.", [[play_button(table)]], Picture(server.history()[-2].picture, "A poster")),
        Post("The old notice.", [[play_button(table)]], pings=[first.id]),
    ]
    ids = [(await channel.send(**to_send(post))).id for post in old]

    async def as_it_was():
        with closing(sqlite3.connect(server.path)) as connection, connection:
            for kind, message_id in zip(["board", "notice"], ids, strict=True):
                connection.execute("UPDATE messages SET message_id = ? WHERE kind = ?", [message_id, kind])
            connection.execute("UPDATE destinations SET message_id = ?", [ids[1]])
            for name in ["reviews", *FORMAT_10_TABLES.split()]:
                connection.execute(f"DROP TABLE {name}")
            for name, _dot, column in (each.partition(".") for each in FORMAT_10_COLUMNS.split()):
                connection.execute(f"ALTER TABLE {name} DROP {column}")
            connection.executescript(
                """DROP INDEX past_games; ALTER TABLE timers RENAME owner_id TO table_id;
                DROP TABLE live_messages; DROP TABLE outages; DROP INDEX messages_by_destination;
                DROP INDEX ratings_by_user; DROP INDEX unconfirmed_destinations;
                ALTER TABLE seats DROP computer_number; ALTER TABLE seats DROP can_undo;
                ALTER TABLE tables DROP revision; ALTER TABLE tables DROP last_outage;
                ALTER TABLE tables DROP language; ALTER TABLE servers DROP language;
                ALTER TABLE profiles DROP language; ALTER TABLE profiles DROP discord_language;
                ALTER TABLE pulse DROP load; PRAGMA user_version = 6"""
            )

    await server.restart(meanwhile=as_it_was)
    board, notice = server.history()[-2:]
    await first.press(await first.press(board, "Play"), "Level I")
    assert ("researched" in notice.text, bool(notice.picture), notice.labels) == (
        True,
        True,
        ["Play", "Board"],
    )
    assert (board.text, bool(board.picture), board.labels) == ("The old board.", True, [])
    await first.slash("gizmos take")
    assert (notice.labels, server.history()[-1].pings) == ([], [second.id])


async def test_a_turn_after_the_others_plans_has_a_message_of_its_own(server):
    first, second = await server.begin(server.north, server.south, state=position())
    await second.slash("plan", moves="pick blue")
    await first.slash("gizmos pick", colour="red")
    await first.slash("gizmos pick", colour="black")
    earlier, later, _ = server.history()[-3:]
    assert ["picked 1 blue" in earlier.text, "black" in earlier.text, "picked 1 black" in later.text] == [
        True,
        False,
        True,
    ]
    assert len(with_controls(server)) == 1


async def test_a_board_that_discord_will_not_edit_is_replaced_and_its_buttons_are_tried_again(server):
    first, second = await server.begin(server.north, server.south)
    await first.slash("gizmos research", level="1")
    path = f"/channels/{server.channel.id}/messages/*"
    server.env.inject_error("PATCH", path, status=400, code=30046, times=1)
    await first.slash("gizmos take")
    assert [("took none" in each.text) for each in server.history() if "researched" in each.text] == [True]
    await prefers(first, "by DM")
    await second.slash("move", move=PASS)
    waiting = server.history()[-1]
    server.env.inject_error(
        "PATCH", f"/channels/{server.channel.id}/messages/{waiting.id}", status=400, code=30046
    )
    await first.slash("gizmos research", level="1")
    assert "Play" in waiting.labels
    await first.slash("gizmos take")
    assert [each.id for each in with_controls(server)] == [server.history()[-1].id]


async def test_word_of_a_parking_goes_when_the_table_is_back(server):
    first, second = await server.begin(server.north, server.south)
    backend, deny = server.env.backend, discord.Permissions(attach_files=True).value
    backend.set_overwrite(server.channel.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=deny))
    await server.env.settle()
    await first.slash("move", move=PASS)

    def told():
        return [
            any("is parked" in each.text for each in said)
            for said in (server.history(), first.dms, second.dms)
        ]

    assert told() == [True] * 3
    backend.set_overwrite(server.channel.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER))
    await server.env.settle()
    await server.skip(HOUR)
    assert told() == [False] * 3
    assert [each.pings for each in with_controls(server)] == [[second.id]]


async def test_a_table_that_moves_leaves_no_notice_behind(server):
    other, organiser = server.guild.create_text_channel("other"), server.member("Mod", manage_channels=True)
    await server.env.settle()
    await server.begin(server.north, server.south)
    await organiser.press(await organiser.slash("game move", other), "", "Gizmos")
    assert (with_controls(server), len(with_controls(server, other))) == ([], 1)
    assert server.newest("your turn") is None


async def test_erasure_takes_a_players_panel_away(server):
    first, _ = await server.begin(server.north, server.south)
    await first.slash("gizmos research", level="1")
    assert first.dms
    await first.erase()
    assert not first.dms


async def test_a_rematch_that_lapses_marks_the_thread_again(server):
    stored, thread = await own_thread(server)
    await finish(server, thread)
    await server.north.press(server.history(thread)[-1], "Rematch")
    await server.skip(9 * DAY)
    assert (stored.name.count("🏁"), stored.thread_metadata.archived) == (1, True)


async def test_tidying_that_fails_holds_up_no_notice_and_is_done_later(server):
    first, second = await server.begin(server.north, server.south)
    server.env.inject_error("DELETE", f"/channels/{server.channel.id}/messages/*", status=503, times=None)
    await second.slash("game pause")
    await first.slash("move", move=PASS)
    await second.slash("move", move=PASS)
    assert (server.history()[-1].pings, len(with_controls(server))) == ([first.id], 2)
    server.env.backend.faults.clear()
    await first.slash("move", move=PASS)
    assert [each.pings for each in with_controls(server)] == [[second.id]]
