from random import Random
from unittest.mock import Mock

from engines.core.strategy import computer
from render.circadians import symbols
from render.common import charts
from tests.engines.circadians.positions import GAME, acting, assigning, finish_round, give


async def begin(server, state):
    return await server.begin(server.north, server.south, game="circadians", state=state)


async def test_the_draft_and_each_roll_come_by_dm_as_the_only_push(server):
    users = await server.begin(server.north, server.south, game="circadians")
    for pick in range(3):
        for seat, user in enumerate(users):
            screen, panel = (await server.look()).state.screens[seat], user.dms[-1]
            cards = [*screen.candidates[:1] * (not pick), screen.pack[0]]
            for card in cards:
                await user.press(panel, GAME.parts().cards[card].name)
    assert (len(server.pushes(users[0])), len(users[0].dms)) == (4, 1)
    assert all("Tap a die for garage 1" in user.dms[-1].text for user in users)
    assert not any(message.pings for message in server.history())


async def test_a_confirmed_plan_can_be_changed_until_the_last_player_confirms(server):
    first, second = await begin(server, assigning(2, 3, 6))
    panel = await first.slash("play")
    await first.press(panel, "6")
    await first.press(panel, "All ways to farm", "10 water")
    await first.press(panel, "Confirm")
    roll = (await server.look()).state.screens[1].roll
    await second.slash("circadians garage", dice=" ".join(map(str, roll)))
    await first.press(panel, "Undo all")
    state = (await server.look()).state
    assert (GAME.waiting(state), state.screens[0].roll, state.screens[1].garages) == ((0, 1), (2, 3, 6), roll)
    await first.slash("move", move="garage 2 3 6; confirm")
    await second.slash("circadians confirm")
    assert "a 2, a 3 and a 6 in garages" in server.history()[-1].text
    assert "stands" in (await first.slash("undo")).text


async def test_the_last_launch_sends_everyone_their_next_roll(server):
    first, second = await begin(server, give(acting(1), 1, garages=()))
    await first.slash("circadians send", place="headquarters water")
    assert all("Tap a die" in user.dms[-1].text for user in (first, second))
    assert [user.dms[-1].silent for user in (first, second)] == [True, False]


async def test_cards_drawn_by_a_turns_last_move_come_by_dm(server):
    first, _ = await begin(server, acting(1))
    sent = {dm.id for dm in first.dms}
    await first.slash("circadians send", place="hq cards")
    item = GAME.parts().items[(await server.look()).state.screens[0].hand[0]]
    assert (first.dms[-1].id in sent, first.dms[-1].silent) == (False, True)
    assert item.name in first.dms[-1].text
    assert not any(item.name in message.text for message in server.history())


async def test_the_hand_limit_is_one_select_of_exactly_the_excess(server):
    state = acting(1, hand=" ".join(f"i{n:02}" for n in range(1, 11)))
    finish_round(state)
    first, _ = await begin(server, state)
    panel = await first.slash("play")
    select = panel.control("Discard 2")
    assert (select["min_values"], select["max_values"]) == (2, 2)
    await first.use(panel, select["custom_id"], *(option["value"] for option in select["options"][:2]))
    assert (await server.look()).state.discards == ("i01", "i02")


async def test_one_seat_plays_the_rival_at_the_level_chosen_in_the_lobby(server, monkeypatch):
    monkeypatch.setattr(charts, "chart", chart := Mock(wraps=charts.chart))
    user, rng = server.north, Random(1)
    await user.slash("game new", game="circadians")
    lobby = server.history()[-1]
    assert "house designs" in lobby.text
    assert "Start now to play solo" in lobby.text
    await user.press(await user.press(lobby, "Options"), "Rival (solo only)", "Expert")
    await user.press(lobby, "Start")
    while (session := await server.look()).table.status == "playing":
        await user.slash("move", move=str(computer.choose(GAME, session.state, 0, "random", rng)))
    assert session.state.board.rival_board.name == "Expert"
    assert "🏆 The Rival wins" in server.history()[-1].text
    assert "2. North" in server.history()[-1].text
    assert chart.call_args.args[-1] == (symbols.EMBLEMS[0], symbols.RIVAL_EMBLEM)
    assert server.history()[-2].picture


async def test_every_place_and_the_rival_can_be_looked_at_by_name(server):
    user = server.north
    await user.slash("game new", game="circadians")
    await user.press(server.history()[-1], "Start")
    for typed, (area, told) in {
        "market": ("Other locations", "Market: "),
        "Academy.": ("Other locations", "Academy: "),
        "control": ("Other locations", "Control Room: "),
        "the mining camp": ("Other locations", "Mining Camp: "),
        "hq": ("Other locations", "Headquarters: "),
        "Other locations": ("Other locations", "Market: "),
        "foundry": ("Foundry and Laboratory", "Foundry: "),
        "lab": ("Foundry and Laboratory", "Laboratory: "),
        "depository": ("Depository", "Row A"),
        "clans": ("Negotiation board", "Green track"),
        "negotiation": ("Negotiation board", "Green track"),
        "map": ("Planet", "The centre"),
        "rival": ("The Rival", "Level: Normal"),
    }.items():
        shown = await user.slash("board", area=typed)
        assert shown.picture
        assert [each["label"] for each in shown.control("Zoom")["options"] if each.get("default")] == [area]
        assert told in (await user.slash("board", area=typed, text=True)).text


async def test_a_table_of_several_has_no_rival_to_look_at(server):
    first, _ = await begin(server, acting(1))
    assert "There is no area" in (await first.slash("board", area="rival")).text
