"""`make strength`: the computer levels against each other. Delete strength.jsonl to begin afresh."""

import json
import sys
from collections import defaultdict
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time

from engines import GAMES
from engines.core.strategy import computer
from tests.playtest.tables import interval

RECORD = Path("strength.jsonl")
FIRST_DEAL = 100_000  # none from here on has been used for training or tuning


def matches(game):
    """The first level against all the others, and how many games."""
    two = [(("normal", "random"), 200), (("normal", "easy"), 200), (("hard", "normal"), 400)]
    return two + [(("hard", *["normal"] * (game.players[-1] - 1)), 100)] * (game.players[-1] > 2)


def played(job):
    name, levels, number = job
    game, hero = GAMES[name], number % len(levels)
    # Each deal is played once from every seat.
    state, rng = game.setup(len(levels), FIRST_DEAL + number // len(levels)), Random(f"strength {number}")
    seconds = []
    while waiting := game.waiting(state):
        seat, began = rng.choice(waiting), process_time()
        computer.sitting(game, state, seat, levels[(seat - hero) % len(levels)], rng)
        seconds += [process_time() - began] * (seat == hero)
    result = game.result(state)
    others = mean(score for seat, score in enumerate(result.scores) if seat != hero)
    won = result.win_shares[hero]
    return [name, levels, number, won, result.scores[hero], others, sum(seconds), len(seconds)]


def report(rows):
    by_match = defaultdict(list)
    for name, levels, _, *figures in rows:
        by_match[name, tuple(levels)].append(figures)
    for game in GAMES.values():
        for levels, _ in matches(game):
            if games := by_match[game.id, levels]:
                wins, own, others, seconds, sittings = map(sum, zip(*games, strict=True))
                count, against = len(games), f"{len(levels) - 1} × " * (len(levels) > 2) + f"`{levels[1]}`"
                print(
                    f"| {game.title} | `{levels[0]}` | {against} | {count} | {wins / count:.1%} "
                    f"| {interval(wins, count)}% "
                    f"| {own / count:.1f}, {others / count:.1f} | {seconds / sittings * 1000:.0f} ms |"
                )


def recorded():
    # A line that was cut short by a stop is played again.
    lines = RECORD.read_text().splitlines() if RECORD.exists() else []
    return [json.loads(line) for line in lines if line.count("]") == 2]


if __name__ == "__main__":
    done = {(name, tuple(levels), number) for name, levels, number, *_ in recorded()}
    games = [GAMES[name] for name in sys.argv[1:] or GAMES]
    jobs = [
        (game.id, levels, number)
        for game in games
        for levels, count in matches(game)
        for number in range(count)
    ]
    # The cheap matches first, and then all the others in step, so that a stopped run says something of each.
    jobs.sort(key=lambda job: ("hard" in job[1], len(job[1]) > 2, job[2]))
    try:
        with Pool() as pool, RECORD.open("a") as record:
            for row in pool.imap(played, [job for job in jobs if job not in done]):
                print(f"\n{json.dumps(row)}", end="", file=record, flush=True)
    finally:
        report(recorded())
