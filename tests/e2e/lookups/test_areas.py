"""/board area: shows the part that was asked for, or says that it cannot tell."""

import pytest

from bot.cogs.lookups import areas
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.ui.text import plain
from engines import GAMES
from engines.core.i18n import speaking
from engines.core.words.symbols import shown
from render import PAINTERS
from tests.translation import pseudo


def heading(page):
    return page.text.split("### ")[1].splitlines()[0]


@pytest.mark.parametrize("game", GAMES)
async def test_each_area_has_its_own_page_in_words(server, game):
    a, b = server.member("Player A"), server.member("Player B")
    await server.env.settle()
    users = await server.begin(a, b, game=game)
    for typed in "me", "Me.", "player a", str(users.index(a) + 1):
        assert heading(await a.slash("board", area=typed, text=True)).startswith("Your things")
    assert "Player B" in heading(await a.slash("board", area="Player B", text=True))
    titles = [PAINTERS[game].area_title(key) for key in PAINTERS[game].areas()]
    for area in await a.suggestions("board", "area"):
        if area in titles:
            assert heading(await a.slash("board", area=area, text=True)).startswith(area)


async def test_an_area_is_not_guessed_at(server):
    a, b = server.member("Player A"), server.member("Player B")
    await server.env.settle()
    await server.begin(a, b, game="metazoo")
    for typed, said in {
        "Player C": "no area",
        "lane 5": "no area",
        "lane": "could mean",
        "Player": "could mean",
    }.items():
        assert said in (await a.slash("board", area=typed)).text
    assert len(await a.suggestions("board", "area", "lan")) == 4
    assert list(await a.suggestions("board", "area", "discards")) == ["Discard piles"]
    assert "You have no seat" in (await server.spectator.slash("board", area="me")).text
    for typed, meant in {"Lane two.": "Lane 2", "discards": "Discard piles", "board": areas.WHOLE()}.items():
        options = (await a.slash("board", area=typed)).control("Zoom")["options"]
        assert [each["label"] for each in options if each.get("default")] == [meant]


async def test_an_ended_game_says_so_wherever_it_is_shown(server):
    await server.begin(server.north, server.south, game="cooper")
    await server.member("Organiser", manage_channels=True).end_at_once()
    for command, options in ("board", {}), ("board", {"text": True}), ("game status", {}):
        assert "**Cooper Island** · Game over" in (await server.north.slash(command, **options)).text


async def test_a_games_own_word_for_a_seats_things_finds_ones_own(server):
    await server.begin(server.north, server.south, game="galaxy")
    options = (await server.north.slash("board", area="My tableau")).control("Zoom")["options"]
    assert [each["label"][3:] for each in options if each.get("default")] == ["North"]
    for typed in (
        "opponent",
        "South’s tableau",
        f"player {(await server.look()).table.seat_of(server.south.id) + 1}",
    ):
        assert "South" in heading(await server.north.slash("board", area=typed, text=True))


async def test_a_player_who_is_ahead_gets_one_heading_from_picture_and_words(server):
    users, ahead = await server.begin(server.north, server.south, game="galaxy"), 0
    for sitting in range(8):
        await server.play_on(users[sitting // 2 % 2], sittings=1)
        for user in users:
            picture, words = [(await user.slash("board", text=text)).text for text in (False, True)]
            assert picture.splitlines()[0] == words.splitlines()[0]
            ahead += "You yourself are in Round" in words
    assert ahead


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_players_shows_holdings_and_every_cards_text_in_one_tap_and_keeps_the_panel(server, game):
    users = await server.begin(server.north, server.south, game=game.id)
    await server.play_on(*users, sittings=8)
    session = await server.look()
    seat = session.table.waiting[0]
    panel = await users[seat].slash("play")
    asked, page = panel.text, await users[seat].press(panel, "Players")
    assert (page.private, bool(page.picture), page.id == panel.id, panel.text) == (True, True, False, asked)
    text = page.text
    while "More cards" in page.labels:
        text += (await users[seat].press(page, "More cards")).text
    passages = game.words.cards_in_play(game.view(session.state, seat), seat_titles(session.table))
    lines = [plain(shown(line)) for passage in passages for line in passage.lines]
    assert lines
    assert [line for line in lines if line not in text] == []


@pytest.mark.parametrize("game", GAMES)
async def test_an_area_goes_by_its_key_and_by_its_title_in_english_or_the_readers_language(server, game):
    await server.begin(server.north, server.south, game=game)
    viewpoint = Viewpoint.of_spectator(await server.look())
    english = areas.of(viewpoint)
    options = (await server.north.slash("board")).control("Zoom")["options"]
    assert [each["value"] for each in options] == [area.key for area in english]
    with speaking(pseudo.accented()):
        assert areas.of(viewpoint)[0].title != english[0].title
        for area, in_english in zip(areas.of(viewpoint), english, strict=True):
            assert area.key == in_english.key
            for typed in area.key, area.title, area.title.upper(), in_english.title, in_english.title.upper():
                assert areas.named(viewpoint, typed, server.spectator.id) == area
