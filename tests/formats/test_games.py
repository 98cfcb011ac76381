"""Whole games as earlier releases recorded them: each replays move for move, and its saves open."""

import json
from random import Random

import pytest

from bot import replay
from engines import GAMES, Move
from engines.core import Box
from engines.core.strategy import computer
from tests.formats.record import FOLDER

RECORDED = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)


def opened(path):
    export = replay.read(path.read_bytes())
    saves = json.loads(path.with_suffix(".saves").read_text(encoding="utf-8"))
    return export, GAMES[export.game], Box.of(export.components), {int(at): saves[at] for at in saves}


def test_every_game_is_recorded_under_each_version_of_its_rules():
    recorded = {(export.game, export.rules_version) for export, *_ in map(opened, FOLDER.glob("*.json"))}
    wanted = {(game.id, version + 1) for game in GAMES.values() for version in range(game.rules_version)}
    assert recorded == wanted


@RECORDED
def test_every_move_does_what_it_did_and_every_save_is_the_position_then(path):
    export, game, box, saves = opened(path)
    state = game.setup(len(export.players), int(export.seed, 16), game.options(**export.options), box=box)
    if game.saves.use_rules:
        game.saves.use_rules(state, export.rules_version)
    for number, each in enumerate(export.moves):
        if number in saves:
            corrected = game.copy(state)
            if game.saves.use_rules:
                game.saves.use_rules(corrected, game.rules_version)
            assert game.load(saves[number], box) == corrected
            assert game.waiting(corrected) == game.waiting(state)
        assert replay.check(game.apply(state, each.seat, Move.parse(each.move)).events) == each.check, number
    assert list(game.result(state).ranks) == export.ranks
    assert replay.replay(export, GAMES) == game.result(state)


@RECORDED
def test_a_game_that_goes_on_from_an_old_save_ends_and_replays(path):
    export, game, box, saves = opened(path)
    for at in sorted(saves)[1::4]:
        state, rng = game.load(saves[at], box), Random(at)
        moves = [
            each.model_copy(update={"rules_version": export.rules_version}) for each in export.moves[:at]
        ]
        while waiting := game.waiting(state):
            seat = rng.choice(waiting)
            move = computer.choose(game, state, seat, "easy", rng)
            game.apply(state, seat, move)
            moves.append(replay.ExportedMove(seat=seat, move=str(move)))
        game.check(state)
        result = game.result(state)
        changes = {"moves": moves, "scores": list(result.scores), "rules_version": game.rules_version}
        assert replay.replay(replay.read(export.model_copy(update=changes).text().encode()), GAMES) == result
