from engines.cooper.rules import flow, upkeep
from tests.engines.cooper.positions import GAME, cleaning, income, leave_in_bag, working


async def begin(server, state):
    server.service.boxes[GAME.id] = GAME.box
    return await server.begin(server.north, server.south, game="cooper", state=state)


async def test_a_tile_by_suggestion_is_previewed_in_private_before_it_is_laid(server):
    first, _ = await begin(server, working("b2 forest 2, c3 mountain 2", hand="Y"))
    panel = await first.slash("play")
    await first.press(panel, "Cultivate")
    before, board = panel.picture, server.history()[-1].picture
    await first.press(panel, "B2 wood + C3 gold")
    assert (panel.picture != before, server.history()[-1].picture == board) == (True, True)
    await first.press(panel, "Lay it")
    assert "laid B2 wood 3 + C3 gold 3" in server.history()[-1].text


async def test_a_typed_tile_is_undone_whole(server):
    first, _ = await begin(server, working(hand="Y Y"))
    await first.slash("cooper work", space="cultivate")
    assert "lay" not in "".join(await first.suggestions("cooper lay", "placement", ""))
    await first.slash("cooper lay", placement="B2 forest C3 mountain")
    assert (await server.look()).state.table.players[0].lands["c3"] == "mountain"
    await first.slash("undo")
    state = (await server.look()).state
    assert (state.table.players[0].hand, state.drafts[0]) == (("Y", "Y"), None)


async def test_building_cards_come_by_dm_and_only_the_kept_one_is_told(server):
    first, _ = await begin(server, working("a2 meadow 1", stored="wood wood wood stone stone"))
    await first.slash("move", move="work building; build small; pay; sail 1")
    state, dm = (await server.look()).state, first.dms[-1]
    names = [state.table.parts.cards[card].name for card in state.drawn]
    await first.press(dm, names[0])
    told = " ".join(message.text for message in server.history())
    assert [name in told for name in names] == [True, False, False, False]


async def test_clean_up_and_income_are_one_sitting_and_undo_passes_the_others_moves(server):
    first, second = await begin(server, cleaning(stored="food food"))
    panel = await first.slash("play")
    await first.press(panel, "Accept")
    await second.slash("move", move="accept; islet lookout rock l1 a1")
    await first.press(panel, "Try R1")
    await first.press(panel, "Wreck Cay")
    await second.slash("cooper lay", placement="b2")
    await first.press(panel, "Undo")
    state = (await server.look()).state
    assert [(list(player.islets), player.round) for player in state.table.players] == [([], 2), (["l1"], 2)]
    assert state.drafts[1].hexes == ("b2",)


async def test_the_first_to_click_cannot_take_the_last_tile_and_may_undo_the_attempt(server):
    first, second = await begin(server, leave_in_bag(income(), "Y"))
    await second.slash("move", move="islet lookout rock l1 a1")
    assert "will draw 1 double tile later, once everyone has finished" in server.history()[-1].text
    assert "Shares of the bag" in (await second.press(await second.slash("play"), "Rules")).text
    await first.slash("move", move="islet lookout rock l1 a1")
    await second.slash("undo")
    players = (await server.look()).state.table.players
    assert [(player.hand, player.share.owed) for player in players] == [(("Y",), 0), ((), 0)]
    assert not players[1].islets


async def test_the_board_its_words_and_the_panel_agree_in_income(server):
    first, _ = await begin(server, cleaning(stored="food food"))
    panel = await first.slash("move", move="accept")
    for shown in panel, await first.slash("board"), await first.slash("board", text=True):
        assert "**Cooper Island** · Round 2/5, income" in shown.text


async def test_one_cube_too_many_is_named_and_the_list_can_be_used_again(server):
    first, _ = await begin(server, working("a1 forest 3 wood, b2 forest 3 wood", stored="stone stone"))
    panel = await first.slash("move", move="work building; build small")
    await first.press(panel, "Change")
    spend = panel.control("Spend cubes")
    answer = await first.use(panel, spend["custom_id"], *(each["value"] for each in spend["options"]))
    assert "A1 wood 3 covers it, so B2 wood 3 is not needed" in answer.text
    assert ("That is too much" in panel.text, "Press Play" in panel.text) == (True, False)
    await first.press(panel, "Spend cubes", "B2")
    assert "Storage makes up the rest: 2 stone." in panel.text


async def test_parts_of_the_board_go_by_the_names_that_players_use(server):
    first, _ = await begin(server, working())
    for area, names in {
        "Worker sections": ["workers", "actions"],
        "Cargo ships": ["cargo", "harbor master"],
        "Sea and royal orders": ["sea", "ships", "orders", "ring"],
        "All players": ["market", "score"],
        "Your things": ["peninsula", "storage"],
    }.items():
        for name in names:
            assert f"### {area}" in (await first.slash("board", area=name, text=True)).text


async def test_four_players_are_told_who_wins_ties_at_the_start_and_by_name_at_the_end(server):
    state = working(players=4, round=5)
    for player in state.table.players:
        player.steps, player.stored, player.cubes = 0, ("food", "food"), {}
    state.table.phase = "upkeep"
    flow.begin_upkeep(state, upkeep.CLEAN_UP, [])
    server.service.boxes[GAME.id] = GAME.box
    users = server.north, server.south, server.east, server.spectator
    seated = await server.begin(*users, game="cooper", state=state)
    names = [seat.name for seat in (await server.look()).table.seats]
    told = server.newest("seating order").text.partition("By a house rule")[2].partition("win ties")[0]
    assert [name in told for name in names] == [False, True, False, True]
    await seated.pop(1).resign()
    await server.play_on(*seated)
    final = server.newest("Thank you for playing").text
    assert f"{names[3]} wins the tie with {names[0]} by being second or fourth" in final
    assert f"{names[1]} wins the tie" not in final


async def test_fewer_players_are_told_nothing_of_ties(server):
    await server.begin(server.north, server.south, server.east, game="cooper")
    assert "win ties" not in server.newest("seating order").text
