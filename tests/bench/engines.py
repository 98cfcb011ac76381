"""`make speed`: random games of each engine beside catanatron's, in turns so that all share any noise."""

import sys
from collections import defaultdict
from random import Random, seed
from statistics import median
from time import process_time

from rich.console import Console
from rich.table import Table

from engines import GAMES

ROUNDS, SLICE, COPIES = 9, 0.4, 200


class Ours:
    def __init__(self, game, players):
        self.game, self.players, self.name = game, players, f"{game.title}, {players} seats"
        self.copy = game.copy

    def play(self, rng, most=None):
        """Returns the state, and how many decisions were made."""
        game, decisions = self.game, 0
        state = game.setup(self.players, rng.getrandbits(64))
        while decisions != most and (waiting := game.waiting(state)):
            game.apply(state, waiting[0], rng.choice(game.moves(state, waiting[0])))
            decisions += 1
        return state, decisions


class Catanatron:
    name = "catanatron 3.2.1, 4 seats"

    def play(self, rng, most=None):
        from catanatron import Color, Game, RandomPlayer
        from catanatron.game import TURNS_LIMIT

        seed(rng.random())
        game, decisions = Game([RandomPlayer(colour) for colour in Color]), 0
        while decisions != most and game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            game.play_tick()
            decisions += 1
        return game, decisions

    def copy(self, game):
        return game.copy()


def measure(engines):
    totals, copies = defaultdict(lambda: [0, 0, 0.0]), defaultdict(list)
    for number in range(ROUNDS):
        for engine in engines:
            rng, began, total = Random(number), process_time(), totals[engine]
            while process_time() - began < SLICE:
                length = engine.play(rng)[1]
                total[0], total[1] = total[0] + 1, total[1] + length
            total[2] += process_time() - began
            state, began = engine.play(rng, total[1] // total[0] // 2)[0], process_time()
            for _ in range(COPIES):
                engine.copy(state)
            copies[engine].append((process_time() - began) / COPIES)
    return {
        each: (games / spent, made / spent, median(copies[each]))
        for each, (games, made, spent) in totals.items()
    }


def main(wanted):
    tables = [(game, game.players[-1]) for game in GAMES.values()] + [(GAMES["gizmos"], 2)]
    theirs = Catanatron()
    figures = measure([theirs, *(Ours(*each) for each in tables if not wanted or each[0].id in wanted)])
    table = Table("Engine", "Games a second", "Times catanatron", "Decisions a second", "A mid-game copy")
    for engine, (games, decisions, copy) in figures.items():
        ratio = games / figures[theirs][0]
        table.add_row(
            engine.name, f"{games:.1f}", f"{ratio:.2f}", f"{decisions:,.0f}", f"{copy * 1e6:.1f} µs"
        )
    Console(width=120).print(table)


if __name__ == "__main__":
    main(sys.argv[1:])
