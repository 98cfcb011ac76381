"""Whole games in a made-up language: every word that a game says or draws is marked, in whole sentences."""

from itertools import islice
from random import Random

import pytest

from engines import IllegalMove, Move
from engines.core.i18n import speaking
from engines.core.notation import shortcuts
from engines.core.planning.steps import move_text
from engines.core.words import rulebook
from render import PAINTERS, Scene
from tests.conformance.playouts import TABLES, menus, positions
from tests.translation import pseudo

pytestmark = pytest.mark.usefixtures("sixth_game")

NAMES = ["Ψάπφω", "Ωρίων", "Δάφνη", "Ξένια", "Λήδα"]
EXTREMES = [
    each for each in TABLES if each.values[1] in (each.values[0].players[0], each.values[0].players[-1])
]


@pytest.fixture
def seeds(request):
    return range(1, 1 + max(1, request.config.getoption("--games") // 4))


def prompt_texts(prompt):
    yield from (prompt.question, prompt.detail)
    for group in prompt.groups:
        yield from (group.title, group.note, group.missing)
        yield from (text for choice in group.choices for text in (choice.label, choice.hint))


def refusals(game, state, seat, tried):
    for move in tried:
        try:
            game.apply(game.copy(state), seat, move)
        except IllegalMove as refusal:
            yield str(refusal)
    for verb in game.words.verbs:
        for typed in (verb.name, f"{verb.name} 99", f"{verb.name} ξ"):
            try:
                shortcuts.play(game, state, seat, typed)
            except IllegalMove as refusal:
                yield str(refusal)


def position_texts(game, state, seat, names, tried):
    words, view, moves = game.words, game.view(state, seat), game.moves(state, seat)
    yield from (words.stage(view), words.describe(view, names))
    for passage in [*words.text_board(view, names), *words.cards_in_play(view, names)]:
        yield from (passage.title, *passage.lines)
    for _menu, prompt in menus(game, view, moves, 15):
        yield from prompt_texts(prompt)
    yield from (offer.label for offer in words.offers(view, moves))
    for move in moves[:: 1 + len(moves) // 5]:
        yield move_text(game, game.parts(), state, seat, move)
        if game.planning and (setting := game.planning.terms(view, moves, move).setting):
            yield game.planning.setting_text(game.parts(), move, setting)
    yield from refusals(game, state, seat, tried)


def all_words(game, players, seeds):
    names, known = NAMES[:players], {}
    yield from (text for topic in rulebook.topics(game) for text in (topic.title, topic.text))
    yield from (text for lesson in rulebook.lessons(game).values() for text in (lesson.title, lesson.text))
    for seed in seeds:
        rng = Random(seed)
        for state, seat, move in positions(game, players, seed):
            if move:
                known[move] = None
                after = game.copy(state)
                events = game.apply(after, seat, move).events
                yield from game.words.story(game.view(after, seat), events, names)
        for state, seat, _move in positions(game, players, seed, 16):
            tried = [*rng.sample(list(known), min(8, len(known))), Move("ξ")]
            for viewer in {seat or 0, rng.randrange(players)}:
                yield from position_texts(game, state, viewer, names, tried)
        yield game.words.results.note(game.result(state), names)


def all_lettering(game, players, seeds):
    painter = PAINTERS[game.id]
    if aid := painter.player_aid(game.parts(), game.options()):
        yield from (*aid.notes, aid.text)
        yield from (label.text for sheet in aid.sheets for label in sheet.labels)
    for seed in seeds:
        before = None
        for state, seat, _move in positions(game, players, seed, 5):
            scene = Scene.of(NAMES[:players], game.waiting(state), game.result(state))
            public, view, moves = (
                game.view(state, None),
                game.view(state, seat or 0),
                game.moves(state, seat or 0),
            )
            sheets = [*painter.post(public, scene, before, seat), *painter.players(public, scene)]
            for area in [*painter.areas_in(public), 0]:
                sheets += painter.zoom(public, scene, area)
            for focus in {prompt.focus for _menu, prompt in menus(game, view, moves, 4)}:
                sheets += painter.panel(view, scene, focus)
            yield from (painter.area_title(area) for area in painter.areas())
            yield from (sheet.subject for sheet in sheets)
            yield from (
                label.text for each in [painter.board(public, scene), *sheets] for label in each.labels
            )
            before = game.view(game.copy(state), None)


def faults_in(texts, find):
    """The first few faults, each with a text that has it."""
    found = {tuple(fault): text for text in dict.fromkeys(texts) if (fault := find(text))}
    return "\n".join(f"{fault} in {text[:300]}" for fault, text in islice(found.items(), 40))


@pytest.mark.parametrize(("game", "players"), EXTREMES)
def test_every_word_of_a_game_is_marked_and_none_is_glued_to_the_next(game, players, seeds):
    with speaking(pseudo.bracketed()):
        texts = list(all_words(game, players, seeds))
    assert not (faults := faults_in(texts, pseudo.unmarked)), faults
    assert not (faults := faults_in(texts, pseudo.glued)), faults


@pytest.mark.parametrize(("game", "players"), EXTREMES)
def test_every_word_in_a_picture_is_marked(game, players, seeds):
    # In English first, so that a cache which forgets the language is found out.
    assert any(map(pseudo.unmarked, list(all_lettering(game, players, seeds[:1]))))
    with speaking(pseudo.accented()):
        assert not (faults := faults_in(all_lettering(game, players, seeds), pseudo.unmarked)), faults
