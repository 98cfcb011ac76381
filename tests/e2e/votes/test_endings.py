from bot.tables.records.results import result_of
from tests.engines.gizmos.positions import arrange
from tests.games import PASS


async def test_a_computer_takes_a_resigned_seat_and_the_resigner_ranks_last(server):
    state = arrange([{"tokens": 50}, {"gizmos": [321, 322, 317, 318]}, {}])
    first, second, third = await server.begin(server.north, server.south, server.east, state=state)
    panel = await first.slash("play")
    await first.resign()
    assert server.history()[-1].pings == [second.id]
    assert "You have resigned" in (await first.press(panel, "Red")).text
    for user in second, third:
        await user.slash("move", move=PASS)
    assert result_of((await server.look()).table).ranks == (3, 1, 2)
    assert "resigned ranks last" in server.history()[-1].text


async def test_the_last_player_left_may_end_the_game_as_its_winner(server):
    players = await server.begin(
        server.north, server.south, server.east, state=arrange([{}, {}, {"tokens": 9}])
    )
    await players[2].resign()
    await players[1].resign()
    assert "may claim the win" in server.history()[-1].text
    question = await players[0].slash("game end")
    assert "as its winner" in question.text
    await players[0].press(question, "End the game")
    assert result_of((await server.look()).table).ranks == (1, 2, 3)


async def test_resigning_against_a_computer_ends_the_game_and_a_rematch_opens_a_lobby(server):
    await server.begin(server.north, computers=1)
    await server.north.resign()
    final = server.history()[-1]
    assert "Computer wins" in final.text
    assert "tie" not in final.text
    assert "for those who played" in (await server.spectator.press(final, "Rematch")).text
    await server.north.press(final, "Rematch")
    assert (await server.look()).table.status == "lobby"
    await server.north.press(server.history()[-1], "Start")
    assert server.history()[-1].pings == [server.north.id]
    assert "already has a game" in (await server.north.press(final, "Rematch")).text


async def test_ending_takes_everyones_consent_and_a_rematch_invites_them(server):
    first, second, third = await server.begin(server.north, server.south, server.east)
    assert "all its players' consent" in (await server.spectator.slash("game end")).text
    await first.slash("game end")
    ballot = server.history()[-1]
    assert sorted(ballot.pings) == sorted([second.id, third.id])
    assert "no seat" in (await server.spectator.press(ballot, "End the game")).text
    await second.press(ballot, "End the game")
    assert (await server.look()).table.status == "playing"
    await third.slash("game end")
    assert (ballot.labels, (await server.look()).table.status) == ([], "abandoned")
    assert "no winner" in server.history()[-1].text
    assert "over" in (await first.slash("gizmos pick", colour="red")).text
    await second.press(server.history()[-1], "Rematch")
    assert sorted(server.history()[-1].pings) == sorted([first.id, third.id])


async def test_declining_or_playing_on_drops_a_proposal(server):
    first, second = await server.begin(server.north, server.south)
    await second.slash("game end")
    ballot = server.history()[-1]
    shown = ballot.frozen()
    await first.press(ballot, "Keep playing")
    assert "goes on" in ballot.text
    await second.slash("game end")
    newer = server.history()[-1]
    ballot.stored.components = shown
    assert "lapsed" in (await first.press(ballot, "End the game")).text
    await first.slash("gizmos research", level="1")
    assert "played on" in newer.text
    assert (await server.look()).table.status == "playing"


async def test_manage_channels_ends_a_game_or_a_lobby(server):
    moderator = server.member("Mod", manage_channels=True)
    await server.begin(server.north, server.south)
    await moderator.press(await moderator.slash("game end"), "End it now")
    assert "Mod has ended the game" in server.history()[-1].text
    await server.north.slash("game new", game="gizmos")
    assert "an organiser" in (await server.south.slash("game end")).text
    await moderator.slash("game end")
    assert "closed" in server.history()[-1].text


async def test_nobody_wins_when_everyone_resigns_and_both_can_press_rematch(server):
    await server.begin(server.north, server.south)
    await server.north.resign()
    await server.south.resign()
    final = server.history()[-1]
    assert "no winner" in final.text
    for user in server.north, server.south:
        await user.press(final, "Rematch")
    assert len((await server.look()).table.humans) == 2


async def test_an_undo_corrects_the_channel_after_someone_else_resigns(server):
    state = arrange([{"gizmos": [217], "ring": "red", "archive": [101]}, {}, {}])
    first, _, third = await server.begin(server.north, server.south, server.east, state=state)
    await first.slash("gizmos build", card="101")
    await third.resign()
    await first.slash("undo")
    assert "resigned" in server.history()[-1].text
    assert not any("built" in message.text for message in server.history())
