"""/diagnose."""

import discord
import pytest


def leftovers(server):
    backend = server.env.backend
    messages = [
        each for channel in backend.messages.values() for each in channel.values() if not each.is_ephemeral
    ]
    threads = [each for each in backend.channels.values() if each.is_thread and each.name != "thread"]
    return messages + [each for each in threads if not each.thread_metadata.archived]


@pytest.mark.parametrize("manage_threads", [True, False])
async def test_it_really_does_each_thing_and_tidies_up(server, manager, manage_threads):
    await server.bot.get_channel(server.channel.id).set_permissions(
        server.guild.me, manage_threads=manage_threads
    )
    report = await manager.slash("diagnose")
    assert (report.private, "Everything works" in report.text, leftovers(server)) == (True, True, [])
    places = {int(event["channel_id"]) for event in server.events}
    assert len(places - {server.channel.id, manager.actor.user.dm_channel.id}) == 1 < len(places) - 1
    assert any(event.get("attachments") and event.get("edited_timestamp") for event in server.events)
    assert not server.heard(manager)


@pytest.mark.parametrize(
    ("denied", "said"),
    [
        ("send_messages", "❌ **Post a message.** Allow me Send Messages,"),
        ("attach_files", "❌ **Attach a picture.** Allow me Attach Files,"),
        ("read_message_history", "Allow me Read Message History,"),
        ("create_public_threads", "❌ **Open a thread.** Allow me Create Public Threads,"),
        ("send_messages_in_threads", "❌ **Post in a thread.** Allow me Send Messages in Threads,"),
    ],
)
async def test_it_names_the_permission_that_is_missing(server, manager, denied, said):
    deny = {server.guild.default_role: discord.PermissionOverwrite(**{denied: False})}
    deny[manager.actor] = discord.PermissionOverwrite(**{denied: True})
    report = await manager.slash("diagnose", server.guild.create_text_channel("strict", overwrites=deny))
    assert (said in report.text, "✅ Send you a DM" in report.text) == (True, True)
    # Without the history it cannot find Discord's own line about the thread.
    assert [each.content for each in leftovers(server)] == ["Longtable test"] * (
        denied == "read_message_history"
    )


async def test_it_gives_the_cure_for_closed_dms_a_private_thread_and_a_lost_results_channel(server, manager):
    results, thread = server.guild.create_text_channel("results"), server.thread(private=True)
    await server.env.settle()
    await manager.pick(await manager.slash("server"), "None", results)
    server.env.backend.delete_channel(results.id)
    server.env.backend.add_thread_member(thread.id, manager.id)
    manager.close_dms()
    report = (await manager.slash("diagnose", thread)).text
    assert all(
        cure in report for cure in ("Privacy Settings", "Mention me here", "Choose another with `/server`")
    )


async def test_it_knows_where_tables_are_allowed_and_who_wants_no_dm(server, manager):
    other = server.guild.create_text_channel("other")
    await server.env.settle()
    page = await manager.slash("server")
    await manager.pick(page, page.labels[0], other)
    await manager.press(await manager.slash("settings"), "Notices", "Notices: by mention, and never")
    report = await manager.slash("diagnose")
    assert "❌ **Open a table.**" in report.text
    assert "Send you a DM: not tried" in report.text
    assert "Everything works" in (await manager.slash("diagnose", other)).text
