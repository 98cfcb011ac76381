"""Looking back at a game, and going back in it."""

from bot.tables.seats.names import seat_titles
from tests.engines.gizmos.positions import position, ring


async def test_history_shows_each_viewer_what_they_could_see_then(server):
    first, second = await server.begin(server.north, server.south, state=position(top=[201, 202, 203]))
    await first.slash("move", move="research 2; take none")
    posted = server.history()[-2].picture
    await second.slash("gizmos pick", colour="red")
    await first.slash("game replace", to="volunteer")
    await server.east.press(server.history()[-1], "Take the seat")
    for user, knows in (first, True), (second, False), (server.spectator, False), (server.east, False):
        page = await user.slash("history")
        assert (page.private, "3 of 3" in page.text) == (True, True)
        await user.press(page, "Earlier")
        assert ("201" in page.text, "My view" in page.labels) == (knows, user in (first, second))
    assert posted == page.picture != (await server.east.press(page, "First")).picture


async def test_historys_steps_are_named_by_round_and_player(server):
    users = await server.begin(server.north, server.south)
    await server.play_on(*users, sittings=7)
    names = seat_titles((await server.look()).table)
    page = await server.spectator.slash("history")
    steps = [f"Round {1 + turn // 2} · {names[turn % 2]} to play" for turn in range(8)]
    assert [each["label"] for each in page.control("Jump to")["options"]] == steps
    await server.spectator.press(page, "Jump to", steps[3])
    assert f"{steps[3]} · 4 of 8" in page.text


async def test_a_rewind_takes_everyones_consent_is_logged_and_deals_afresh(server):
    first, second = await server.begin(server.north, server.south, state=position(top=[201, 202, 203]))
    await first.slash("gizmos pick", colour="red")
    then = (await server.look()).state
    await second.slash("move", move="research 2; take none")
    panel = await first.slash("play")
    for answer in "Keep playing", "Rewind":
        await second.press(await second.slash("game rewind"), "The newest", "Round 1")
        assert server.history()[-1].pings == [first.id]
        assert (await server.look()).state.round == 2
        await first.press(server.history()[-1], answer)
    session = await server.look()
    assert [session.game.view(session.state, seat) for seat in (0, 1)] == [
        session.game.view(then, seat) for seat in (0, 1)
    ]
    assert (ring(session.state), session.state.decks[2][:3] != (201, 202, 203)) == ("red", True)
    assert server.history()[-1].pings == [second.id]
    log = (await server.spectator.slash("log")).text
    assert (f"rewound to Round 1, {seat_titles(session.table)[1]} to play" in log, "researched" in log) == (
        True,
        False,
    )
    assert "out of date" in (await first.press(panel, "Red")).text


async def test_undo_does_not_cross_a_rewind(server):
    first, second = await server.begin(server.north, server.south, game="galaxy")
    await server.play_on(first)
    await server.play_on(second, sittings=1)
    asked = await first.slash("game rewind")
    points = [each["label"] for each in asked.control("The newest")["options"]]
    name = seat_titles((await server.look()).table)[1]
    await first.press(asked, "The newest", [each for each in points if f", {name} to play" in each][-1])
    await second.press(server.history()[-1], "Rewind")
    assert "rewound since" in (await first.slash("undo")).text
