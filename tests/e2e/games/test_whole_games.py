"""Every game from lobby to final score, by players who know only what Discord shows them."""

import json
import re
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from bot.cogs.play import messages
from bot.tables import Person
from bot.tables.lobby import options
from bot.tables.play.progress import events_of
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from engines import Move
from engines.core.strategy import computer
from render import Picture
from tests.e2e.tapping import route, taps_on
from tests.games import EVERY_GAME

pytestmark = pytest.mark.usefixtures("sixth_game")


def galaxy_secrets(state, past):
    """The sides of drawn tiles that never came to the top of anyone's stack, and were never built."""
    drawn, shown = set(), set()
    for empire in (player.empire for earlier in past.states for player in earlier.players):
        drawn.update(side for tile in empire.hand for side in (tile, state.parts.reverse[tile]))
        shown.update(empire.tableau, *(stack[:1] for stack in empire.stacks))
    return {state.parts.squares[side].name for side in drawn - shown}


def metazoo_secrets(state, past):
    """The cards left in a hand or deck of which the rules never revealed a copy."""
    held = {card for pile in (*state.decks, *(each.hand for each in state.secrets)) for card in pile}
    return {state.table.parts.cards[card].name for card in held if f'"{card}"' not in past.revealed}


# What, at the end of a game, a spectator must never have been shown.
NEVER_SHOWN = {
    "bids": lambda state, _: {f"limit is {limit}" for limit in state.limits},
    "gizmos": lambda state, _: {str(card) for pile in (state.out, *state.decks.values()) for card in pile},
    "galaxy": galaxy_secrets,
    "metazoo": metazoo_secrets,
    "cooper": lambda state, _: {
        state.table.parts.cards[card].name for deck in state.decks.values() for card in deck
    },
    "circadians": lambda state, _: {
        state.board.parts.items[item].name
        for hidden in (state.discards, *(s.hand for s in state.screens))
        for item in hidden
    },
}


def mentioned(secrets, payloads):
    parts = [[payload.get(key) for key in ("content", "components")] for payload in payloads]
    parts += [[each["description"] for each in payload.get("attachments", [])] for payload in payloads]
    text = re.sub(r"All \d+ cards", "", json.dumps(parts))
    text = re.sub(r'"(id|size|width|height)": \d+', "", text)
    return {secret for secret in secrets if re.search(rf"\b{re.escape(secret)}\b", text)}


def replayed(session, entries):
    state = session.game.setup(len(session.table.seats), int(session.table.seed, 16), session.options)
    for entry in (entry for entry in entries if entry.move and not entry.undone):
        session.game.apply(state, entry.seat, Move.parse(entry.move))
        yield state


async def check_the_end(server, game):
    session = await server.look()
    result, final = game.result(session.state), server.history()[-1]
    assert session.table.status == "finished"
    assert f"🏆 {seat_titles(session.table)[result.ranks.index(1)]}" in final.text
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
    async with server.service.database.transaction() as store:
        entries = await store.log.between(session.table.id, 0, session.table.entries)
    events = (event for entry in entries for event in events_of(entry))
    revealed = json.dumps([event.data for event in events if event.visible_to(None)])
    secrets = NEVER_SHOWN[game.id](
        session.state, SimpleNamespace(revealed=revealed, states=replayed(session, entries))
    )
    assert not mentioned(secrets, public + sent[mark:])
    assert mentioned(secrets, sent), "nobody saw a secret, so this proves nothing"


async def check_the_board_is_blind(server, game):
    """The channel's picture is the one that any other deal of the hidden things would give."""
    session = await server.look()
    blind = Viewpoint.of_snapshot(session, game.dump(game.redeal(session.state, None, 1)))
    blind = replace(blind, waiting=session.table.waiting)
    boards = [message for message in server.history() if message.picture]
    async with server.service.database.transaction() as store:
        chapter = await store.log.between(session.table.id, session.table.chapter, session.table.entries)
        _, earlier = await store.log.checkpoint_before(session.table.id, session.table.chapter or 1)
    before = game.view(game.redeal(game.load(earlier), None, 2), None) if session.table.chapter else None
    page = messages.board(blind, chapter, before, controls=False)
    assert boards[-1].pictures == [block.png for block in page.blocks if isinstance(block, Picture)]


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
async def test_by_controls_alone(server, game):
    users, rng = {user.id: user for user in (server.north, server.south)}, Random(1)
    await server.north.slash("game new", game=game.id, computers=1)
    lobby = server.history()[-1]
    if game.id == "metazoo":  # a long game can empty both hands, and leave no secret to look for
        host = Person(server.north.id, "North")
        await server.service.apply((await server.look()).table.id, options.set_option, host, "target_mp", 15)
    await server.south.press(lobby, "Join")
    if game.players[-1] != 3:  # or it is full, and has started by itself
        await server.north.press(lobby, "Start")
    while (table := (await server.look()).table).status == "playing":
        seat = rng.choice(table.waiting)
        user = users[table.seats[seat].user_id]
        panel = user.dms[-1] if game.info.played_by_dm else await user.press(server.history()[-1], "Play")
        way = []
        while seat in (session := await server.look()).table.waiting and "**Waiting for" not in panel.text:
            # Mostly with purpose, which keeps the game short; now and then any control at all.
            taps = taps_on(panel)
            way = way or (route(game, session.state, seat, rng) if rng.random() < 0.9 else [])
            step, way = (way[0], way[1:]) if way and way[0] in taps else (rng.choice(list(taps)), [])
            assert (await user.use(panel, *taps[step])).id == panel.id
            assert "⚠️" not in panel.text
            if rng.random() < 0.1 and (await server.look()).table.waiting:
                await check_the_board_is_blind(server, game)
    await check_the_end(server, game)


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
async def test_by_slash_commands_alone_with_dms_closed(server, game):
    server.north.close_dms()
    server.south.close_dms()
    await server.south.press(await server.south.slash("settings"), "Panels", "Panels: in words")
    users, rng = await server.begin(server.north, server.south, game=game.id), Random(2)
    verbs = {verb.name: verb for verb in game.words.verbs}
    while (session := await server.look()).table.status == "playing":
        seat = session.table.waiting[0]
        move = computer.choose(game, session.state, seat, "normal" if rng.random() < 0.9 else "random", rng)
        name, _, rest = str(move).partition(" ")
        if rng.random() < 0.3:
            label = (await users[seat].suggestions("move", "move", str(move)))[str(move)]
            reply = await users[seat].slash("move", move=label)
        else:
            reply = await users[seat].slash(
                f"{game.id} {name}", **({verbs[name].argument: rest} if rest else {})
            )
        assert reply.private
        assert (await server.look()).table.entries > session.table.entries
    assert not server.north.dms
    await check_the_end(server, game)
