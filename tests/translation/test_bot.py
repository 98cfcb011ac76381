"""The bot in a made-up language: no unmarked word reaches a message, a control or a picture."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.demo.browser import with_locales
from bot.tables.clocks.pace import DAY
from bot.ui.actions import Action
from engines.core.i18n import LANGUAGES, speaking
from engines.core.strategy import computer
from tests.e2e.server import Server, on_encoding, seeded_deals
from tests.games import EVERY_GAME, PASS
from tests.translation import pseudo
from tests.translation.test_games import NAMES, faults_in

pytestmark = pytest.mark.usefixtures("sixth_game")

SHOWN = ("content", "label", "placeholder", "description", "title")
# They change nothing that the rest of a test relies on.
LOOKS = {
    *(Action.PLAY, Action.MORE, Action.HINT, Action.PLAN, Action.NOTES, Action.DECISION_RULES),
    *(
        Action.BOARD,
        Action.ZOOM,
        Action.PLAYERS,
        Action.CARDS_PAGE,
        Action.TEXT_BOARD_PAGE,
        Action.LOG,
        Action.HISTORY,
    ),
    *(Action.ABOUT_GAME, Action.HELP_TOPIC, Action.PLAYER_AID, Action.OPTIONS, Action.DECK_LIST),
    *(
        Action.SETTINGS,
        Action.AUTO_CHOICES,
        Action.MY_GAMES,
        Action.PRIVACY_POLICY,
        Action.LEADERBOARD,
        Action.EXPORT,
    ),
}


def shown_in(payload):
    if isinstance(payload, dict):
        yield from (payload[key] for key in SHOWN if isinstance(payload.get(key), str))
        payload = list(payload.values())
    if isinstance(payload, list):
        for each in payload:
            yield from shown_in(each)


@pytest.fixture
async def server(tmp_path, monkeypatch):
    """When the test is over, all that the bot has sent or drawn is looked through."""
    lettering = []
    on_encoding(monkeypatch, lambda canvas: lettering.extend(label.text for label in canvas.labels))
    # A copy of the language, so that no picture comes from another test's cache.
    monkeypatch.setitem(LANGUAGES, "accented", replace(pseudo.accented()))
    with seeded_deals(0), speaking(LANGUAGES["accented"]), with_locales(lambda _user_id: "accented"):
        async with Server(tmp_path / "games.db").running() as server:
            server.channel = server.guild.create_text_channel("τραπέζι")
            server.players = [server.member(name) for name in NAMES[:3]]
            server.manager = server.member(NAMES[3], manage_guild=True, manage_channels=True)
            await server.env.settle()
            await server.service.set_server(server.guild.id, language="accented")
            # A client's own language chooses the commands' descriptions, so they are all sent in English.
            sent = len(server.env.http_requests)
            yield server
            texts = [text for request in server.env.http_requests[sent:] for text in shown_in(request.json)]
    assert len(set(texts)) > 30
    assert lettering
    # A time zone, the name of the bot's owner, and each language's own name.
    names = "|".join(each.name for each in LANGUAGES.values())
    texts = [re.sub(rf"\bUTC\b|TestBot|^(?:{names})$", "", text) for text in texts]
    assert not (faults := faults_in([*texts, *lettering], pseudo.unmarked)), faults


async def look_around(user, message, pressed):
    """Press each kind of control that only looks, on this message and on those that they lead to."""
    for control in message.controls if message else ():
        action = control["custom_id"].split(":")[1]
        if action in LOOKS and action not in pressed and not control.get("disabled"):
            pressed.add(action)
            values = [option["value"] for option in control.get("options", [])][-1:]
            rows = message.frozen()
            await look_around(user, await user.use(message, control["custom_id"], *values), pressed)
            message.stored.components = rows


async def press(user, message, action, *values):
    ids = (each["custom_id"] for each in message.controls)
    return await user.use(message, next(each for each in ids if each.split(":")[1] == action), *values)


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
async def test_a_whole_game(server, game):
    (user, *_), rng = server.players, Random(0)
    await user.slash("game new", game=game.id, computers=1)
    await look_around(user, server.history()[-1], set())
    await user.slash("game start")
    await press(user, await press(user, await user.slash("play"), Action.MORE), Action.SET_GUIDED)
    sittings = 0
    while (session := await server.look()).table.status == "playing":
        seat, sittings = session.table.seat_of(user.id), sittings + 1
        if sittings in (1, 5):
            await look_around(user, await user.slash("play"), set())
        await user.slash("move", move=str(computer.choose(game, session.state, seat, "normal", rng)))
        await server.play_on(user, sittings=1)
    await look_around(user, server.history()[-1], set())
    await user.slash("game status")


async def test_clocks_votes_and_seats(server):
    first, second, third = await server.begin(*server.players, pace="1 day")
    await second.slash("plan", moves="research 1")
    for command in "game nudge", "game nudge", "game pause", "game status", "game resume", "games", "tables":
        await second.slash(command)
    await third.slash("away", length="3 days")
    await third.slash("away", length="back")
    await first.slash("move", move=PASS)
    await first.slash("move", move="pick")
    rewinds = await first.slash("game rewind")
    await press(first, rewinds, Action.PROPOSE_REWIND, "0")
    for user in second, third:
        await press(user, server.history()[-1], Action.AGREE)
    await second.slash("game end")
    await press(third, server.history()[-1], Action.DECLINE)
    await server.skip(2 * DAY)
    await press(third, await third.slash("game resign"), Action.RESIGN)
    await second.slash("game replace", to="volunteer")
    await server.manager.slash("log")
    await press(server.manager, await server.manager.slash("game end"), Action.OVERRULE)


async def test_the_commands_that_need_no_game(server):
    user = server.players[0]
    for command in (
        "help",
        "settings",
        "privacy",
        "games",
        "tables",
        "stats",
        "leaderboard",
        "deck list",
        "play",
    ):
        await look_around(user, await user.slash(command), set())
    for command in "server", "diagnose", "cards list":
        await server.manager.slash(command)
    await user.slash("rules", query="GZ-12")
    await user.slash("deck show", deck="1")
    await user.slash("deck import", file=("λίστα.txt", "3 ξξξ\n".encode()))
    await look_around(user, await user.slash("learn", game="gizmos"), set())


@pytest.mark.parametrize("league_format", ["round_robin", "knockout"])
async def test_a_league(server, league_format):
    organiser, (first, second, _third) = server.manager, server.players
    form = await organiser.slash("league new", game="metazoo", name="λίγκα")
    form = await press(organiser, form, Action.SET_LEAGUE_TERM, league_format)
    await press(organiser, form, Action.PUBLISH_LEAGUE)
    (board,) = server.history()
    for user in server.players:
        await press(user, board, Action.JOIN_LEAGUE)
    await organiser.slash("league start")
    for action in (
        Action.STANDINGS,
        Action.LEAGUE_GAMES,
        Action.LEAGUE_TERMS,
        Action.LEAGUE_CSV,
        Action.FOLLOW_LEAGUE,
    ):
        await press(first, board, action)
    await first.slash("league list")
    await press(organiser, await organiser.slash("league manage"), Action.EXTEND_GAMES, "3600")
    await press(organiser, await organiser.slash("league manage"), Action.MANAGE_PLAYER, "0")
    for user in first, second:
        await press(user, await user.slash("league leave"), Action.LEAVE_LEAGUE)
    await look_around(first, await first.slash("archive"), set())
    assert not board.controls[-1]["custom_id"].startswith(f"lt:{Action.FOLLOW_LEAGUE}")  # it is over


async def test_finding_a_game(server):
    first, second, third = server.players
    await server.service.set_server(server.guild.id, list_id=server.channel.id)
    await third.slash("queue watch", game="gizmos")
    await first.slash("game new", game="gizmos", thread=True, seats=2)
    await press(second, next(each for each in server.history() if each.controls), Action.JOIN)
    for user in first, second:
        await user.slash("queue join", game="cooper")
    for user in first, second:
        await press(user, await user.slash("queue status"), Action.CONFIRM_MATCH)
    await third.slash("queue avoid", player=first.actor)
    assert len(await server.service.tables_of(first.id)) == 2
    await third.slash("tables")
