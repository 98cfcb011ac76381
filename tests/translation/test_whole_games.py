"""Whole games through the bot in each language: nothing falls back to English, and Discord takes it all."""

from gettext import NullTranslations

import pytest

from bot.demo.browser import with_locales
from bot.ui.actions import Action
from engines import GAMES
from engines.core.i18n import ENGLISH, LANGUAGES
from tests.e2e.server import Server, seeded_deals
from tests.translation.test_bot import look_around, press


class Misses(NullTranslations):
    """A fallback that notes each message that a catalogue lacks."""

    def __init__(self):
        super().__init__()
        self.messages = set()

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, count):
        return self.pgettext(None, singular)

    def npgettext(self, context, singular, plural, count):
        return self.pgettext(context, singular)

    def pgettext(self, context, message):
        self.messages.add(message)
        return message


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", sorted(set(LANGUAGES) - {ENGLISH.code}))
async def test_a_whole_game(tmp_path, monkeypatch, game, code):
    misses = Misses()
    with seeded_deals(0), with_locales(lambda _user_id: code):
        async with Server(tmp_path / "games.db").running() as server:
            monkeypatch.setattr(LANGUAGES[code].catalogue, "_fallback", misses)
            await server.service.set_server(server.guild.id, language=code)
            user = server.north
            await user.slash("game new", game=game, computers=1)
            await look_around(user, server.history()[-1], set())
            await user.slash("game start")
            await press(user, await press(user, await user.slash("play"), Action.MORE), Action.SET_GUIDED)
            await server.play_on(user, sittings=4)
            await look_around(user, await user.slash("play"), set())
            await server.play_on(user)
            await look_around(user, server.history()[-1], set())
            assert (await server.look()).table.status == "finished"
    assert misses.messages <= {""}
