from tests.engines.circadians.positions import corrected


async def test_new_tables_use_corrected_data_and_running_ones_keep_theirs(server):
    async def water(where):
        await server.north.slash("play", where)
        return (await server.look(where)).state.board.bases[0].stock[0]

    old, new = server.channel, server.thread()
    await server.begin(server.north, game="circadians")
    server.corrected = {"circadians": corrected("figures.json", None, start_stock={"water": 40})}
    await server.restart()
    await server.north.slash("game new", new, game="circadians")
    assert "have been changed" in server.history(new)[-1].text
    await server.north.slash("game start", new)
    assert (await water(old), await water(new)) == (15, 40)
    server.corrected = {"circadians": corrected("items.json", "I01", vp=77)}
    await server.restart()
    assert (await water(old), await water(new)) == (15, 40)
    assert "4 points" in (await server.north.slash("rules", new, query="Ice Core")).text
    assert "77 points" in (await server.spectator.slash("rules", server.thread(), query="Ice Core")).text
