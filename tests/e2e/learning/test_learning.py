"""A first game without the rulebook: /learn, its lessons, the player aid and the Rules button."""

import re
from collections import Counter
from random import Random

import pytest

from engines import GAMES
from tests.e2e.tapping import route, taps_on


def lessons_in(panel):
    return re.findall(r"💡 \*\*(.+?)\.\*\*", panel.text)


async def learning(server, game):
    await server.north.press(await server.north.slash("learn", game=game), "Begin")
    return await server.north.slash("play")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_each_kind_of_decision_is_explained_until_its_first_move(server, game):
    intro = await server.north.slash("learn", game=game.id)
    assert (intro.private, len(intro.pictures)) == (True, 1)
    assert len(intro.text) < 700
    panel = await server.north.press(intro, "Begin")
    table = (await server.look()).table
    assert (table.status, table.pace, table.rated, table.hints) == ("playing", 0, False, True)
    assert sorted(seat.computer or "" for seat in table.seats) == ["", "easy"]
    seat, rng, taught, way = table.seat_of(server.north.id), Random(0), set(), []
    for _ in range(45):
        session = await server.look()
        taught |= {(title, session.table.seats[seat].prompt) for title in lessons_in(panel)}
        taps = taps_on(panel)
        if "**Waiting for" in panel.text:
            await server.north.press(panel, "Refresh")
            continue
        way = way or route(game, session.state, seat, rng)
        step, way = (way[0], way[1:]) if way and way[0] in taps else (next(iter(taps)), [])
        await server.north.use(panel, *taps[step])
    times = Counter(title for title, _ in taught)
    assert len(times) >= 3
    assert set(times.values()) == {1}


async def test_a_lesson_outlasts_a_restart_and_a_look_at_a_menu_and_can_be_switched_off(server):
    panel = await learning(server, "gizmos")
    assert lessons_in(panel) == ["Your turn"]
    await server.restart()
    panel = await server.north.slash("play")
    assert lessons_in(panel) == ["Your turn"]
    await server.north.press(panel, "More…")
    await server.north.press(panel, "Stop explaining")
    assert not lessons_in(panel)


async def test_anyone_can_ask_for_lessons_at_any_table(server):
    first, _ = await server.begin(server.north, server.south)
    panel = await first.slash("play")
    assert not lessons_in(panel)
    await first.press(panel, "More…")
    await first.press(panel, "Explain each decision")
    assert lessons_in(panel) == ["Your turn"]


async def test_beside_a_running_game_the_lesson_gets_one_thread(server):
    await server.begin(server.south, server.east)
    intro = await server.north.slash("learn", game="cooper")
    panels = [await server.north.press(intro, "Begin") for _ in range(2)]
    (table,) = await server.service.tables_of(server.north.id)
    assert (table.game, table.parent_id) == ("cooper", server.channel.id)
    assert all(str(table.channel_id) in panel.text and lessons_in(panel) == ["An islet"] for panel in panels)


async def test_a_first_game_of_metazoo_is_a_short_one_and_its_aid_says_so(server):
    assert "first game: Mission Points to win 15." in (await server.north.slash("learn", game="metazoo")).text
    rules = await server.north.press(await learning(server, "metazoo"), "Rules")
    assert (await server.look()).options.target_mp == 15
    aid = await server.north.press(rules, "Player aid")
    assert aid.picture
    assert "15 Mission Points" in (await server.north.press(aid, "In words")).text


async def test_the_aid_and_its_words_take_turns_and_leave_the_panel_alone(server):
    panel = await learning(server, "gizmos")
    asked = panel.text
    aid = await server.north.press(await server.north.press(panel, "Rules"), "Player aid")
    assert (aid.private, len(aid.pictures)) == (True, 3)
    assert "Each works once a turn." in aid.text
    words = await server.north.press(aid, "In words")
    assert (words.id, words.pictures) == (aid.id, [])
    assert "Convert: when paying" in words.text
    assert len((await server.north.press(words, "In pictures")).pictures) == 3
    assert panel.text == asked


async def test_rules_leads_to_the_decision_and_then_to_the_cards_in_question(server):
    first, _ = await server.begin(server.north, server.south)
    panel = await first.slash("play")
    rules = await first.press(panel, "Rules")
    assert "### Your turn" in rules.text
    assert "GZ-10" in rules.text
    assert "Take any one marble" in (await first.press(rules, "More rules", "Pick")).text
    await first.press(panel, "Level I")
    drawn = (await server.look()).state.research.cards
    rules = await first.press(panel, "Rules")
    assert rules.private
    assert all(f"Gizmos {card}" in rules.text for card in drawn)


async def test_the_aid_follows_the_table_and_a_game_against_a_person_is_no_lesson(server):
    await server.begin(server.north, server.south, game="metazoo")
    panel = await server.north.slash("play")
    await server.north.press(await server.north.press(panel, "More…"), "Explain each decision")
    about = await server.north.press(await server.north.slash("learn", game="metazoo"), "How to play")
    panel = await server.north.press(await server.north.press(about, "Teach me"), "Begin")
    assert len(await server.service.tables_of(server.north.id)) == 2
    if "Refresh" in panel.labels:
        await server.north.press(panel, "Refresh")
    aid = await server.north.press(await server.north.press(panel, "Rules"), "Player aid")
    assert "15 Mission Points" in (await server.north.press(aid, "In words")).text


async def test_a_plain_game_against_an_easy_computer_is_no_lesson(server):
    await server.begin(server.north, computers=1, level="easy", pace="relaxed")
    panel = await server.north.press(await server.north.slash("learn", game="gizmos"), "Begin")
    assert (lessons_in(panel), len(await server.service.tables_of(server.north.id))) == (["Your turn"], 2)


@pytest.mark.parametrize("game", GAMES)
async def test_the_first_lesson_comes_last_on_the_screen_whoever_begins(server, game):
    seats = set()
    while len(seats) < 2:
        place = server.guild.create_text_channel("lesson")
        await server.env.settle()
        panel = await server.north.press(await server.north.slash("learn", place, game=game), "Begin")
        assert (server.last(place).id, bool(lessons_in(panel))) == (panel.id, True)
        seats.add((await server.look(place)).table.seat_of(server.north.id))
