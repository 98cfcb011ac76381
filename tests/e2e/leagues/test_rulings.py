from bot.tables.clocks.pace import DAY

PAIRS = "Tables of 2", "24 hours"


async def rule(club, game, ruling, by=None):
    user = by or club.organiser
    question = await user.press(await club.manage("Award, void", game, by), "Rule on", ruling)
    return await user.press(question, "Yes")


async def invite(club, name, substitute, by=None):
    page = await club.manage("Substitute", name, by)
    return await (by or club.organiser).pick(page, "Invite", substitute.actor)


async def test_an_award_stops_the_table_and_is_public(club, server):
    await club.begin(4, *PAIRS)
    (table, thread), _other = await club.tables()
    name = table.seats[1].name
    await rule(club, "Round 1, table 1", f"Award it to {name}")
    assert club.posts(f"Organiser has awarded a game to {name}: Round 1, table 1.")
    assert server.newest("An organiser has ruled", thread)
    assert server.newest(f"has awarded a game to {name}", thread)
    first, *_others = await club.standings()
    assert (first.entrant.name, first.points) == (name, 12)
    assert not await server.ratings()


async def test_a_finished_game_can_be_made_void_and_the_winner_is_announced_anew(club):
    await club.begin(3, "1 round", "Tables of 3")
    await club.settle_round()
    assert club.posts("**Player 1** wins")
    await rule(club, "Round 1", "Award it to Player 3")
    assert "**Player 3** wins" in club.board.text
    assert any("changed the result of your game" in text for text in club.server.heard(club.players[0]))
    await rule(club, "Round 1", "Make it void")
    assert [(row.entrant.name, row.points) for row in await club.standings()] == [
        ("Player 1", 6),
        ("Player 2", 6),
        ("Player 3", 6),
    ]


async def test_nobody_rules_on_their_own_game(club, server):
    await club.open("gizmos", "Spring", *PAIRS)
    for player in [club.organiser, *await club.members(3)]:
        await player.press(club.board, "Join")
    await club.organiser.slash("league start")
    league = await club.league()
    own, other = sorted(
        (each for each in league.fixtures if each.round == 1), key=lambda each: 0 not in each.seats
    )
    game, opponent = f"Round 1, table {own.match + 1}", league.entrants[max(own.seats)].name
    answers = [
        await rule(club, game, "Award it to Organiser"),
        await rule(club, game, "Make it void"),
        await club.organiser.press(await club.manage("Award, void", game), "Extend it", "By 24"),
        await club.remove(opponent),
        await invite(club, opponent, server.north),
    ]
    assert all("Nobody rules on their own game. Ask" in each.text for each in answers)
    assert await club.league() == league
    await club.manage("Extend the round", "By 3 days")
    ends = {each.match: each.ends_at for each in (await club.league()).fixtures if each.round == 1}
    assert ends == {own.match: own.ends_at, other.match: other.ends_at + 3 * DAY}
    assert club.posts("has given a game 3 days more")


async def test_a_substitute_takes_the_place_and_its_seat_once_they_accept(club, server):
    first, *_others = await club.begin(4)
    ((table, thread),) = await club.tables()
    await invite(club, "Player 1", server.north)
    assert club.posts("Organiser has asked a substitute to take the place of Player 1.")
    (invitation,) = server.pushes(server.north)
    assert "not for you" in (await server.south.press(invitation, "Take the place")).text
    assert (await server.look(thread)).table.seat_of(first.id) is not None
    await server.north.press(invitation, "Take the place")
    assert (await server.look(thread)).table.seat_of(server.north.id) == table.seat_of(first.id)
    assert (await club.league()).entrants[0].user_id == server.north.id
    assert "A substitute has taken your place" in server.heard(first)[-1]
    assert "place in this league already" in (await invite(club, "Player 2", server.north)).text


async def test_a_removed_player_forfeits_and_gives_walkovers(club, server):
    first, *_others = await club.begin(4, *PAIRS)
    await club.remove("Player 1")
    assert any("has removed you" in text for text in server.heard(first))
    while (await club.league()).status == "running":
        await club.settle_round()
    league = await club.league()
    assert [each.status for each in league.fixtures].count("walkover") == 2
    assert [(row.entrant.name, row.points) for row in await club.standings()] == [
        ("Player 2", 36),
        ("Player 3", 24),
        ("Player 4", 12),
        ("Player 1", 0),
    ]


async def test_a_cancelled_leagues_games_go_on_as_ordinary_ones(club, server):
    first, *_others = await club.begin(4)
    ((_table, thread),) = await club.tables()
    await club.organiser.press(await club.manage("Cancel"), "Cancel the league")
    assert club.posts("Organiser has cancelled it.")
    assert "Cancelled" in club.board.text
    await first.slash("game pause", thread)
    table = (await server.look(thread)).table
    assert (table.status, bool(table.paused_at), table.policy) == ("playing", True, None)


async def test_a_leagues_terms_bind_its_tables(club, server):
    players = await club.begin(4)
    ((table, thread),) = await club.tables()
    first = club.user(table.seats[0].user_id)
    for command in "game pause", "game end", "game rewind":
        assert "league" in (await first.slash(command, thread)).text
    assert "league" in (await first.slash("game replace", thread, to="computer")).text
    assert "league" in (await club.organiser.slash("game end", thread)).text
    assert "hints" in (await first.slash("hint", thread)).text.lower()
    after = (await server.look(thread)).table
    assert (after.polls, after.paused_at, after.pace, len(after.humans)) == ({}, None, 2 * DAY, 4)
    assert [len(server.pushes(each)) for each in players] == [1] * 4


async def test_an_organiser_who_plays_cannot_take_the_lead_by_a_ruling(club, server):
    await club.open("gizmos", "Spring", *PAIRS)
    for player in [*await club.members(1), club.organiser, *await club.members(2)]:
        await player.press(club.board, "Join")
    await club.organiser.slash("league start")
    while (await club.league()).status == "running":
        before = await club.league()
        answers = [await club.remove("Player 1"), await invite(club, "Player 1", server.north)]
        assert all("Ask another organiser" in each.text for each in answers)
        assert await club.league() == before
        await club.settle_round()
    league = await club.league()
    won, other = (
        next(each for each in league.fixtures if set(each.seats) == seats) for seats in ({0, 3}, {2, 3})
    )
    assert (
        "That is done"
        in (await rule(club, f"Round {other.round}, table {other.match + 1}", "Make it void")).text
    )
    await rule(club, f"Round {won.round}, table {won.match + 1}", "Award it to Player 3")
    lost = next(each for each in league.fixtures if set(each.seats) == {0, 2})
    answer = await rule(club, f"Round {lost.round}, table {lost.match + 1}", "Make it void")
    assert "could help your own place" in answer.text
    assert (await club.standings())[0].entrant.name == "Player 1"


async def test_a_ruling_that_decides_a_match_stops_its_last_game(club, server):
    first, second, *_others = await club.begin(3, "Knockout", *PAIRS)
    assert server.heard(first) == [f"You go through round 1 of **Spring** without a game.\n<@{first.id}>"]
    for loser in club.players[2], second:
        ((_table, thread),) = await club.tables()
        await club.resign(loser, thread)
    assert server.newest("Games won: Player 3: 1, Player 2: 1. The match goes on.", thread)
    ((_table, third_game),) = await club.tables()
    await rule(club, "Round 1, match 2, game 2", "Award it to Player 2")
    ((final, _thread),) = await club.tables()
    assert {seat.user_id for seat in final.seats} == {first.id, second.id}
    assert (await server.look(third_game)).table.status == "abandoned"


async def test_a_finished_season_can_be_ruled_on_until_the_next_one_starts(club):
    await club.begin(6, "Tables of 3", "2 divisions", "1 round")
    await club.settle_round()
    which = await club.organiser.slash("league manage")
    page = await club.organiser.use(which, which.controls[0]["custom_id"], str(club.id))
    assert "Award, void or extend a game" in page.labels


async def test_an_invitation_can_be_declined_or_taken_back_and_lapses_with_the_round(club, server):
    await club.begin(4, *PAIRS)

    async def is_refused():
        return (
            "no longer holds"
            in (await server.north.press(server.pushes(server.north)[-1], "Take the place")).text
        )

    await invite(club, "Player 1", server.north)
    await server.north.press(server.pushes(server.north)[-1], "Decline")
    assert await is_refused()
    await invite(club, "Player 1", server.north)
    await club.organiser.press(await club.manage("Substitute", "Player 1"), "Take it back")
    assert await is_refused()
    await invite(club, "Player 1", server.north)
    await club.settle_round()
    assert await is_refused()
    await server.allow(server.channel, server.south, view_channel=False)
    assert "They cannot see" in (await invite(club, "Player 1", server.south)).text


async def test_a_rival_cannot_volunteer_for_a_seat(club, server):
    await club.begin(4, "Volunteers", *PAIRS)
    (table, thread), (other, _thread) = await club.tables()
    await club.user(table.seats[0].user_id).slash("game replace", thread, to="volunteer")
    vacancy = server.newest("open to a volunteer", thread)
    assert "You play in this league" in (await club.user(other.seats[0].user_id).press(vacancy, "Take")).text
    await server.north.press(vacancy, "Take")
    assert (await server.look(thread)).table.seat_of(server.north.id) == 0


async def test_no_export_shows_a_deck_that_is_still_locked(club, server):
    await club.begin(3, "Knockout", "One game", game="metazoo")
    ((_table, thread),) = await club.tables()
    await club.settle_round()
    assert "until their league is over" in (await server.spectator.slash("game export", thread)).text
    await club.settle_round()
    assert (await server.spectator.slash("game export", thread)).picture
