from itertools import combinations
from random import Random
from statistics import mean, median, quantiles

from engines import GAMES
from engines.metazoo.rules.actions import VERBS
from engines.metazoo.state import MetaZooOptions
from tests.playtest.tables import FIRST_SEED, bounds, play_out, played, rate, table

GAME = GAMES["metazoo"]
DECKS = GAME.parts().decks
EACH = 200  # games for each pair of decks, and again while its interval reaches beyond 60-40
MOST_BATCHES = 12
SHORT = 8


def play(decks, seed, target):
    state = GAME.setup(2, seed, MetaZooOptions(target_mp=target), decks)
    first = state.table.priority
    turns = sum(line[0].verb in VERBS for _, line in play_out(GAME, state, Random(seed)))
    return decks, GAME.result(state), state.table.round, turns, first


def cases(each, target, batch=0):
    pairs = [pair[:: 1 if n % 2 else -1] for pair in combinations(DECKS, 2) for n in range(max(2, int(each)))]
    return [(pair, seed, target) for seed, pair in enumerate(pairs, FIRST_SEED + batch * len(pairs))]


def report(share):
    games = {30: played(play, cases(share * EACH, 30)), 15: played(play, cases(share * SHORT, 15))}

    def wins(deck, other):
        found = ((decks, result) for decks, result, *_ in games[30] if {*decks} == {deck, other})
        return [result.win_shares[decks.index(deck)] for decks, result in found]

    def in_doubt(pair):
        low, high = bounds(sum(found := wins(*pair)), len(found))
        return low < 0.4 or high > 0.6

    for batch in range(1, int(share * MOST_BATCHES)):
        doubtful = [{*pair} for pair in combinations(DECKS, 2) if in_doubt(pair)]
        if more := [case for case in cases(share * EACH, 30, batch) if {*case[0]} in doubtful]:
            games[30] += played(play, more)

    rows = [
        [
            deck.name,
            f"{mean(mean(wins(name, other)) for other in DECKS if other != name):.0%}",
            *(rate(wins(name, other)) if other != name else "" for other in DECKS),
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
