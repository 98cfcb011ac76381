"""A game starts only on terms that everyone seated has accepted, and a rating has to be played for."""

import pytest

from bot.tables.lobby import seating as lobbies
from bot.tables.records.results import result_of
from tests.e2e.games.test_metazoo import LIST, OWL, file
from tests.games import PASS

CHANGES = {"Pace": "5 minutes", "Rating": "Not rated", "Hints": "Allowed", "Hopper colours": "Off"}


async def gathered(server, game="gizmos"):
    await server.north.slash("game new", game=game)
    await server.south.press(lobby := server.history()[-1], "Join")
    assert "South has joined" in server.notifications.pop()[1]
    return lobby


async def status(server):
    return (await server.look()).table.status


@pytest.mark.parametrize("change", [*CHANGES, "Add computer"])
async def test_a_change_by_one_asks_the_others_again(server, change):
    lobby = await gathered(server)
    if change in CHANGES:
        await server.south.press(await server.south.press(lobby, "Options"), change, CHANGES[change])
    else:
        await server.south.press(lobby, change)
    assert "waiting for North to accept" in (await server.south.press(lobby, "Start")).text
    assert ("North · has yet to accept" in lobby.text, await status(server)) == (True, "lobby")
    (asked,) = server.pushes(server.north)
    await server.north.press(asked, "Accept")
    await server.south.press(lobby, "Start")
    assert (await status(server), asked.labels) == ("playing", [])


async def test_nobody_accepts_terms_that_they_have_not_seen(server):
    lobby = await gathered(server)
    as_it_was, options = lobby.frozen(), await server.south.press(lobby, "Options")
    await server.south.press(options, "Pace", "1 hour")
    asked = server.history()[-1]
    an_hour = asked.frozen()
    await server.south.press(options, "Pace", "5 minutes")
    asked.stored.components, lobby.stored.components = an_hour, as_it_was
    answers = [await server.east.press(lobby, "Join")]
    asked.stored.components = an_hour
    answers.append(await server.north.press(asked, "Accept"))
    await server.north.press(await server.north.press(lobby, "Options"), "Rating", "Not rated")
    answers.append(await server.north.press(lobby, "Start"))
    assert all("Do you accept them?\nPace: 5 minutes" in each.text for each in answers)
    assert (lobby.text.count("has yet to accept"), await status(server)) == (3, "lobby")


async def test_changing_it_back_needs_no_answer_and_asking_pings_once(server):
    lobby = await gathered(server)
    options = await server.south.press(lobby, "Options")
    for pace in ["5 minutes", "48 hours"] * 3:
        await server.south.press(options, "Pace", pace)
    assert len(server.pushes(server.north)) == 1
    await server.south.press(lobby, "Start")
    assert await status(server) == "playing"


async def test_a_deck_that_changes_whether_it_is_rated_changes_the_terms(server, manager):
    await manager.slash("cards import", file=file(OWL | {"name": "Owl"}))
    await server.south.slash("deck import", file=("deck.txt", LIST.replace("1x Tailwind", "1x Owl").encode()))
    lobby = await gathered(server, "metazoo")
    picker = await server.south.press(lobby, "Choose deck")
    await server.south.press(picker, "Ready-made", "Skyborne")
    assert not server.pushes(server.north)
    await server.south.press(picker, "Your saved", "Updraft")
    assert "Not rated, with custom cards" in server.heard(server.north)[0]


async def test_a_rematch_keeps_its_terms_and_does_not_accept_other_ones(server):
    await server.north.slash("game new", game="gizmos")
    await server.north.press(await server.north.press(server.history()[-1], "Options"), "Rating", "Not rated")
    await server.south.slash("game join")
    await server.south.slash("game start")
    await server.north.concede(server.south)
    final = server.history()[-1]
    await server.north.press(final, "Rematch")
    lobby = server.history()[-1]
    assert "Not rated" in lobby.text
    await server.north.press(options := await server.north.press(lobby, "Options"), "Pace", "5 minutes")
    assert "Do you accept" in (await server.south.press(final, "Rematch")).text
    assert await status(server) == "lobby"
    await server.north.press(options, "Pace", "48 hours")
    assert await status(server) == "playing"


@pytest.mark.parametrize(("turns", "rated"), [(0, False), (3, False), (4, True)])
async def test_a_game_is_rated_only_once_everyone_has_had_two_turns(server, turns, rated):
    users = await server.begin(server.north, server.south)
    for turn in range(turns):
        await users[turn % 2].slash("move", move=PASS)
    assert ("will not be rated" not in (await users[0].slash("game resign")).text) == rated
    await users[0].resign()
    await server.play_on(users[1], sittings=3)  # turns against the computer do not make up for it
    await users[1].press(await users[1].slash("game end"), "End the game")
    assert (bool(await server.ratings()), "not rated" not in server.history()[-1].text) == (rated, rated)


@pytest.mark.parametrize("rated", [True, False])
async def test_an_organiser_who_resigns_and_ends_the_game_has_lost_it(server, rated):
    organiser = server.member("Mod", manage_channels=True)
    await server.begin(organiser, server.south, computers=int(not rated))
    await server.play_on(organiser, server.south, sittings=4)
    await organiser.resign()
    await organiser.end_at_once()
    assert result_of(table := (await server.look()).table).ranks[table.owned_by(server.south.id)] == 1
    assert "won 0 of 1" in (await organiser.slash("stats")).text
    assert (organiser.id in await server.ratings()) == rated


async def test_in_their_own_rated_game_an_organiser_is_only_a_player(server):
    organiser = server.member("Mod", manage_channels=True)
    await server.begin(organiser, server.south, server.east)
    assert "do not apply" in (await organiser.slash("game replace", seat="south", to="computer")).text
    assert "all its players agree" in (await organiser.slash("game end")).text
    await organiser.resign()
    assert "do not apply" in (await organiser.slash("game end")).text
    assert await status(server) == "playing"


async def test_the_limit_on_tables_counts_volunteering_and_seats_that_a_computer_minds(server, monkeypatch):
    monkeypatch.setattr(lobbies, "MOST_TABLES", 1)
    await server.begin(server.north, server.south)
    await server.north.slash("game replace", to="volunteer")
    await server.begin(server.east, server.spectator, where=(other := server.thread()))
    await server.east.slash("game replace", other, to="computer")
    assert "which is the most" in (await server.east.press(server.newest("volunteer"), "Take the seat")).text
    assert (
        "is back in their seat"
        in (await server.east.press(await server.east.slash("play", other), "Take my")).text
    )


async def test_terms_that_wait_for_someone_are_among_their_games(server):
    lobby = await gathered(server)
    await server.south.press(lobby, "Add computer")
    assert "1 waiting for you" in (await server.north.slash("games")).text
    await server.north.press(await server.north.slash("game status"), "Accept")
    assert "none waiting for you" in (await server.north.slash("games")).text
    assert server.newest("Everyone seated has accepted")


@pytest.mark.parametrize("dms", ["open", "closed"])
async def test_whoever_is_rated_on_a_seat_that_a_volunteer_finished_hears_the_result(server, dms):
    stays, leaves = await server.begin(server.north, server.south)
    await server.play_on(stays, leaves, sittings=4)
    assert "Your rating follows" in (await leaves.slash("game replace", to="volunteer")).text
    await server.east.press(server.newest("open to a volunteer"), "Take the seat")
    before = len(server.heard(leaves))
    if dms == "closed":
        leaves.close_dms()
    await server.east.concede(stays)
    (told,) = server.heard(leaves)[before:]
    assert "is over. You are rated on place 2 of 2." in told
