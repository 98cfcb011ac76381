"""Pictures and words agree on the round and phase, and on the parts of a table."""

import pytest

from engines import GAMES
from render import PAINTERS, Scene
from tests.conformance.playouts import positions

TABLES = [
    pytest.param(game, players, id=f"{game.id}-{players}")
    for game in GAMES.values()
    for players in (game.players[0], 3)
    if players in game.players
]
NAMES = ["Ada", "Bela", "Chidi"]


def lettering(*pictures):
    return [label.text for picture in pictures for label in picture.labels]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_table_is_at_the_stage_of_someone_whom_it_waits_for(game, players):
    stage, drawn, painter = game.words.stage, set(), PAINTERS[game.id]
    for state, _, move in positions(game, players, 1):
        public, waiting = game.view(state, None), game.waiting(state)
        scene = Scene.of(NAMES[:players], waiting, game.result(state))
        if not move:
            assert "Game over" in lettering(painter.board(public, scene))
            assert "Game over" in lettering(*painter.post(public, scene))
            break
        assert stage(public) in {stage(game.view(state, each)) for each in waiting}
        if stage(public) not in drawn and len(drawn) < 8:
            drawn.add(stage(public))
            assert stage(public) in lettering(painter.board(public, scene))
            assert {stage(public), "to play"} <= set(lettering(*painter.post(public, scene)))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_area_can_be_drawn_and_has_its_page_in_words(game, players):
    painter = PAINTERS[game.id]
    assert set(painter.other_names.values()) <= set(painter.areas())
    for state, _, _ in positions(game, players, 1, 3):
        view, scene = game.view(state, None), Scene.of(NAMES[:players], game.waiting(state))
        told = [each.area for each in game.words.text_board(view, scene.names)]
        assert set(range(players)) <= set(told)
        for area in painter.areas_in(view):
            assert area in told
            assert lettering(*painter.zoom(view, scene, area))
