"""/stats: head-to-head records and the rating chart."""

from db import Holder


async def beats(server, winner, loser, game="gizmos"):
    await server.begin(loser, winner, game=game)
    await loser.concede(winner, after=6)


def alt(message):
    return "".join(each["description"] for each in message.stored.attachments)


async def test_records_are_the_readers_own_and_the_chart_ends_at_the_present_rating(server):
    north, south, east = server.north, server.south, server.east
    for winner, loser in (south, north), (south, north), (north, south), (south, east):
        await beats(server, winner, loser)
    own = await south.slash("stats")
    assert own.text.splitlines()[-2:] == [
        "- Against North: 2 ahead, 0 level, 1 behind",
        "- Against East: 1 ahead, 0 level, 0 behind",
    ]
    assert f"{(await server.ratings())[south.id]} after 4 rated games" in alt(own)
    assert own.labels == ["Share"]
    other = await north.slash("stats", player=south.actor)
    assert "**North against South:** 1 ahead, 0 level, 2 behind." in other.text
    assert ("East" in other.text, "rating of South" in alt(other)) == (False, True)
    assert "against" not in (await server.spectator.slash("stats", player=south.actor)).text.lower()
    await north.press(other, "Share")
    assert "North against South" in server.newest("Shared by North").text


async def test_the_select_narrows_the_records_and_the_chart_to_one_game(server):
    await beats(server, server.south, server.north)
    await beats(server, server.south, server.north)
    await server.begin(server.north, server.south, game="galaxy", computers=1)
    await server.south.concede(server.north)
    shown = await server.north.slash("stats", player=server.south.actor)
    assert ("1 ahead, 0 level, 2 behind" in shown.text, "in Gizmos" in alt(shown)) == (True, True)
    shown = await server.north.press(shown, "Another game", "Roll")
    assert "North against South:** 1 ahead, 0 level, 0 behind" in shown.text
    assert ("Gizmos" in shown.text, shown.pictures) == (False, [])
    shown = await server.north.press(shown, "Another game", "All")
    assert ("Gizmos" in shown.text, len(shown.pictures)) == (True, 1)


async def test_many_opponents_with_the_longest_names_fit_and_text_form_tells_the_chart(server):
    await beats(server, server.south, server.north)
    table = (await server.look()).table
    async with server.service.write() as store:
        await store.holders.save(*(Holder(table.id, 1 + at, 3, "*" * 32, rank=2) for at in range(30)))
        profile = await store.users.profile(server.south.id)
        await store.users.set_profile(server.south.id, profile._replace(text_form=True))
    shown = await server.south.slash("stats")
    assert ("And 23 more opponents" in shown.text, r"\*" * 32 in shown.text) == (True, True)
    assert ("after 1 rated game" in shown.text, shown.pictures) == (True, [])
