from itertools import combinations
from random import Random
from statistics import median, quantiles

from engines import GAMES
from engines.metazoo.rules.actions import VERBS
from engines.metazoo.state import MetaZooOptions
from tests.playtest.tables import play_out, played, rate, table

GAME = GAMES["metazoo"]
DECKS = GAME.parts().decks
EACH = 200  # games for each pairing of decks
SHORT = 8


def play(decks, seed, target):
    state = GAME.setup(2, seed, MetaZooOptions(target_mp=target), decks)
    first = state.table.priority
    turns = sum(line[0].verb in VERBS for _, line in play_out(GAME, state, Random(seed)))
    return decks, GAME.result(state), state.table.round, turns, first


def report(share):
    def cases(each, target):
        pairs = [
            pair[:: 1 if n % 2 else -1]
            for pair in combinations(DECKS, 2)
            for n in range(max(2, int(share * each)))
        ]
        return [(pair, seed, target) for seed, pair in enumerate(pairs)]

    games = {30: played(play, cases(EACH, 30)), 15: played(play, cases(SHORT, 15))}

    def wins(deck, other=None):
        found = (
            (decks, result) for decks, result, *_ in games[30] if deck in decks and other in (None, *decks)
        )
        return [result.win_shares[decks.index(deck)] for decks, result in found]

    rows = [
        [
            deck.name,
            rate(wins(name)),
            *(rate(wins(name, other)).split()[0] * (other != name) for other in DECKS),
        ]
        for name, deck in DECKS.items()
    ]
    yield table(["Deck", "Wins", *(f"Against {deck.name.split()[0]}" for deck in DECKS.values())], rows)

    def usual(figures):
        twentieths = quantiles(figures, n=20)
        return f"{median(figures):.0f} ({twentieths[0]:.0f}-{twentieths[-1]:.0f})"

    rows = []
    for target, found in games.items():
        _, results, rounds, turns, firsts = zip(*found, strict=True)
        first = rate([result.win_shares[seat] for result, seat in zip(results, firsts, strict=True)])
        rows.append(
            [target, len(found), usual(rounds), usual(turns), usual([min(r.scores) for r in results]), first]
        )
    yield table(["MP to win", "Games", "Rounds", "Turns", "Loser's MP", "First priority wins"], rows)
