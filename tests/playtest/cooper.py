from collections import Counter
from random import Random
from statistics import mean

from engines import GAMES, Move
from engines.cooper.words.names import name_of, reward_name
from engines.core.words.phrases import capital
from tests.playtest.tables import by_seat, play_out, played, rate, seeds, table

GAME = GAMES["cooper"]
PARTS = GAME.parts()
COUNTS = {2: 1200, 3: 1500, 4: 3000}
RANDOM_BOATS = 6000


def play(players, seed, any_boat=False):
    """Returns the result, and what each seat did and was offered."""
    state, rng, uses = GAME.setup(players, seed), Random(seed), [Counter() for _ in range(players)]
    for seat, line in play_out(GAME, state, rng):
        for at, move in enumerate(line):
            if any_boat and move.verb == "build" and move.subject in PARTS.boats:
                boats = [boat for boat in PARTS.boats if boat not in state.table.players[seat].boats]
                line[at] = move = Move("build", (rng.choice(boats),))
            uses[seat].update([str(move), f"{move.verb} {move.args[0]}"] if move.args[1:] else [str(move)])
            if move.verb == "keep":
                uses[seat].update(f"offered {card}" for card in state.drawn)
    return GAME.result(state), uses


def report(share):
    games = {n: played(play, [(n, seed) for seed in seeds(share * COUNTS[n])]) for n in COUNTS}
    yield by_seat({players: [each[0] for each in found] for players, found in games.items()})

    # Each seat of each game: its lead over the mean of its table, and what it did.
    seats = [
        (result.scores[seat] - mean(result.scores), uses[seat])
        for found in games.values()
        for result, uses in found
        for seat in range(len(uses))
    ]

    def often(key):
        return f"{mean(uses[key] for _, uses in seats):.2f}"

    rows = [
        [s.name, often(f"work {s.id} round"), often(f"work {s.id} square")] for s in PARTS.sections.values()
    ]
    yield table(["Uses per player and game", "Round", "Square"], rows)

    def share_and_lead(key):
        leads = [lead for lead, uses in seats if uses[key]]
        return f"{len(leads) / len(seats):.0%}", f"{mean(leads):+.1f}" if leads else ""

    things = {f"build {name}": name_of(PARTS, name) for name in (*PARTS.buildings, *PARTS.boats)}
    things |= {f"supply {name}": f"{ship.name} (cargo)" for name, ship in PARTS.ships.items()}
    things |= {f"reward {name}": reward_name(name) for name in PARTS.rewards}
    yield table(
        ["Taken", "By players", "Their lead"], [[capital(n), *share_and_lead(k)] for k, n in things.items()]
    )

    # The computer's taste in boats says little of their worth, so here it gets them at random.
    trials = played(play, [(2, seed, True) for seed in seeds(share * RANDOM_BOATS)])
    rows = []
    for boat in PARTS.boats.values():
        wins = [
            result.win_shares[seat]
            for result, uses in trials
            for seat in (0, 1)
            if uses[seat][f"build {boat.id}"]
        ]
        rows.append([boat.name, rate(wins)])
    yield table(["Boat taken at random", "Wins with 2 players"], rows)

    total, rows = sum((uses for _, uses in seats), Counter()), []
    for deck in "small", "large":
        cards = [card for card in PARTS.cards.values() if card.deck == deck]
        kept = sorted((total[f"keep {c.id}"] / total[f"offered {c.id}"], c.name) for c in cards)
        rows.append([capital(deck), *(f"{name}: {share:.0%}" for share, name in (*kept[:2], kept[-1]))])
    yield table(["Cards kept when drawn", "Least", "Next", "Most"], rows)
