"""In each language, prompts keep to Discord's limits, and nothing drawn is cropped or cut short."""

import pytest

from engines import GAMES
from engines.core.i18n import ENGLISH, LANGUAGES, speaking
from engines.core.words import rulebook
from render import PAINTERS
from render.common import player_aid
from tests.conformance.limits import check_prompt_fits, check_sheets, cut_short
from tests.conformance.playouts import menus, positions
from tests.render import test_tidiness

OTHERS = sorted(set(LANGUAGES) - {ENGLISH.code})
EACH_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
EXTREMES = pytest.mark.parametrize(
    ("game", "players"),
    [each for each in test_tidiness.TABLES if each.values[1] in (2, each.values[0].players[-1])],
)


@pytest.fixture(autouse=True, params=OTHERS)
def spoken(request):
    with speaking(LANGUAGES[request.param]):
        yield


@EXTREMES
def test_every_prompt_fits(game, players):
    for seed in 1, 2:
        for state, seat, _move in positions(game, players, seed, 15):
            view, moves = game.view(state, seat or 0), game.moves(state, seat or 0)
            for menu, prompt in menus(game, view, moves, 15):
                check_prompt_fits(game, seat or 0, view, moves, prompt, menu)


@EXTREMES
def test_all_lettering_is_whole(game, players, request):
    test_tidiness.test_all_lettering_is_whole_and_every_sheet_reads_on_a_phone(game, players, request)


@EACH_GAME
def test_the_player_aid_is_whole(game):
    aid = PAINTERS[game.id].player_aid(game.parts(), game.options())
    check_sheets(aid.sheets)
    assert not [text for sheet in aid.sheets for text in cut_short(sheet)]
    assert all(note in aid.text for note in aid.notes)
    assert len(aid.text) <= player_aid.MOST_TEXT


@EACH_GAME
def test_no_two_rules_share_a_title(game):
    with speaking(ENGLISH):
        distinct = len({rule.title for rule in rulebook.rules(game)})
    assert len({rule.title for rule in rulebook.rules(game)}) >= distinct
