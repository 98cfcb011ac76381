"""Erasing a user."""

from tests.e2e.games.test_metazoo import LIST


async def test_erasure_leaves_no_trace_and_the_others_game_playable(server):
    gone = server.member("Zebedee")
    await server.begin(gone, server.south)
    await gone.concede(server.south)
    await gone.slash("deck import", file=("deck.txt", LIST.encode()))
    await gone.slash("settings", time_zone="Asia/Tokyo")
    await gone.slash("game new", other := server.guild.create_text_channel("other"), game="gizmos")
    await server.begin(gone, server.south, server.east)
    await gone.slash("notes", add="a private thought")
    await gone.slash("away", length="1 day")
    shown = await gone.slash("privacy")
    assert all(each in shown.picture.decode() for each in ("Zebedee", "Tokyo", "private thought", "Updraft"))
    assert "can read its database" in (await gone.press(await gone.slash("privacy"), "Privacy policy")).text
    await gone.press(await gone.press(shown, "Erase"), "Erase")
    assert "nothing about you" in (await gone.slash("privacy")).text
    stored = b"".join(path.read_bytes() for path in server.path.parent.glob("games.db*"))
    traces = [b"Zebedee", b"Tokyo", b"private thought", b"Updraft", b"%d" % gone.id, gone.id.to_bytes(8)]
    assert [trace for trace in traces if trace in stored] == []
    assert server.south.id.to_bytes(8) in stored
    assert "closed" in server.history(other)[-1].text
    await server.south.slash("game replace", to="volunteer")
    assert "another seat's" in (await gone.press(server.history()[-1], "Take the seat")).text
    await server.play_on(server.south, server.east)
    assert (await server.look()).table.status == "finished"
    assert "Former player" in server.history()[-1].text


async def test_a_rematch_seats_a_computer_for_someone_who_has_been_erased(server):
    await server.begin(server.north, server.south)
    await server.north.concede(server.south)
    final = server.history()[-1]
    await server.south.press(await server.south.press(await server.south.slash("privacy"), "Erase"), "Erase")
    await server.north.press(final, "Rematch")
    await server.north.press(server.history()[-1], "Start")
    assert server.history()[-1].pings == [server.north.id]
    assert {seat.computer for seat in (await server.look()).table.seats} == {None, "normal"}
