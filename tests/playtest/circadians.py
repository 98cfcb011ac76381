from collections import Counter
from random import Random
from typing import get_args

from engines import GAMES
from engines.circadians.components.parts import PLACES
from engines.circadians.state import CircadiansOptions, Level
from engines.circadians.words.names import place_name
from tests.playtest.tables import by_seat, play_out, played, rate, seeds, spread, table

GAME = GAMES["circadians"]
PARTS = GAME.parts()
COUNTS = {2: 600, 3: 300, 4: 2400}
SOLO = 100


def play(players, level, seed):
    """Leaders are taken at random, so that the computer's taste does not colour their results."""
    state, rng, uses = GAME.setup(players, seed, CircadiansOptions(rival=level)), Random(seed), Counter()
    for seat in range(players):
        GAME.apply(
            state, seat, rng.choice([move for move in GAME.moves(state, seat) if move.verb == "leader"])
        )
    for move in (move for _, line in play_out(GAME, state, rng) for move in line):
        uses.update([move.verb, *move.args[:2], f"{move.verb} {' '.join(map(str, move.args[:2]))}"])
    return GAME.result(state), [base.leader for base in state.board.bases], uses


def report(share):
    games = {n: played(play, [(n, "normal", seed) for seed in seeds(share * COUNTS[n])]) for n in COUNTS}
    yield by_seat({players: [each[0] for each in found] for players, found in games.items()})

    def wins(leader, found):
        return [result.win_shares[leaders.index(leader)] for result, leaders, _ in found if leader in leaders]

    rows = [[card.name, *(rate(wins(card.id, games[n])) for n in games)] for card in PARTS.leaders.values()]
    yield table(["Leader", *(f"Wins with {n} players" for n in games)], rows)

    uses = {n: sum((uses for _, _, uses in found), Counter()) for n, found in games.items()}
    names = {place: place_name(PARTS, place) for place in PLACES} | {"skip": "Skip", "stop": "Stop"}
    rows = [
        [name, *(f"{uses[n][key] / n / len(games[n]):.2f}" for n in games)] for key, name in names.items()
    ]
    yield table(["Visits per player and game", *(f"{n} players" for n in games)], rows)

    total, everything = sum(map(len, games.values())), sum(uses.values(), Counter())
    kinds = {
        "Item": {f"send depository {card.id}": card.name for card in PARTS.items.values()},
        "Tile": {card.id: card.name for card in PARTS.tiles.values()},
        "Negotiation space": {key: f"{each.track} {each.vp}" for key, each in PARTS.spaces[4].items()},
        "Advancement or setback": {key: key.upper() for key in PARTS.incidents},
        "Market trade": {str(move): " for ".join(map(str, move.args)) for move in PARTS.trade_moves},
        "Option at a location": {
            f"send {place} {word}": f"{names[place]}, {word}"
            for place, words in PARTS.option_words.items()
            for word in filter(None, words)
        },
    }
    rows = []
    for kind, things in kinds.items():
        order = sorted(things, key=everything.__getitem__)
        rows.append(
            [
                kind,
                *(f"{things[key]}: {100 * everything[key] / total:.0f}" for key in (*order[:2], order[-1])),
            ]
        )
    yield table(["Uses in 100 games", "Least used", "Next", "Most used"], rows)

    rows = []
    for level in get_args(Level):
        results = [each[0] for each in played(play, [(1, level, seed) for seed in seeds(share * SOLO)])]
        scores = [spread([r.automata[0].score for r in results]), spread([r.scores[0] for r in results])]
        rows.append([level.capitalize(), len(results), *scores, rate([r.win_shares[0] for r in results])])
    yield table(["Solo level", "Games", "Rival's score", "Player's score", "Player wins"], rows)
