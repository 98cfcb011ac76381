"""Computer levels, the search process, and hints."""

import re
import signal

import pytest

from bot.tables.manners import Manners
from engines import GAMES
from tests.engines.gizmos.positions import position
from tests.process.club import until

PASS = "research 1; take none"


@pytest.fixture
def server(server):
    server.hall.thinker.effort = 0.05
    return server


async def levels(server):
    return sorted(seat.computer for seat in (await server.look()).table.seats if seat.computer)


async def test_levels_are_chosen_in_the_lobby_and_kept_for_a_rematch(server):
    await server.north.slash("game new", game="gizmos", computers=1, level="easy")
    lobby = server.history()[-1]
    await server.north.press(lobby, "Add computer")
    assert (lobby.text.count("· easy"), await levels(server)) == (2, ["easy", "easy"])
    assert "Join the game first" in (await server.south.press(lobby, "Computer level", "Hard")).text
    await server.north.press(lobby, "Computer level", "Normal")
    await server.north.press(await server.north.press(lobby, "Options"), "Computer level", "Hard")
    await server.north.slash("game start")
    await server.north.press(await server.north.slash("game resign"), "Resign")
    await server.north.press(server.history()[-1], "Rematch")
    assert await levels(server) == ["hard", "normal"]


async def test_a_dead_search_process_is_replaced_and_a_search_resumes_after_a_restart(server):
    await server.begin(server.north, computers=1, level="hard")
    await server.north.slash("move", move=PASS)
    first = server.hall.thinker.process
    first.kill()
    await first.wait()
    await server.north.slash("move", move=PASS)
    second = server.hall.thinker.process
    assert (second is not first, server.history()[-1].pings) == (True, [server.north.id])

    # Stopped, it stands for a long search: the bot answers meanwhile, and other tables' computers play.
    second.send_signal(signal.SIGSTOP)
    await server.north.actor.slash(server.channel, "move", move=PASS)
    other = server.guild.create_text_channel("other")
    await server.south.actor.slash(other, "game new", game="gizmos", computers=1)
    await server.south.actor.slash(other, "game start")
    await until(lambda: server.newest("your turn", other))
    await server.south.actor.slash(other, "move", move=PASS)
    await until(lambda: server.newest("(Round 2)", other))
    before = (await server.look()).table.entries
    await server.restart()
    assert second.returncode is not None
    assert ((await server.look()).table.entries > before, server.history()[-1].pings) == (
        True,
        [server.north.id],
    )


async def test_hints_are_on_by_default_only_against_computers(server):
    first, second = await server.begin(server.north, server.south, state=position())
    await second.slash("game replace", to="computer")
    assert "does not allow hints" in (await first.slash("hint")).text
    await server.north.slash("game new", other := server.thread(), game="gizmos")
    await server.south.slash("game join", other)
    await server.north.press(
        await server.north.press(server.history(other)[-1], "Options"), "Hints", "Allowed"
    )
    await server.north.slash("game start", other)
    texts = [(await user.slash("hint", other)).text for user in (server.north, server.south, server.east)]
    assert sorted("would play" in text for text in texts) == [False, False, True]


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_is_private_changes_nothing_and_can_be_played(server, game):
    await server.begin(server.north, game=game, computers=1)
    await server.play_on(server.north, sittings=2)
    before, shown = (await server.look()).table, len(server.events)
    hint = await server.north.slash("hint")
    assert (hint.private, (await server.look()).table, len(server.events)) == (True, before, shown)
    panel = await server.north.slash("move", move=hint.text.split("`/move ")[1].split("`")[0])
    assert ("⚠️" in panel.text, (await server.look()).table.entries > before.entries) == (False, True)


async def test_one_person_cannot_keep_the_search_to_themselves(server):
    server.hall.manners.hints = Manners().hints
    await server.begin(server.north, computers=1)
    assert ["would play" in (await server.north.slash("hint")).text for _ in range(6)] == [True] * 5 + [False]


async def test_a_hint_is_told_in_whole_moves_and_played_whole_and_once(server):
    await server.begin(server.north, game="cooper", computers=1)
    hint = await server.north.slash("hint")
    moves, button = hint.text.split("`/move ")[1].split("`")[0].split(";"), hint.control("Play this")
    assert re.search(r"- Lay [\w' ]+ on [LR]\d and [A-E]\d\n", hint.text)
    assert hint.text.count("\n- ") < len(moves)
    shown = hint.frozen()
    await server.north.use(hint, button["custom_id"])
    hint.stored.components = shown
    assert "out of date" in (await server.north.use(hint, button["custom_id"])).text
    visit = await server.look()
    async with server.hall.read(visit.table.id) as visit:
        log = await visit.store.log.between(visit.table.id, 1, visit.table.entries)
    assert [entry.move for entry in log if entry.kind == "move"] == moves


async def test_a_hint_from_before_a_restart_changes_nothing(server):
    await server.begin(server.north, computers=1)
    hint = await server.north.slash("hint")
    await server.restart()
    before = (await server.look()).table.entries
    assert "no longer have that hint" in (await server.north.press(hint, "Play this")).text
    assert (await server.look()).table.entries == before


async def test_after_the_computers_turn_my_panel_comes_back_below_the_notice(server):
    await server.begin(server.north, computers=2)
    pushes = len(server.pushes(server.north))
    await server.north.slash("move", move="research 1; take none")
    panel = server.last()
    assert (panel.private, [panel.id]) == (True, server.reopened)
    assert "Your turn" in panel.text
    assert "Computer 2" in panel.text
    assert len(server.pushes(server.north)) == pushes + 1
    assert "⚠️" not in (await server.north.press(panel, "Level I ")).text


@pytest.mark.parametrize("meanwhile", ["nothing", "a look at the log", "two minutes"])
async def test_it_comes_back_only_for_a_player_who_is_still_waiting_there(server, meanwhile):
    await server.begin(server.north, computers=1)
    server.hall.pause = 30 if meanwhile != "two minutes" else 120
    await server.north.slash("move", move="research 1; take none")
    if meanwhile == "a look at the log":
        await server.north.slash("log")
    await server.skip(121)
    assert "it is your turn" in server.history()[-1].text
    assert len(server.reopened) == (meanwhile == "nothing")


async def test_no_panel_opens_by_itself_after_a_persons_turn(server):
    players = await server.begin(server.north, server.south, computers=1)
    for user in [*filter(None, players)] * 2:
        await user.slash("move", move="research 1; take none")
    assert (await server.look()).table.entries > 8
    assert not server.reopened
