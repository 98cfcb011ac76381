"""Every game from lobby to final score, by players who know only what Discord shows them."""

import json
import re
from random import Random

import pytest

from bot.tables import sight
from bot.ui import pictures
from engines import GAMES
from engines.core import computer

# What, at the end of a game, a spectator must never have been shown.
NEVER_SHOWN = {
    "gizmos": lambda state: {str(card) for pile in (state.out, *state.decks.values()) for card in pile},
}


def words_in(payloads):
    parts = [[payload.get(key) for key in ("content", "components")] for payload in payloads]
    parts += [[each["description"] for each in payload.get("attachments", [])] for payload in payloads]
    text = re.sub(r"All \d+ cards", "", json.dumps(parts))
    return set(re.findall(r"\w+", re.sub(r'"(id|size|width|height)": \d+', "", text)))


async def check_the_end(server, game):
    visit = await server.look()
    result, final = game.result(visit.state), server.history()[-1]
    assert visit.table.status == "finished"
    assert f"🏆 {visit.table.names[result.ranks.index(1)]}" in final.text
    assert final.picture
    assert "Rematch" in final.labels

    mark = len(server.env.http_requests)
    page = await server.spectator.slash("log")
    while "Earlier" in page.labels:
        page = await server.spectator.press(page, "Earlier")
    for command in "board", "game status":
        await server.spectator.slash(command)
    public = [each for each in server.events if each["channel_id"] == str(server.channel.id)]
    sent = [each.json if isinstance(each.json, dict) else {} for each in server.env.http_requests]
    secrets = NEVER_SHOWN[game.id](visit.state)
    assert not secrets & words_in(public + sent[mark:])
    assert secrets & words_in(sent), "nobody saw a secret, so this proves nothing"


async def check_the_board_is_blind(server, game):
    """The channel's picture is the one that any other deal of the hidden things would give."""
    visit = await server.look()
    blind = sight.of_snapshot(visit, game.dump(game.redeal(visit.state, None, 1)))
    boards = [message for message in server.history() if message.picture]
    assert boards[-1].picture == (await pictures.board(blind)).png


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_by_controls_alone(server, game):
    users, rng = {user.id: user for user in (server.north, server.south)}, Random(1)
    await server.north.slash("game new", game=game.id, computers=1)
    lobby = server.history()[-1]
    await server.south.press(lobby, "Join")
    await server.north.press(lobby, "Start")
    while (table := (await server.look()).table).status == "playing":
        user = users[table.seats[table.waiting[0]].user_id]
        panel = await user.press(server.history()[-1], "Play")
        assert len(panel.controls) > 3, panel.text
        while taps := [
            each for each in panel.controls if each["custom_id"].split(":")[1] in ("do", "list", "undo")
        ]:
            tap = rng.choice(taps)
            value = rng.choice(tap["options"])["value"] if "options" in tap else None
            assert (await user.use(panel, tap["custom_id"], value)).id == panel.id
            assert "⚠️" not in panel.text
            if rng.random() < 0.1 and (await server.look()).table.waiting:
                await check_the_board_is_blind(server, game)
    await check_the_end(server, game)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_by_slash_commands_alone_with_dms_closed(server, game):
    server.north.close_dms()
    server.south.close_dms()
    users, rng = await server.begin(server.north, server.south, game=game.id), Random(2)
    verbs = {verb.name: verb for verb in game.verbs}
    while (visit := await server.look()).table.status == "playing":
        seat = visit.table.waiting[0]
        move = computer.choose(game, visit.state, seat, "easy", rng)
        name, _, rest = str(move).partition(" ")
        if rng.random() < 0.3:
            assert str(move) in await users[seat].suggestions("move", "move", str(move))
            reply = await users[seat].slash("move", move=str(move))
        else:
            reply = await users[seat].slash(
                f"{game.id} {name}", **({verbs[name].argument: rest} if rest else {})
            )
        assert reply.private
        assert (await server.look()).table.entries > visit.table.entries
    assert not server.north.dms
    await check_the_end(server, game)
