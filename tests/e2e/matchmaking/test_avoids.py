"""Never being matched with someone, who must not find out."""

import pytest

from bot.competitions.matchmaking.avoids import MOST_AVOIDS
from bot.tables.clocks.pace import DAY


@pytest.mark.parametrize("order", [1, -1])
async def test_it_holds_both_ways_until_it_is_removed(server, queue, pair, order):
    north, south = pair
    shown = await north.slash("queue avoid", player=south.actor)
    assert shown.private
    await queue.join(*pair[::order])
    await server.skip(DAY)
    assert not north.dms + south.dms + server.history()
    await north.press(await north.slash("queue avoid"), "Remove")
    assert queue.offer(south)


async def test_the_other_sees_the_same_with_it_as_without(server, queue, pair):
    north, south = pair
    await queue.join(north, players=3)
    await queue.join(south, players=2)
    views = []
    for _time in range(2):
        pages = [await south.slash(name) for name in ("queue status", "queue avoid", "privacy")]
        views.append([(page.text, page.picture) for page in pages])
        await north.pick(await north.slash("queue avoid"), "Add someone", south.actor)
    assert views[0] == views[1]
    assert f"<@{south.id}>" in (await north.slash("queue avoid")).text


async def test_during_an_offer_it_looks_like_declining(server, queue, pair):
    north, south = pair
    await queue.join(north, south)
    await north.press(queue.offer(north), "Decline")
    await queue.join(north)
    assert "you have left the queue" in (await north.slash("queue avoid", player=south.actor)).text
    assert server.heard(south)[1] == server.heard(south)[3]
    assert await queue.waiting() == [south.id]


async def test_it_outlasts_the_others_erasure(server, queue, pair):
    north, south = pair
    await north.slash("queue avoid", player=south.actor)
    await south.slash("queue watch", game="gizmos")
    await south.erase()
    assert "has been erased" in (await north.slash("queue avoid")).text
    await queue.join(north, south)
    await server.skip(DAY)
    assert not north.dms


async def test_a_full_list_has_pages_and_takes_no_more(server, pair):
    north, south = pair
    assert "That is you" in (await north.slash("queue avoid", player=north.actor)).text
    async with server.service.write() as store:
        for other_id in range(MOST_AVOIDS):
            await store.matchmaking.avoid(north.id, 10**18 + other_id)
    assert "30 people, which is the most" in (await north.slash("queue avoid", player=south.actor)).text
    shown, seen = await north.slash("queue avoid"), set()
    for _page in range(3):
        seen |= {line for line in shown.text.splitlines() if line.startswith("<@")}
        shown = await north.press(shown, "Page")
    assert len(seen) == MOST_AVOIDS
