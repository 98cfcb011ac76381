"""Answering an offer, or failing to."""

from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from engines import GAMES
from engines.metazoo.deck_lists import lists

PARTS = GAMES["metazoo"].parts()
UPDRAFT = lists.export(PARTS, PARTS.decks["skyborne"]).replace("Skyborne", "Updraft").replace("\n", ";")


async def test_whoever_declines_leaves_and_the_other_keeps_their_place(server, queue, pair):
    north, south = pair
    await queue.join(north, south, players=2)
    await server.skip(MINUTE)
    await queue.join(server.east, players=3)
    await south.press(queue.offer(south), "Decline")
    assert ["You have declined" in each.text for each in south.dms] == [True]
    assert len(server.pushes(south)) == 1
    assert "You keep your place" in server.heard(north)[-1]
    assert not queue.offer(north)
    assert await queue.waiting() == [north.id, server.east.id]


async def test_whoever_does_not_answer_leaves_and_the_rest_are_matched_again(server, queue, pair):
    await queue.join(*pair, server.east, players=3)
    await queue.confirm(*pair)
    await server.skip(12 * HOUR)
    assert "did not confirm" in server.heard(server.east)[-1]
    assert not await queue.tables()
    await queue.join(server.spectator)
    await queue.confirm(*pair, server.spectator)
    assert len(await queue.tables()) == 1


async def test_stale_repeated_and_other_peoples_taps_change_nothing(server, queue, pair):
    north, south = pair
    await queue.set_profile(north, notices="mention")
    await queue.join(north, south)
    first, again, late = [await north.slash("queue status") for _ in range(3)]
    assert "for other people" in (await server.east.press(queue.offer(north), "Decline")).text
    assert "You have confirmed" in (await north.press(first, "Confirm")).text
    assert "already confirmed" in (await north.press(again, "Confirm")).text
    await queue.confirm(south)
    assert "already opened" in (await north.press(late, "Decline")).text
    await server.skip(DAY)
    assert "That match is over" in (await north.press(late, "Confirm")).text
    assert len(await queue.tables()) == 1


async def test_a_tap_on_an_offer_that_is_off_says_how_things_stand(server, queue, pair):
    north, south = pair
    await queue.join(north, south)
    own, other = await north.slash("queue status"), await south.slash("queue status")
    await south.slash("queue leave")
    assert "still in the queue" in (await north.press(own, "Confirm")).text
    assert "not in the queue" in (await south.press(other, "Confirm")).text
    await queue.join(server.east)
    assert "newer match" in (await north.press(own, "Decline")).text
    assert await queue.waiting() == [north.id, server.east.id]


async def test_with_closed_dms_the_offer_is_a_mention(server, queue, pair):
    north, south = pair
    north.close_dms()
    await queue.join(north, south)
    await queue.confirm(south)
    (message,) = server.history()
    assert "Confirmed: South" in message.text
    assert len(server.pushes(north)) == 1
    await queue.confirm(north)
    assert "has started" in message.text


async def test_an_offer_waits_for_the_end_of_quiet_hours(server, queue, pair):
    north, south = pair
    await queue.set_profile(north, quiet_from=9, quiet_until=18)  # it is 8:00
    await queue.join(north)
    await server.skip(2 * HOUR)
    await queue.join(south)
    await queue.confirm(south)
    await server.skip(8 * HOUR - 1)
    assert not server.pushes(north)
    await server.skip(12 * HOUR)
    await queue.confirm(north)
    assert len(await queue.tables()) == 1


async def test_someone_who_joins_in_their_quiet_hours_is_awake(server, queue, pair):
    await queue.set_profile(server.south, quiet_from=7, quiet_until=16)
    await queue.join(*pair)
    assert queue.offer(server.south)
    await server.skip(HOUR)
    await server.north.press(queue.offer(server.north), "Decline")
    assert "You keep your place" in server.south.dms[0].text
    assert len(server.pushes(server.south)) == 1


async def test_a_sleeper_hears_nothing_of_an_offer_that_came_and_went(server, queue, pair):
    north, south = pair
    await queue.set_profile(north, quiet_from=9, quiet_until=18)
    await queue.join(north)
    await server.skip(2 * HOUR)
    await queue.join(south)
    await south.press(queue.offer(south), "Decline")
    await server.skip(DAY)
    assert not north.dms
    assert await queue.waiting() == [north.id]


async def test_decks_are_played_as_saved_and_stay_private(server, queue, pair):
    north, south = pair
    await north.slash("deck import", text=UPDRAFT)
    shown = await queue.join(north, game="metazoo")
    assert "ready-made deck at random" in shown.text
    assert "You will play **Updraft**" in (await north.press(shown, "Your saved decks", "Updraft")).text
    await north.slash("deck rename", deck="Updraft", to="Updraft 2")
    await queue.join(south, game="metazoo")
    picker = await south.press(queue.offer(south), "Choose deck")
    assert picker.private
    await south.press(picker, "Ready-made decks", "Skyborne")
    await queue.confirm(north, south)

    (thread,) = queue.threads()
    brought = {seat.user_id: seat.brought for seat in (await server.look(thread)).table.seats}
    assert "Updraft 2" in brought[north.id]
    assert brought[south.id] == "skyborne"
    assert not any(
        "Updraft" in each.text for each in [*south.dms, *server.history(), *server.history(thread)]
    )
    assert "no longer in the queue" in (await south.press(picker, "Ready-made decks", "One at random")).text


async def test_a_deleted_deck_gives_way_to_a_ready_made_one(server, queue, pair):
    north = server.north
    await north.slash("deck import", text=UPDRAFT)
    await north.press(await queue.join(north, game="metazoo"), "Your saved decks", "Updraft")
    await north.slash("deck delete", deck="Updraft")
    assert "cannot be played" in (await north.press(await north.slash("queue status"), "Choose deck")).text
    await queue.join(server.south, game="metazoo")
    await queue.confirm(*pair)
    assert [seat.brought for seat in (await server.look(queue.threads()[0])).table.seats] == [None, None]


async def test_flexible_people_who_have_confirmed_play_without_those_who_do_not(server):
    users = server.north, server.south, server.east, server.spectator
    for user in users:
        await user.slash("queue join", game="gizmos")
    for user in users[:2]:
        await user.press(user.dms[-1], "Confirm")
    await server.east.press(server.east.dms[-1], "Decline")
    assert "with 3 players" in server.north.dms[-1].text
    await server.skip(12 * 3600)
    (table,) = await server.service.tables_of(server.north.id)
    assert {seat.user_id for seat in table.seats} == {server.north.id, server.south.id}
    assert "did not confirm" in server.spectator.dms[-1].text
    assert "You have declined" in server.east.dms[-1].text
    assert sum("match" in text for text in server.heard(server.north)) == 1
