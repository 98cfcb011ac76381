"""A game's symbols are drawn, and are marked only where they can be shown."""

import re

import pytest

from engines.core.planning.steps import move_text
from engines.core.words import symbols
from render import PAINTERS
from tests.conformance.playouts import menus, positions
from tests.games import EVERY_GAME

NAMES = ["Ada", "Bela", "Chidi"]
pytestmark = pytest.mark.usefixtures("sixth_game")
GAMES = pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)


@GAMES
def test_symbols_are_pictures_that_discord_takes(game):
    drawn = PAINTERS[game.id].symbols()
    assert {symbols.seat_key(seat) for seat in range(game.players[-1])} <= drawn.keys()
    assert len({art.image.tobytes() for art in drawn.values()}) == len(drawn) <= 80
    for key, art in drawn.items():
        assert re.fullmatch("[a-z0-9]{1,12}", key)
        assert (art.image.size, art.image.mode) == ((128, 128), "RGBA")


@GAMES
def test_every_mark_has_its_picture_and_none_is_where_only_words_can_be(game):
    players, drawn = min(3, game.players[-1]), PAINTERS[game.id].symbols()
    names = NAMES[:players]
    for state, seat, move in positions(game, players, 1, 60):
        view, moves, words = game.view(state, seat), game.moves(state, seat or 0), game.words
        marked = [line for passage in words.cards_in_play(view, names) for line in passage.lines]
        unmarked = [words.stage(view), words.describe(view, names)]
        unmarked += [line for passage in words.text_board(view, names) for line in passage.lines]
        if move:
            after = game.copy(state)
            marked += words.story(game.view(after, seat), game.apply(after, seat, move).events, names)
            unmarked += [text for offer in words.offers(view, moves) for text in offer]
            unmarked.append(move_text(game, game.parts(), state, seat, move))
            if game.planning and (setting := game.planning.terms(view, moves, move).setting):
                unmarked.append(game.planning.setting_text(game.parts(), move, setting))
            for _, prompt in menus(game, view, moves, 8):
                marked += [prompt.question, prompt.detail]
                for group in prompt.groups:
                    marked += [group.title, group.note, group.missing, *(each.hint for each in group.choices)]
                    unmarked += [each.label + each.play + each.menu for each in group.choices]
                    assert {each.symbol for each in group.choices} - {""} <= drawn.keys()
        assert symbols.keys("".join(marked)) <= drawn.keys()
        assert not symbols.BROKEN.search(symbols.SYMBOL.sub("", "".join(marked)))
        assert [symbols.unmarked(text) for text in unmarked] == unmarked


@pytest.mark.parametrize(
    ("text", "pictured", "spelt"),
    [
        (f"2 {symbols.symbol('red', 'red marbles')}.", "2 <red>.", "2 red marbles."),
        (symbols.beside("red", "Ada"), "<red>\N{NO-BREAK SPACE}Ada", "Ada"),
        (symbols.symbol("blue", "blue"), "blue", "blue"),
        (f"Pay {symbols.symbol('red', 'red marbles')}"[:-6], "Pay red ma", "Pay red ma"),
        (f"Pay {symbols.symbol('red', 'red')}"[:7], "Pay ", "Pay "),
        (symbols.unmarked(symbols.symbol("red", "!")), "red!", "red!"),
    ],
)
def test_a_mark_is_its_picture_or_its_words(text, pictured, spelt):
    assert (symbols.shown(text, {"red": "<red>"}), symbols.shown(text)) == (pictured, spelt)
