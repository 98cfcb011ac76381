from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import mean, quantiles


def played(play, cases):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(play, *zip(*cases, strict=True), chunksize=10))


def shares(result):
    """Of the win, by seat."""
    return [1 / result.ranks.count(1) if rank == 1 else 0 for rank in result.ranks]


def rate(wins):
    """With its 95% Wilson interval."""
    games, share, z = len(wins), mean(wins), 1.96
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    reach = z * sqrt(share * (1 - share) / games + z * z / (4 * games**2)) / (1 + z * z / games)
    return f"{share:.0%} ({100 * (middle - reach):.0f}-{100 * (middle + reach):.0f})"


def spread(scores):
    tenths = quantiles(scores, n=10)
    return f"{mean(scores):.1f} ({tenths[0]:.0f}-{tenths[-1]:.0f})"


def table(headings, rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])
