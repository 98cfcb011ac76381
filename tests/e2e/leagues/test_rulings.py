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
    assert [(row.entrant.name, row.points) for row in await club.standings()][0] == (name, 12)
    assert not await server.ratings()


async def test_a_finished_game_can_be_made_void_and_the_winner_is_announced_anew(club):
    await club.begin(3, "1 round", "Tables of 3")
    await club.settle_round()
    assert club.posts("**Player 1** wins")
    await rule(club, "Round 1", "Award it to Player 3")
    assert "**Player 3** wins" in club.board.text
    await rule(club, "Round 1", "Make it void")
    assert [(row.entrant.name, row.points) for row in await club.standings()] == [
        ("Player 1", 6),
        ("Player 3", 6),
        ("Player 2", 0),
    ]


async def test_nobody_rules_on_their_own_game(club, server):
    await club.open("gizmos", "Spring", *PAIRS)
    for player in [club.organiser, *await club.members(3)]:
        await player.press(club.board, "Join")
    await club.organiser.slash("league start")
    league = await club.league()
    own, other = sorted((each for each in league.fixtures if each.round == 1), key=lambda each: 0 not in each.seats)
    game, opponent = f"Round 1, table {own.match + 1}", league.entrants[max(own.seats)].name
    answers = [
        await rule(club, game, "Award it to Organiser"),
        await rule(club, game, "Make it void"),
        await club.organiser.press(await club.manage("Award, void", game), "Extend it", "By 24"),
        await club.organiser.press(await club.manage("Substitute", opponent), "Remove"),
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
    await club.organiser.press(await club.manage("Substitute", "Player 1"), "Remove")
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
