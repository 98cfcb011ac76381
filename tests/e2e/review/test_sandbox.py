"""/sandbox."""

from random import Random

import pytest

from engines import GAMES
from tests.engines.gizmos.positions import position


async def tap_about(user, page, taps):
    """Random choices, taken back when the turn is over. Returns each page as it was shown."""
    rng, pages = Random(0), [(page.text, page.labels, page.pictures)]
    for _tap in range(taps):
        choices = [each for each in page.controls if each["custom_id"].split(":")[1] in ("try", "tries")]
        choices = choices or [page.control("Take back")]
        control = rng.choice(choices)
        values = rng.sample(
            [each["value"] for each in control.get("options", [])], control.get("min_values", 0)
        )
        page = await user.use(page, control["custom_id"], *values)
        pages.append((page.text, page.labels, page.pictures))
    return pages


@pytest.mark.parametrize("game", GAMES)
async def test_it_touches_nothing_and_is_the_same_whatever_is_hidden(server, game):
    users = await server.begin(server.north, server.south, game=game)
    await server.play_on(*users, sittings=9)
    session, posted = await server.look(), len(server.events)
    seat = session.table.waiting[0]
    pages = await tap_about(users[seat], await users[seat].slash("sandbox"), 14)
    assert len({text for text, _labels, _pictures in pages}) > 2
    assert all(text.startswith("### 🧪 Sandbox") and "Nothing here is played" in text for text, *_ in pages)
    assert ((await server.look()).table, len(server.events)) == (session.table, posted)

    server.service.sandboxes.clear()
    async with server.service.change(session.table.id) as changed:
        changed.table.snapshot = session.game.dump(session.game.redeal(session.state, seat, 77))
        changed.table.seed, changed.table.entries = "77", changed.table.entries + 3
    assert await tap_about(users[seat], await users[seat].slash("sandbox"), 14) == pages


async def test_any_move_can_be_taken_back_and_starting_again_deals_anew(server):
    first, _ = await server.begin(server.north, server.south, state=position())
    start = (await first.slash("sandbox")).pictures
    page = await first.slash("sandbox", moves="research 1")
    drawn = page.pictures
    assert ("made up" in page.text, drawn != start) == (True, True)
    assert (await first.press(page, "Take back")).pictures == start
    page = await first.slash("sandbox", moves="research 1")
    assert page.pictures == drawn
    await first.press(page, "Start again")
    assert (await first.slash("sandbox", moves="research 1")).pictures != drawn


async def test_it_stops_at_the_end_of_the_turn_and_tells_how_to_play_the_line(server):
    first, _ = await server.begin(server.north, server.south, state=position())
    page = await first.slash("sandbox", moves="pick red")
    assert ("Your turn would end here" in page.text, "`/move pick red`" in page.text) == (True, True)
    page = await first.slash("sandbox", moves="pick blue")
    assert ("turn is over" in page.text, "Take back" in page.labels) == (True, True)
    assert "⚠️" not in (await first.slash("sandbox", moves="undo")).text
    assert "⚠️" in (await first.slash("sandbox", moves="build 999")).text
    assert "pick red" in await first.suggestions("sandbox", "moves", "pick")


async def test_it_says_why_the_line_to_play_stops_short(server):
    first, _ = await server.begin(server.north, server.south, state=position())
    page = await first.slash("sandbox", moves="research 1")
    assert ("`/move research 1`" in page.text, "left out" in page.text) == (True, False)
    page = await first.slash("sandbox", moves="take none")
    assert ("`/move research 1`" in page.text, "left out" in page.text) == (True, True)


async def test_a_line_tried_while_waiting_becomes_a_plan_as_far_as_it_can_be_foreseen(server):
    first, second = await server.begin(server.north, server.south, state=position())
    await second.slash("sandbox", moves="research 1")
    plan = await second.press(await second.slash("sandbox", moves="take none"), "Make it my plan")
    assert "**Planned:** Research" in plan.text
    await first.slash("move", move="pick red")
    table = (await server.look()).table
    async with server.service.database.read() as store:
        log = await store.log.between(table.id, 1, table.entries)
    assert [entry.move for entry in log if entry.kind == "planned"] == ["research 1"]


async def test_an_old_control_changes_nothing_even_after_a_restart(server):
    first, _ = await server.begin(server.north, server.south, state=position())
    page = await first.slash("sandbox", moves="research 1")
    shown, back = page.frozen(), page.control("Take back")["custom_id"]
    await first.slash("sandbox", moves="take none")
    assert "Your turn would end here" in (await first.use(page, back)).text
    assert "out of date" in page.text
    page.stored.components = shown
    await server.restart()
    assert "out of date" in (await first.use(page, back)).text


async def test_it_says_when_the_table_has_moved_on_and_a_command_copies_it_anew(server):
    first, second = await server.begin(server.north, server.south, state=position())
    page = await second.slash("sandbox", moves="research 1")
    await first.slash("move", move="pick red")
    assert "has moved on" in (await second.press(page, "Take back")).text
    assert "has moved on" not in (await second.slash("sandbox")).text


async def test_it_is_only_for_players_with_a_turn_to_try(server):
    first, _ = await server.begin(server.north, server.south, game="galaxy")
    assert "no seat" in (await server.spectator.slash("sandbox")).text
    await server.play_on(first, sittings=1)
    assert "nothing to try" in (await first.slash("sandbox")).text


async def test_it_explains_no_mark_since_it_shows_none(server):
    await server.begin(server.north, server.south, game="circadians")
    assert "holds only if you choose last" in (await server.north.slash("play")).text
    assert "holds only" not in (await server.north.slash("sandbox")).text


async def test_after_a_game_it_points_to_playing_on(server):
    await server.begin(server.north, server.south)
    await server.north.concede(server.south)
    assert "press Play on from here" in (await server.north.slash("sandbox")).text
