import pytest

from tests.engines.gizmos.positions import position, ring
from tests.games import PASS


async def test_a_restart_in_mid_turn_leaves_every_old_button_working(server):
    state = position(gizmos=[316, 121], ring="red blue", display=[101], top=[201, 202, 203])
    await server.north.slash("game new", other := server.guild.create_text_channel("other"), game="gizmos")
    first, _ = await server.begin(server.north, server.south, state=state)
    notice, panel = server.history()[-1], await first.slash("gizmos build", card="101")
    for label, option in [
        ("Undo", None),
        ("Build 101", None),
        ("Other payment", "Pay 1 blue"),
        ("Level II", None),
    ]:
        await server.restart()
        await first.press(panel, label, option)
        assert "⚠️" not in panel.text
    await server.restart()
    assert "Research level II" in (await first.press(notice, "Play")).text
    await first.press(first.dms[-1], "Take none")
    state = (await server.look()).state
    assert (ring(state), state.turn) == ("red", 1)
    await server.south.press(server.history(other)[0], "Join")
    assert "South" in server.history(other)[0].text


async def test_messages_and_computer_turns_wait_out_a_restart(server):
    await server.begin(server.north, computers=1)
    await server.restart(workers=False)
    before = len(server.history())
    await server.north.slash("move", move=PASS)
    assert len(server.history()) == before
    await server.restart()
    mine, theirs, notice = server.history()[before - 1 :]
    assert ("North researched" in mine.text, "Computer" in theirs.text, notice.pings) == (
        True,
        True,
        [server.north.id],
    )


async def test_a_failing_channel_is_retried_in_order_and_delays_no_other(server):
    other = server.guild.create_text_channel("other")
    first, second = await server.begin(server.north, server.south, state=position())
    # With its notice gone, the board is a new message.
    server.env.backend.delete_message(server.channel.id, server.history()[-1].id)
    before = len(server.history())
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503, times=2)
    await first.slash("gizmos pick", colour="red")
    await server.east.slash("game new", other, game="gizmos")
    await server.skip(1)
    assert (len(server.history()), len(server.history(other))) == (before, 1)
    await server.skip(2)
    assert [message.pings for message in server.history()[before:]] == [[], [second.id]]
    nonces = [
        each.json["nonce"]
        for each in server.env.http_requests
        if "picked" in str(each.json) and "nonce" in each.json
    ]
    assert (len(nonces), len(set(nonces))) == (3, 1)


async def test_a_deleted_board_is_posted_again(server):
    first, _ = await server.begin(server.north, server.south, state=position())
    await first.slash("gizmos research", level="1")
    await server.bot.get_channel(server.channel.id).get_partial_message(server.history()[-1].id).delete()
    await first.slash("gizmos take")
    assert "took none" in server.history()[-2].text


@pytest.mark.parametrize("broken", ["engines.gizmos.rules.flow._end_turn", "render.gizmos.painter.post"])
async def test_a_fault_is_answered_and_loses_nothing(server, monkeypatch, faults, broken):
    first, _ = await server.begin(server.north, server.south, state=position())
    monkeypatch.setattr(broken, lambda *_, **__: 1 / 0)
    reply = await first.slash("gizmos pick", colour="red")
    assert "ZeroDivisionError" in faults.take()[0]
    if broken.startswith("engines"):
        assert ("went wrong" in reply.text, ring((await server.look()).state)) == (True, "")
    else:
        assert ("picked 1 red" in server.history()[-2].text, server.history()[-2].picture) == (True, None)


async def test_a_move_is_made_even_if_its_acknowledgement_fails(server):
    first, _ = await server.begin(server.north, server.south, state=position())
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await first.actor.slash(server.channel, "gizmos pick", colour="red")
    assert ring((await server.look()).state) == "red"


async def test_a_channel_that_fails_for_a_day_is_parked_until_it_works_again(server, monkeypatch):
    monkeypatch.setattr("bot.delivery.failures.TRIES", 5)
    first, second = await server.begin(server.north, server.south, state=position())
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503, times=None)
    await first.slash("gizmos pick", colour="red")
    for _ in range(4):
        await server.skip(300)
    assert "keeps refusing" in second.dms[-1].text
    await server.skip(3 * 24 * 3600)
    assert (await server.look()).table.polls == {}
    server.env.backend.faults.clear()
    await server.skip(6 * 3600)
    assert (server.history()[-1].pings, second.dms) == ([second.id], [])
    assert sum("is parked" in text for text in server.heard(second)) == 1


async def test_a_message_that_cannot_be_written_is_dropped_and_the_next_goes_out(server, monkeypatch, faults):
    first, second = await server.begin(server.north, server.south, state=position())
    monkeypatch.setattr("bot.cogs.play.messages.board", lambda *_: 1 / 0)
    await first.slash("gizmos pick", colour="red")
    for _ in range(3):
        await server.skip(10)
    assert (len(faults.take()), server.history()[-1].pings) == (3, [second.id])


async def test_an_organiser_moves_a_running_game_and_a_player_cannot(server):
    first, _ = await server.begin(server.north, server.south, state=position())
    other, moderator = server.guild.create_text_channel("other"), server.member("Mod", manage_channels=True)
    assert "None of your games" in (await first.slash("game move", other)).text
    await moderator.press(await moderator.slash("game move", other), "Choose a table", "Gizmos")
    assert server.history(other)[-1].pings == [first.id]
    assert "lobby is open" in (await first.slash("game new", game="gizmos")).text
