"""/rules in a channel. tests/bot/search/ tests the search itself."""

import pytest


@pytest.mark.parametrize("ended", [False, True])
async def test_another_games_rules_are_in_reach(server, ended):
    await server.begin(server.north, server.south)
    if ended:
        await server.north.concede(server.south)
        assert (await server.look()).table.status != "playing"
    for query, heading in [
        ("CI-23", "**Paying** · Cooper Island CI-23"),
        ("Cooper feeding.", "**Feeding** · Cooper Island CI-54"),
        ("mulligan", "**Mulligan** · MetaZoo MZ-23"),
        ("how do I win", "**Score to win** · Gizmos GZ-52"),
    ]:
        assert (await server.north.slash("rules", query=query)).text.startswith(heading)
        value, label = next(iter((await server.north.suggestions("rules", "query", query)).items()))
        for sent in (value, label):
            assert (await server.north.slash("rules", query=sent)).text.startswith(heading)


@pytest.mark.parametrize(
    ("game", "query", "key"),
    [("cooper", "how do I get more workers", "CI-52"), ("circadians", "more dice", "CF-38")],
)
async def test_a_question_is_answered_with_three_rules_at_least(server, game, query, key):
    await server.begin(server.north, server.south, game=game)
    text = (await server.north.slash("rules", query=query)).text
    headings = [line for line in text.splitlines() if "** · " in line]
    assert len(headings) >= 3
    assert headings[0].endswith(key)


async def test_an_answer_from_another_game_says_so(server):
    await server.begin(server.north, server.south)
    far, near = [await server.north.slash("rules", query=each) for each in ("galaxy red die", "archive")]
    assert far.text.startswith("**Military dice (red)** · Roll for the Galaxy\n")
    assert far.text.endswith("This is from another game.")
    assert "another game" not in near.text
