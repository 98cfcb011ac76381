"""Swiss rounds: players meet those on like points whom they have not met."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, groupby
from random import Random

from bot.competitions.leagues.schedules.round_robins import round_robin_length
from bot.competitions.leagues.schedules.rounds import Round, TableSize, count_meetings, snake, table_sizes
from bot.competitions.leagues.schedules.seating import count_seats, seat_round
from bot.competitions.leagues.schedules.swaps import add_repeats, improve

# Points become whole numbers from 0 to this, whatever the league's scoring.
LEVELS = 10_000
TIE_BREAKS = 2**24


def swiss_length(players: int, size: TableSize) -> int:
    """Enough rounds to leave one player who has won them all, and one more at larger tables.

    It is never longer than a round robin.
    """
    rounds = 1
    while size.wanted**rounds < players:
        rounds += 1
    if size.wanted > 2:
        rounds += 1
    return min(rounds, round_robin_length(players, size))


def swiss_round(
    ranking: Sequence[int], points: Mapping[int, float], history: Sequence[Round], size: TableSize
) -> Round:
    """The next round for `ranking`, best first. `history` may name players who have withdrawn."""
    if len(ranking) < 2:
        return [[player] for player in ranking]
    scores = [points.get(player, 0) for player in ranking]
    lowest, spread = min(scores), max(scores) - min(scores) or 1
    levels = {
        player: round(LEVELS * (score - lowest) / spread)
        for player, score in zip(ranking, scores, strict=True)
    }
    if size.wanted > 2:
        return seat_round(_larger_tables(ranking, levels, history, size), history)
    if len(ranking) % 2 == 0:
        return seat_round(_pairs(ranking, levels, history), history)
    byes = Counter(table[0] for tables in history for table in tables if len(table) == 1)
    bye = min(reversed(ranking), key=byes.__getitem__)
    playing = [player for player in ranking if player != bye]
    return [*seat_round(_pairs(playing, levels, history), history), [bye]]


def _pairs(ranking: Sequence[int], levels: Mapping[int, int], history: Sequence[Round]) -> Round:
    """The pairing with the fewest rematches, then the nearest points, then the best balance of seats.

    After that, the top half of those on equal points meets the bottom half in order, as in chess.
    """
    import rustworkx

    meetings, seats = count_meetings(history), count_seats(history)
    lead = [seats[player][0] - seats[player][1] for player in ranking]
    half: list[int] = []
    for _, group in groupby(ranking, key=levels.__getitem__):
        equals = len(list(group))
        half += [equals // 2] * equals

    # The matching may break ties differently in each process, so none are left to it.
    rng = Random(0)
    pairs = list(combinations(range(len(ranking)), 2))
    criteria = [
        [meetings[ranking[a]].get(ranking[b], 0) for a, b in pairs],
        [(levels[ranking[a]] - levels[ranking[b]]) ** 2 for a, b in pairs],
        [min(abs(lead[a]), abs(lead[b])) if lead[a] * lead[b] > 0 else 0 for a, b in pairs],
        [(b - a - half[a]) ** 2 if levels[ranking[a]] == levels[ranking[b]] else b - a for a, b in pairs],
        [int(rng.random() * TIE_BREAKS) for _ in pairs],
    ]
    costs = [0] * len(pairs)
    for criterion in criteria:
        # A point of any earlier criterion outweighs this one over all the tables.
        scale = max(criterion) * len(ranking) // 2 + 1
        costs = [cost * scale + part for cost, part in zip(costs, criterion, strict=True)]

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(ranking)
    ceiling = max(costs) + 1
    graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in zip(pairs, costs, strict=True)])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [[ranking[a], ranking[b]] for a, b in sorted(map(sorted, matching))]


def _larger_tables(
    ranking: Sequence[int], levels: Mapping[int, int], history: Sequence[Round], size: TableSize
) -> Round:
    """Odd-sized tables go to those who have had them least. Then come few repeats, then near points."""
    odd_turns: Counter[int] = Counter()
    for played in history:
        for table in played:
            for player in table:
                odd_turns[player] += abs(len(table) - size.wanted)
    turns = [odd_turns[player] for player in ranking]

    sizes = table_sizes(len(ranking), size)
    waiting = sorted(range(len(ranking)), key=lambda rank: -turns[rank])
    tables: Round = []
    for seats in sorted(set(sizes), key=lambda seats: abs(seats - size.wanted)):
        count = sizes.count(seats)
        group, waiting = sorted(waiting[: seats * count]), waiting[seats * count :]
        if any(levels.values()):
            tables += [group[start : start + seats] for start in range(0, len(group), seats)]
        else:  # only seeds tell the players apart, and the best should not meet at once
            tables += snake(group, count)

    ranked = [levels[player] for player in ranking]
    costs = [[(mine - theirs) ** 2 for theirs in ranked] for mine in ranked]
    add_repeats(costs, ranking, history, 2 * sizes[0] * LEVELS**2)  # more than any swap gains in points
    return [[ranking[rank] for rank in table] for table in improve(tables, costs, turns, same_kind=False)]
