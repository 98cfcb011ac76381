"""Games of `hard`, with no search, against itself."""

from random import Random
from typing import NamedTuple

import numpy as np

from engines import GAMES
from engines.core.strategy import computer
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.lines import Line, longer_lines

BLUNDERS, WAVERING = 0.02, 0.15  # the share of choices made at random; the noise on the others, in points


class Trail(NamedTuple):
    """The positions that one seat went through."""

    rows: np.ndarray  # of features
    given_up: np.ndarray  # what experiments cost on the way to each, and then to the end
    final: float


class Played(NamedTuple):
    trails: list[Trail]
    scores: tuple[int, ...]


def setup(game, number, rng):
    """Most games have two seats. The others go through every other number."""
    others = [players for players in game.players if players != 2] or [2]
    players = others[number // 5 % len(others)] if number % 5 == 0 else 2
    return game.setup(players, rng.getrandbits(64)), players


def play(name, network, caution, number):
    """One game. `caution` adds to the heed that is paid to the ratings, while the network is still poor."""
    game, rng = GAMES[name], Random(f"training {name} {number}")
    judge, (state, players) = PositionJudge(game, network), setup(game, number, rng)
    rows, given_up = [[] for _ in range(players)], [[0.0] for _ in range(players)]

    def note(seat, features):
        row = list(features.values())
        if row not in rows[seat][-1:]:
            rows[seat].append(row)
            given_up[seat].append(0.0)

    # Where one seat's value depends on another's play, some games are against a different kind of player.
    plain = number // 4 % players if game.strategy.rivalry and number % 4 == 1 else None
    seat = guess = None
    while waiting := game.waiting(state):
        if seat not in waiting:
            seat, guess = rng.choice(waiting), None
        if seat == plain:
            computer.sitting(game, state, seat, "normal", rng)
            continue
        if guess is None:
            guess = game.redeal(state, seat, rng.getrandbits(64))
            if game.strategy.unsettled_by(guess, seat) is None:
                note(seat, game.strategy.features(guess, seat))
        lines = longer_lines(judge, seat, Line((), guess), game.strategy.search.heed + caution)
        line = max(lines, key=lambda line: line.merit + rng.gauss(0, WAVERING))
        if rng.random() < BLUNDERS:
            line = rng.choice(lines)

        # Values are to be those of the best play, so what an experiment costs is given back.
        cost = lines[0].verdict.value - line.verdict.value
        for each in range(players):
            given_up[each][-1] += cost if each == seat else -cost * game.strategy.rivalry / (players - 1)
        is_final = not line.is_open or game.strategy.unsettled_by(line.state, seat) is None
        if line.verdict.features and is_final:
            note(seat, line.verdict.features)
        made, undoable = computer.follow(game, state, seat, line.moves)
        guess = line.state if line.is_open and undoable and len(made) == len(line.moves) else None

    result = game.result(state)
    trails = [
        Trail(np.array(rows[seat], np.float32), np.array(given_up[seat], np.float32), final)
        for seat, final in enumerate(judge.final_values(result))
        if seat != plain
    ]
    return Played(trails, result.scores)
