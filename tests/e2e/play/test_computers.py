"""Computer levels, the search process, and the panel that comes back after them."""

import asyncio
import signal

import psutil
import pytest

from bot.tables import Location, Person
from bot.tables.lobby import options, start
from bot.tables.lobby import seating as lobby
from bot.tables.play import computers, moves
from tests.games import PASS
from tests.process.club import until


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
    await server.north.resign()
    await server.north.press(server.history()[-1], "Rematch")
    assert await levels(server) == ["hard", "normal"]


def searcher():
    """The process that searches, which is the one that gives way to others."""
    own = psutil.Process()
    (found,) = (each for each in own.children(recursive=True) if each.nice() > own.nice())
    return found


@pytest.mark.real_pool
async def test_a_dead_search_process_is_replaced_and_a_search_resumes_after_a_restart(server):
    await server.begin(server.north, computers=1, level="hard")
    await server.north.slash("move", move=PASS)
    first = searcher()
    first.kill()
    await until(lambda: not first.is_running())
    await server.north.slash("move", move=PASS)
    second = searcher()
    assert (second != first, server.history()[-1].pings) == (True, [server.north.id])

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
    assert not second.is_running()
    assert ((await server.look()).table.entries > before, server.history()[-1].pings) == (
        True,
        [server.north.id],
    )


async def test_after_the_computers_turn_my_panel_comes_back_below_the_notice(server):
    await server.begin(server.north, computers=2)
    pushes = len(server.pushes(server.north))
    await server.north.slash("move", move=PASS)
    panel = server.last()
    assert (panel.private, [panel.id]) == (True, server.reopened)
    assert "Your turn" in panel.text
    assert "Computer 2" in panel.text
    assert len(server.pushes(server.north)) == pushes + 1
    assert "⚠️" not in (await server.north.press(panel, "Level I")).text


@pytest.mark.parametrize("meanwhile", ["nothing", "a look at the log", "two minutes"])
async def test_it_comes_back_only_for_a_player_who_is_still_waiting_there(server, meanwhile):
    await server.begin(server.north, computers=1)
    server.service.move_delay = 30 if meanwhile != "two minutes" else 120
    await server.north.slash("move", move=PASS)
    if meanwhile == "a look at the log":
        await server.north.slash("log")
    await server.skip(121)
    assert "it is your turn" in server.history()[-1].text
    assert len(server.reopened) == (meanwhile == "nothing")


async def test_no_panel_opens_by_itself_after_a_persons_turn(server):
    players = await server.begin(server.north, server.south, computers=1)
    for user in [*filter(None, players)] * 2:
        await user.slash("move", move=PASS)
    assert (await server.look()).table.entries > 8
    assert not server.reopened


async def test_one_persons_searches_hold_up_no_quick_computer_and_take_turns_with_anothers(
    server, monkeypatch
):
    searched, gate, choose = [], asyncio.Semaphore(0), computers.choose

    async def slowly(session, seat, level, effort):
        if level == "hard":
            searched.append(session.table.humans[0].name)
            await gate.acquire()
        return await choose(session, seat, "easy", effort)

    async def begin(session, person, level):
        await lobby.gather(session, person, computers=1)
        await options.set_level(session, person, level)
        await start.start(session, person)
        if (seat := session.table.seat_of(person.id)) in session.table.waiting:
            await moves.play(session, seat, PASS)

    async def table(number, person, level):
        place = Location(server.guild.id, channels[number].id)
        await server.service.open(place, "gizmos", begin, person, level)

    channels = [server.guild.create_text_channel("table") for _ in range(42)]
    await server.env.settle()
    monkeypatch.setattr(computers, "choose", slowly)
    for number in range(40):
        await table(number, Person(server.north.id, "North"), "hard")
    await table(40, Person(server.south.id, "South"), "hard")
    await table(41, Person(server.north.id, "North"), "easy")
    await until(lambda: server.newest("your turn", channels[41]))
    assert searched == ["North"]
    gate.release()
    await until(lambda: searched[1:])
    assert searched == ["North", "South"]


async def test_a_level_without_a_computer_is_not_passed_over(server):
    await server.north.slash("game new", game="gizmos", level="hard")
    told = server.env.backend.messages[server.channel.id][server.reopened[-1]]
    assert "no computer player" in told.content
