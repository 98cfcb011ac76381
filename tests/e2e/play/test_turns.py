import pytest

from tests.engines.gizmos.positions import position, ring

CHAIN = {"gizmos": [217], "ring": "red", "archive": [101]}


async def begin(server, **things):
    return await server.begin(server.north, server.south, state=position(**things))


async def test_a_plain_pick_is_one_tap_that_turns_the_notice_into_a_board_and_sends_the_next(server):
    first, second = await begin(server)
    before, called = len(server.history()), server.history()[-1]
    await first.press(await first.press(called, "Play"), "Red")
    board, notice = server.history()[before - 1 :]
    assert ("picked 1 red" in board.text, "your turn" in board.text) == (True, False)
    assert (board.id, board.labels, bool(board.picture)) == (called.id, [], True)
    assert (notice.silent, notice.pings, notice.labels) == (False, [second.id], ["Play", "Board"])
    assert [len(server.pushes(user)) for user in (first, second)] == [1, 1]


async def test_a_chain_edits_one_board_message_and_undo_takes_it_back(server):
    first, _ = await begin(server, **CHAIN)
    before = len(server.history())
    panel = await first.slash("play")
    await first.press(panel, "Build 101")
    (board,) = server.history()[before - 1 :]
    assert board.labels == ["Play", "Board"]
    built = board.pictures
    await first.press(panel, "Undo")
    assert "took back a move" in board.text
    assert ("built" in board.text, board.pictures == built) == (False, False)
    await first.slash("gizmos build", card="101")
    await first.slash("move", move="pick red; PICK  blue")
    assert "picked 1 red + 1 blue" in board.text
    assert len(server.history()) == before + 1


async def test_research_comes_by_silent_dm_and_can_be_finished_there(server):
    first, second = await begin(server, top=[201, 202, 203])
    await first.slash("gizmos research", level="2")
    (dm,) = first.dms
    assert dm.silent
    assert dm.picture
    assert f"<#{server.channel.id}>" in dm.text
    assert "201" not in (await second.slash("log")).text + (await second.slash("play")).text
    assert "201" in (await first.slash("log")).text
    await first.press(dm, "Reorder")
    await first.press(dm, "Card for place 1", "203")
    await first.press(dm, "Card for place 2", "202")
    await first.press(dm, "File 202")
    assert (await server.look()).state.decks[2][-2:] == (203, 201)
    assert (len(first.dms), second.dms) == (1, [])


async def test_a_dm_panel_goes_when_it_has_served(server):
    first, second = await begin(server)
    await first.slash("gizmos research", level="1")
    await first.slash("gizmos order", card=str((await server.look()).state.research.cards[1]))
    assert first.dms[0].picture
    await first.slash("gizmos take")
    assert first.dms == []
    await second.slash("gizmos research", level="1")
    (old,) = second.dms
    await second.press(old, "Take none")
    assert "Waiting for" in second.dms[0].text
    await first.slash("gizmos pick", "dm", colour="red")
    await second.slash("gizmos research", level="1")
    (new,) = second.dms
    assert (new.id != old.id, bool(new.picture)) == (True, True)


async def test_a_closed_dm_is_tried_once_a_day(server):
    first, second = await begin(server)
    first.close_dms()
    path = f"/channels/{first.actor.user.dm_channel.id}/messages"
    for days, tries in (0, 1), (0, 1), (2, 2):
        await server.skip(days * 86400)
        await first.press(await first.slash("gizmos research", level="1"), "Take none")
        await second.slash("move", move="research 2; take none")
        assert sum(request.path == path for request in server.env.http_requests) == tries


async def test_a_stale_or_doubled_click_changes_nothing_and_shows_the_current_panel(server):
    first, _ = await begin(server, **CHAIN)
    await first.slash("gizmos build", card="101")
    panel = await first.slash("play")
    shown = panel.frozen()
    await first.press(panel, "Red")
    panel.stored.components = shown
    await first.press(panel, "Red")
    assert "out of date" in panel.text
    assert "pick 1 more" in panel.text
    assert ring((await server.look()).state) == "red"


@pytest.mark.parametrize(
    ("who", "command", "options", "reason"),
    [
        (0, "gizmos pick", {"colour": "bleu"}, "Did you mean “pick blue”?"),
        (0, "move", {"move": "pik red"}, "Did you mean “pick red”?"),
        (0, "move", {"move": "@everyone"}, "@\u200beveryone” is not a move"),
        (0, "move", {"move": "x" * 6000}, "at most 2000"),
        (0, "gizmos build", {"card": "335"}, "Press Play to see"),
        (0, "undo", {}, "no move to take back"),
        (0, "game leave", {}, "/game resign"),
        (1, "gizmos pick", {"colour": "red"}, "not your turn"),
        (2, "gizmos pick", {"colour": "red"}, "no seat at this table"),
        (2, "undo", {}, "no seat at this table"),
        (2, "game join", {}, "already started"),
        (2, "board", {"area": "attic"}, "The areas are"),
        (2, "rules", {"query": "zebra"}, "Nothing in the rules"),
    ],
)
async def test_bad_input_gets_a_private_reason_and_changes_nothing(server, who, command, options, reason):
    users = [*await begin(server), server.spectator]
    table, messages = (await server.look()).table, len(server.history())
    reply = await users[who].slash(command, **options)
    assert reply.private
    assert reason in reply.text
    assert ((await server.look()).table, len(server.history())) == (table, messages)


async def test_a_near_match_is_one_tap_away(server):
    first, _ = await begin(server)
    await first.press(await first.slash("move", move="pik bleu"), "pick blue")
    assert ring((await server.look()).state) == "blue"


async def test_a_spectator_can_watch_but_not_play(server):
    await begin(server)
    watcher, notice = server.spectator, server.history()[-1]
    reply = await watcher.press(notice, "Play")
    assert (reply.private, reply.labels, notice.labels) == (True, ["Follow", "Board"], ["Play", "Board"])
    reply = await watcher.press(reply, "Board")
    whole = reply.picture
    zooms = {(await watcher.slash("board", area=area)).picture for area in ("dispaly", " NORTH", "south")}
    assert len({whole, *zooms} - {None}) == 4
    assert (await watcher.press(reply, "Zoom", "Display")).picture in zooms
    assert "Ties" in (await watcher.slash("rules", query="tie")).text
    assert next(iter(await watcher.suggestions("rules", "query", "tie"))) == "GZ-54"
    assert len(await watcher.suggestions("board", "area")) == 6
    assert await watcher.suggestions("move", "move") == {}


async def test_autocomplete_offers_my_legal_moves(server):
    first, second = await begin(server, ring="red red", display=[201], row="red red red blue blue blue")
    assert list(await first.suggestions("gizmos pick", "colour")) == ["red", "blue"]
    assert list(await first.suggestions("gizmos pick", "colour", "BLEU")) == ["blue"]
    assert (await first.suggestions("gizmos build", "card"))["201"].startswith("201 ‹Build 201 for 2 red")
    assert await second.suggestions("gizmos pick", "colour") == {}


async def test_automatic_draws_can_be_switched_off(server):
    first, _ = await begin(server, gizmos=[107])
    panel = await first.slash("play")
    await first.press(panel, "More")
    await first.press(panel, "Automatic choices")
    await first.press(panel, "Draw for me", "Off")
    await first.press(panel, "Back")
    await first.press(panel, "Red")
    assert "Draw one" in panel.labels


async def test_parts_of_the_board_go_by_the_names_that_players_use(server):
    first, _ = await begin(server)
    for area, names in {
        "Display": ["cards", "market", "deck", "level 2"],
        "Marbles": ["row", "energy", "dispenser", "hopper"],
        "All players": ["score"],
        "Your things": ["gizmos", "archive", "ring"],
    }.items():
        for name in names:
            assert f"### {area}" in (await first.slash("board", area=name, text=True)).text
