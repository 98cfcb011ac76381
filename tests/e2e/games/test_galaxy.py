from bot.tables.seats.names import seat_titles
from tests.engines.galaxy.positions import ELEVEN, SLOW, revealed, rolled

ROLL = {"explore": "WW", "ship": "R", "piles": ("W", ""), "devs": "nanotechnology"}


async def begin(server, state):
    users = [server.north, server.south, server.east][: len(state.players)]
    return await server.begin(*users, game="galaxy", state=state)


async def test_a_round_by_dm_with_one_push_and_the_channel_showing_who_is_awaited(server):
    first, second = await server.begin(server.north, server.south, game="galaxy")
    (board,) = server.history()[1:]
    assert [dm.silent for dm in first.dms + second.dms] == [False, False]
    panel = first.dms[0]
    for label in panel.labels[1], "Explore", "Lock":
        await first.press(panel, label)
    assert (server.history()[1:][-1].id, len(first.dms)) == (board.id, 1)
    assert f"Waiting for {seat_titles((await server.look()).table)[1]}." in board.text
    for label in second.dms[0].labels[1], "Explore", "Lock":
        await second.press(second.dms[0], label)
    assert "Round 1 is revealed" in server.history()[-1].text
    assert ([dm.silent for dm in first.dms], len(second.dms), len(server.pushes(first))) == ([False], 1, 2)
    assert first.dms[0].id != panel.id
    assert "Round 1 is revealed" in first.dms[-1].text
    assert not any(message.pings for message in server.history())


async def test_another_players_lock_leaves_my_buttons_live_and_i_can_unlock_and_reset(server):
    first, second, _ = await begin(server, rolled(ROLL, {"explore": "W"}, {"explore": "W"}))
    panel, other = await first.slash("play"), await second.slash("move", move="select ship")
    for label in "Settle", "Dictate", "Red in Ship", "White in Explore", "Ship":
        await first.press(panel, label)
    await first.press(panel, "Lock")
    await second.press(other, "Lock")
    await first.press(panel, "Undo")
    assert "Workers: 1 Settle, 1 Ship." in panel.text
    await first.press(panel, "Undo all")
    assert "Which phase" in panel.text
    assert (await server.look()).table.waiting == (0, 2)
    assert not any("took back" in message.text for message in server.history())


async def test_undo_works_in_my_own_step_while_others_move(server):
    first, second = await begin(server, revealed("explore", {"explore": "WW"}, explore="WW"))
    await first.slash("galaxy stock")
    await second.slash("galaxy scout")
    hand = (await server.look()).state.players[1].empire.hand
    await first.slash("undo")
    state = (await server.look()).state
    assert (state.players[0].empire.credits, state.players[1].empire.hand) == (1, hand)
    assert "stands" in (await second.slash("undo")).text


async def test_several_tiles_are_abandoned_at_one_go(server):
    first, _ = await begin(
        server, revealed("explore", SLOW, explore="W", devs="public_works export_duties space_docks")
    )
    panel = await first.slash("play")
    await first.press(panel, "Abandon and scout")
    select = panel.control("Tiles to abandon")
    await first.use(panel, select["custom_id"], *(option["value"] for option in select["options"][1:]))
    await first.press(panel, "Abandon and draw 3")
    assert (await server.look()).state.players[0].empire.stacks[0] == ("public_works",)
    assert (first.dms[-1].silent, "which side" in first.dms[-1].text) == (True, True)


async def test_a_wait_ends_with_a_notice_and_undo_then_reaches_the_plan(server):
    first, second = await begin(server, revealed("explore", SLOW))
    await first.slash("move", move="select ship")
    await first.slash("galaxy wait")
    assert "You asked to be told" in (await first.slash("galaxy lock")).text
    before = len(first.dms)
    await second.slash("galaxy stock")
    (notice,) = first.dms[before:]
    assert not notice.silent
    await first.press(notice, "Undo")
    assert "Which phase" in notice.text


async def test_a_held_player_is_told_why_and_gets_a_notice_when_the_last_round_is_known(server):
    rival = {"tableau": ELEVEN, "settle": "WR", "worlds": "artist_colony"}
    things = {"tableau": "gem_world", "goods": [("gem_world", "B")], "ship": "B", "explore": "W"}
    first, second = await begin(server, revealed("explore settle ship", rival, **things))
    panel = await first.slash("play")
    await first.press(panel, "Stock: +$2")
    assert "Your choice in Ship, to trade or to consume, waits for the others to finish Settle." in panel.text
    assert (await server.look()).table.waiting == (1,)
    before = len(first.dms)
    await second.slash("move", move="accept")
    (notice,) = first.dms[before:]
    assert (notice.silent, "This is the last round" in notice.text) == (False, True)
