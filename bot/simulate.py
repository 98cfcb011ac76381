"""Games between computer players."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from time import perf_counter
from typing import Any

from engines.core import AnyGame, Box, Switches
from engines.core.strategy.computer import Level, play_out
from render import PAINTERS, Scene
from render.common import Canvas

MOST_DECISIONS = 100_000  # a game that gets this far is counted as unfinished


@dataclass
class SeatReport:
    """How one of the players did. A shared win counts as a fraction."""

    kind: str
    wins: float = 0
    mean_score: float = 0


@dataclass
class SimulationReport:
    """What came of a run of games. Its fields are the keys of `longtable simulate --json`."""

    games: int
    finished: int
    decisions: int
    seconds: float
    seats: list[SeatReport]


def simulate(
    game: AnyGame,
    kinds: Sequence[Level],
    numbers: Iterable[int],
    seed: int,
    options: Switches | None = None,
    box: Box | None = None,
) -> SimulationReport:
    """Play one game for each number. The seats rotate, so that no kind always goes first."""
    seats = [SeatReport(kind) for kind in kinds]
    report = SimulationReport(games=0, finished=0, decisions=0, seconds=0, seats=seats)
    started = perf_counter()
    for number in numbers:
        rng = Random(f"{seed} {number}")
        entrants = [(seat + number) % len(kinds) for seat in range(len(kinds))]
        state = game.setup(len(kinds), rng.getrandbits(128), options, box=box)
        moves = play_out(game, state, [kinds[entrant] for entrant in entrants], rng)
        report.games += 1
        report.decisions += sum(1 for _ in islice(moves, MOST_DECISIONS))
        if result := game.result(state):
            report.finished += 1
            for entrant, score, share in zip(entrants, result.scores, result.win_shares, strict=True):
                seat = report.seats[entrant]
                seat.wins += share
                seat.mean_score += (score - seat.mean_score) / report.finished
    report.seconds = perf_counter() - started
    return report


def position(game: AnyGame, players: int, seed: int, fraction: float, box: Box | None = None) -> Any:
    """The state at that fraction of a game between `normal` players."""
    levels: list[Level] = ["normal"] * players
    moves = list(play_out(game, game.setup(players, seed, box=box), levels, Random(seed)))
    state = game.setup(players, seed, box=box)
    for seat, move in moves[: round(fraction * len(moves))]:
        game.apply(state, seat, move)
    return state


def pictures(game: AnyGame, state: Any, players: int) -> dict[str, bytes]:
    """PNGs by file name: the board and each seat's panel whole, and then their sheets one by one."""
    painter, public = PAINTERS[game.id], game.view(state, None)
    scene = Scene.of(
        [f"Player {seat + 1}" for seat in range(players)], game.waiting(state), game.result(state)
    )
    whole = {"public": painter.board(public, scene)}
    sheets = {"public": painter.post(public, scene)}
    for seat in range(players):
        view, name = game.view(state, seat), f"seat-{seat}"
        sheets[name] = painter.panel(view, scene, game.words.prompt(view, game.moves(state, seat)).focus)
        whole[name] = Canvas.stack(sheets[name])
    for name, drawn in sheets.items():
        whole |= {f"{name}-sheet-{number}": sheet for number, sheet in enumerate(drawn, 1)}
    return {f"{name}.png": picture.png() for name, picture in whole.items()}
