"""Seats changing hands."""

from bot.tables.clocks.pace import DAY
from bot.tables.seats.names import seat_titles
from tests.engines.gizmos.positions import position
from tests.games import PASS


async def test_a_volunteer_gets_the_secrets_and_the_old_controls_stop(server):
    first, second = await server.begin(server.north, server.south, state=position(top=[201, 202, 203]))
    await first.slash("notes", add="my own idea")
    panel = await first.slash("gizmos research", level="2")
    await first.press(await first.slash("game replace"), "A volunteer")
    offer = server.history()[-1]
    assert "Open seats" in (await server.east.slash("tables")).text
    assert "another seat's secrets" in (await second.press(offer, "Take the seat")).text
    taken = await server.east.press(offer, "Take the seat")
    assert taken.private
    assert "201" in str(taken.controls)
    assert "201" in str(server.east.dms[-1].controls)
    assert "my own idea" not in taken.text
    assert (offer.labels, first.dms) == ([], [])
    assert "no seat" in (await first.press(panel, "Take none")).text
    await server.east.press(taken, "Take none")

    await second.slash("game replace", to="volunteer")
    assert "another seat's secrets" in (await first.press(server.history()[-1], "Take the seat")).text
    await server.spectator.press(await server.spectator.slash("tables"), "Take a seat", "Gizmos")
    assert seat_titles((await server.look()).table) == ["East", "Watcher"]


async def test_a_player_takes_their_seat_back_from_a_computer(server):
    first, second = await server.begin(server.north, server.south)
    await first.slash("game replace", to="computer")
    await server.play_on(second, sittings=2)
    assert (await server.look()).state.round == 3
    await second.slash("game end")
    assert server.history()[-1].pings == [first.id], "a rating follows the seat, so its owner has a say"
    await first.press(server.history()[-1], "Keep playing")
    await second.press(await second.slash("game rewind"), "The newest", "Round 1")
    assert (await server.look()).state.round == 3
    assert "a computer has your seat" in (await first.slash("games")).text
    panel = await first.press(await first.slash("play"), "Take my seat back")
    assert "is back in their seat" in panel.text
    await server.play_on(second)
    assert server.history()[-1].pings == [first.id]


async def test_only_an_organiser_gives_away_anothers_seat_and_a_resignation_stands(server):
    first, second, _ = await server.begin(server.north, server.south, server.east)
    assert "owner's wish" in (await second.slash("game replace", seat="1", to="computer")).text
    assert "which seat" in (await second.slash("game replace", seat="9")).text
    await first.resign()
    moderator = server.member("Mod", manage_channels=True)
    await moderator.slash("game replace", seat="1", to="volunteer")
    assert "resigned" in (await first.press(server.history()[-1], "Take the seat")).text
    await server.spectator.press(server.history()[-1], "Take the seat")
    await moderator.slash("game replace", seat="2", to="computer")
    assert [bool(seat.human) for seat in (await server.look()).table.seats] == [True, False, True]


async def voted_out(server):
    late, voter = await server.begin(server.north, server.south)
    await server.play_on(late, voter, sittings=4)
    await server.skip(2 * DAY)
    await voter.press(server.history()[-1], "Open the seat")
    return late, voter


async def test_whoever_was_voted_out_ranks_last_even_if_a_volunteer_wins_with_their_seat(server):
    late, voter = await voted_out(server)
    await server.east.press(server.newest("open to a volunteer. "), "Take the seat")
    await voter.resign()
    await server.east.press(await server.east.slash("game end"), "End the game")
    assert "won 1 of 1" in (text := (await server.east.slash("stats")).text)
    assert "rating" not in text
    assert "won 0 of 1" in (await late.slash("stats")).text
    points = await server.ratings()
    assert points[late.id] < points[voter.id]


async def test_whoever_was_voted_out_can_come_back(server):
    late, voter = await voted_out(server)
    offer = server.newest("open to a volunteer. ")
    assert offer.pings == [late.id]
    await voter.slash("game pause")
    await server.skip(5 * DAY)
    await voter.slash("game resume")
    assert (await server.look()).table.waiting == (0,)
    assert "owner's wish" in (await server.spectator.press(offer, "Start the computer")).text
    await voter.press(offer, "Start the computer")
    assert (await server.look()).table.waiting == (1,)
    await late.press(offer, "Take the seat")
    await voter.resign()
    await late.press(await late.slash("game end"), "End the game")
    points = await server.ratings()
    assert points[late.id] > points[voter.id]


async def test_a_turn_that_comes_straight_back_after_a_stand_in_is_announced(server):
    late, voter = await server.begin(server.north, server.south, state=position())
    await server.skip(2 * DAY)
    await voter.slash("plan", moves="pick red, else blue, else yellow")
    await voter.press(server.history()[-1], "Computer plays")
    assert (await server.look()).state.round == 2
    assert server.history()[-1].pings == [late.id]


async def test_a_computer_does_not_wait_for_the_absent_owner_of_an_open_seat(server):
    first, second = await server.begin(server.north, server.south)
    await second.slash("away", length="2 weeks")
    for to in "volunteer", "computer":
        await second.slash("game replace", to=to)
    await server.play_on(first, sittings=1)
    assert (await server.look()).state.round == 2


async def test_whoever_resigned_cannot_wipe_out_the_loss_by_ending_or_erasing(server):
    first, second = await server.begin(server.north, server.south)
    await server.play_on(first, second, sittings=4)
    await first.resign()
    await first.press(await first.press(await first.slash("privacy"), "Erase"), "Erase")
    assert "for good" in (await first.press(server.newest("open to a volunteer"), "Take the seat")).text
    await server.skip(7 * DAY)
    await first.press(await first.slash("game end"), "End it now")
    assert "won 1 of 1" in (await second.slash("stats")).text
    assert [(user, points > 1000) for user, points in (await server.ratings()).items()] == [(second.id, True)]


async def test_those_voted_out_together_share_the_last_place(server):
    users = await server.begin(server.north, server.south, server.east, game="galaxy")
    for user in users * 2 + users[:1]:
        await server.play_on(user)
    await server.play_on(*users[1:])
    await server.play_on(users[0])
    await server.skip(2 * DAY)
    await users[0].press(server.newest("what shall we do"), "Open the seat")
    await users[0].press(await users[0].slash("game end"), "End the game")
    points = await server.ratings("galaxy")
    assert points[users[0].id] > points[users[1].id] == points[users[2].id]


async def test_a_stand_in_stops_at_a_new_round(server):
    late, voter = await server.begin(server.north, server.south, game="galaxy")
    await server.play_on(voter)
    await server.skip(2 * DAY)
    await voter.press(server.newest("what shall we do"), "Computer plays")
    session = await server.look()
    assert (session.state.round, 0 in session.table.waiting, late.dms[-1].silent) == (1, True, False)
    assert f"due <t:{server.now + 2 * DAY:.0f}" in late.dms[-1].text


async def hand_over(server, giver, taker):
    await giver.slash("game replace", to="volunteer")
    await taker.press(server.newest("open to a volunteer. "), "Take the seat")


async def test_each_secret_and_each_move_stays_with_whoever_held_the_seat(server):
    first, second = await server.begin(server.north, server.south, state=position(top=[201, 202, 203]))
    name = seat_titles((await server.look()).table)[0]
    await first.slash("gizmos pick", colour="red")
    await hand_over(server, first, server.east)
    assert "East picked" not in "".join(each.text for each in server.history())
    await second.slash("move", move=PASS)
    await server.east.slash("move", move="research 2; take none")
    await second.slash("move", move=PASS)
    await hand_over(server, server.east, first)
    assert (
        "201"
        in (
            await server.east.press(
                await server.east.press(await server.east.slash("history"), "Earlier"), "My view"
            )
        ).text
    )

    log = (await first.slash("log")).text
    assert (f"{name} picked 1 red" in log, "East researched" in log, "201" in log) == (True, True, False)
    assert "201" not in (await first.slash("play")).text
    page = await first.press(await first.slash("history"), "Earlier")
    assert ("East researched" in page.text, "201" in page.text, "My view" in page.labels) == (
        True,
        False,
        False,
    )
    assert "East" in page.stored.attachments[0]["description"]
    points = (await first.slash("game rewind")).control("The newest")["options"]
    assert (points[1]["label"], points[1]["description"][:23]) == (
        "Round 2, East to play",
        "Before: East researched",
    )


async def test_a_computers_moves_are_not_told_as_the_players_own(server):
    late, voter = await server.begin(server.north, server.south, state=position())
    name = seat_titles((await server.look()).table)[0]
    await server.skip(2 * DAY)
    await voter.press(server.history()[-1], "Computer plays")
    assert f"Computer (for {name}) " in server.history()[-2].text
    await voter.slash("move", move=PASS)
    await late.slash("move", move=PASS)
    await late.resign()
    lines = (await voter.slash("log")).text.splitlines()
    assert [line.split()[0] for line in lines if "researched" in line][-1] == name
    assert sum(line.startswith(f"Computer (for {name})") for line in lines) == 1
    assert "(resigned) researched" not in "".join(lines)


async def test_the_newest_post_keeps_a_move_with_its_mover_when_the_seat_changes_hands_in_mid_turn(server):
    first, _ = await server.begin(server.north, server.south, state=position())
    name = seat_titles((await server.look()).table)[0]
    await first.slash("gizmos research", level="1")
    await hand_over(server, first, server.east)
    assert server.newest("took over").text.startswith(f"{name} researched")
