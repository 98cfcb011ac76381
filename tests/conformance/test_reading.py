"""Nothing that a player types is dropped or reinterpreted without a word."""

from random import Random

import pytest

from engines import GAMES, IllegalMove
from engines.core.notation import shortcuts
from engines.core.notation.matching import words_of
from engines.core.notation.text import normalised
from tests.conformance.playouts import positions

EACH_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def played(game, state, seat, text):
    """None if the player is told that all or part of it was refused."""
    try:
        result = shortcuts.play(game, state, seat, text)
    except IllegalMove:
        return None
    return None if result.stopped else [move for move, _ in result.steps]


def moments(game):
    for players in game.players[0], game.players[-1]:
        for state, seat, move in positions(game, players, 1, 60):
            if move:
                yield state, seat, game.words.offers(game.view(state, seat), game.moves(state, seat))


@EACH_GAME
def test_a_move_means_the_same_from_a_phone_or_another_keyboard(game):
    rng = Random(0)
    for state, seat, offers in moments(game):
        text = rng.choice(offers).notation
        meant = played(game, state, seat, text)
        assert meant, text
        forms = [f"{text.capitalize()}.", f" {text.upper()}! ", f"“{text}”", f"{text}。", f"{text}\u200b;"]
        for form in *forms, text.translate(FULL_WIDTH), text.replace(" ", "\u00a0"):
            assert played(game, state, seat, form) == meant, form


@EACH_GAME
def test_a_word_or_number_that_means_nothing_is_never_passed_over(game):
    rng, passed_over = Random(0), set()
    for state, seat, offers in moments(game):
        for offer in rng.sample(offers, min(3, len(offers))):
            for stray in "zebra", "9753":
                words = offer.notation.split()
                words.insert(rng.randint(1, len(words)), stray)
                if played(game, state, seat, " ".join(words)):
                    passed_over.add(" ".join(words))
    assert not passed_over


@EACH_GAME
def test_of_two_moves_in_one_breath_neither_is_dropped(game):
    rng, dropped = Random(0), set()
    for state, seat, offers in moments(game):
        for first in rng.choices(offers, k=4):
            verb = first.notation.split()[0]
            second = rng.choice([each for each in offers if each.notation.split()[0] == verb])
            alone = [played(game, state, seat, each.notation) for each in (first, second)]
            one, other = (set(words_of(each.notation)) for each in (first, second))
            # One that only says the other in more words is no second move.
            if alone[0] == alone[1] or one <= other or other <= one:
                continue
            for rest in second.notation, second.notation.partition(" ")[2]:
                for joint in ", ", " and ", " ":
                    text = first.notation + joint + rest
                    # In "spend A3 food", the food is that on A3, as its label says.
                    describes = joint == " " and set(words_of(rest)) <= set(words_of(first.label))
                    if not describes and played(game, state, seat, text) in alone:
                        dropped.add(text)
    assert not dropped


def outcome(game, state, seat, text):
    """The position that a text leads to, since two texts may reach it by other steps."""
    return played(game, state, seat, text) and game.dump(shortcuts.play(game, state, seat, text).state)


@EACH_GAME
def test_a_label_typed_as_it_stands_does_what_its_control_does(game):
    wrong = set()
    for state, seat, _ in moments(game):
        prompt = game.words.prompt(game.view(state, seat), game.moves(state, seat))
        choices = [choice for group in prompt.groups for choice in group.choices]
        for choice in choices:
            is_alone = sum(normalised(each.label) == normalised(choice.label) for each in choices) == 1
            if choice.play and is_alone:
                meant = outcome(game, state, seat, choice.play)
                typed = [choice.label, f"{choice.label}*"] if choice.final else [choice.label]
                if any(outcome(game, state, seat, each) != meant for each in typed):
                    wrong.add((choice.label, choice.play, str(played(game, state, seat, choice.label))))
    assert not wrong


@EACH_GAME
def test_please_changes_nothing(game):
    rng = Random(0)
    for state, seat, offers in moments(game):
        text = rng.choice(offers).notation
        for form in f"Please {text}", f"{text}, please.", f"please, {text} please":
            assert played(game, state, seat, form) == played(game, state, seat, text), form
