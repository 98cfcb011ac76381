"""Seat order, once it is known who shares a table."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations

from bot.competitions.leagues.schedules.rounds import Round


def seat_schedule(rounds: Sequence[Round]) -> list[Round]:
    """Orders every table so that each player has each seat equally often, to within one.

    Where tables are of two sizes, the larger ones' last seat is shared out separately.
    """
    games = [table for tables in rounds for table in tables if len(table) > 1]
    seats = min(map(len, games), default=0)
    larger = iter(_rotate_seats([table for table in games if len(table) > seats]))
    games = [next(larger) if len(table) > seats else table for table in games]
    fronts = _rotate_seats([table[:seats] for table in games])
    seated = (front + table[seats:] for front, table in zip(fronts, games, strict=True))
    return [[next(seated) if len(table) > 1 else list(table) for table in tables] for tables in rounds]


def _rotate_seats(games: list[list[int]]) -> list[list[int]]:
    """Orders tables of k seats so that a player's first k games, their next k and so on repeat no seat.

    Join each game to its players' runs of k games. That graph is bipartite and no node has more than
    k edges, so k colours suffice for its edges (Kőnig's theorem). The colours are the seats.
    """
    if not games:
        return []
    import rustworkx

    seats = len(games[0])
    graph: rustworkx.PyGraph[None, None] = rustworkx.PyGraph()
    played: Counter[int] = Counter()
    runs: dict[int, int] = {}
    edges: list[dict[int, int]] = []
    for table in games:
        game = graph.add_node(None)
        for player in table:
            if played[player] % seats == 0:
                runs[player] = graph.add_node(None)
            played[player] += 1
        edges.append({graph.add_edge(game, runs[player], None): player for player in table})
    colours = rustworkx.graph_bipartite_edge_color(graph)
    return [[players[edge] for edge in sorted(players, key=colours.__getitem__)] for players in edges]


def count_seats(history: Sequence[Round]) -> defaultdict[int, Counter[int]]:
    """How often each player has had each seat. A bye is no seat."""
    taken: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for tables in history:
        for table in tables:
            if len(table) > 1:
                for seat, player in enumerate(table):
                    taken[player][seat] += 1
    return taken


def seat_round(tables: Round, history: Sequence[Round]) -> Round:
    """Orders each table so that its players get the seats that they have had least."""
    taken = count_seats(history)
    lateness = {
        player: sum(seat * times for seat, times in taken[player].items())
        for table in tables
        for player in table
    }

    def cost(order: tuple[int, ...]) -> tuple[int, int]:
        """Seats had before; among equals, those who have sat late go early."""
        repeated = sum(taken[player].get(seat, 0) for seat, player in enumerate(order))
        return repeated, sum(seat * lateness[player] for seat, player in enumerate(order))

    seated = []
    for number, table in enumerate(tables):
        # A tie keeps the given order. Turning it stops the best-ranked from starting at every table.
        turn = number % len(table)
        seated.append(list(min(permutations(table[turn:] + table[:turn]), key=cost)))
    return seated
