"""Known schedules that are as even as can be, for the fields that have one. Seat order is left open."""

from itertools import product

from bot.competitions.leagues.schedules.rounds import Round

# By players and seats: a number of rounds, and the first of them. See `_rotations`.
FIRST_ROUNDS: dict[tuple[int, int], tuple[int, Round]] = {
    # Every pair meets once (Kirkman's schoolgirls).
    (15, 3): (7, [[0, 6, 13], [1, 5, 9], [2, 4, 7], [3, 12, 14], [8, 10, 11]]),
    # Every pair meets twice.
    (12, 3): (11, [[0, 4, 5], [1, 3, 7], [2, 10, 11], [6, 8, 9]]),
    # Every pair meets three times (whist tournaments).
    (8, 4): (7, [[0, 1, 2, 5], [3, 4, 6, 7]]),
    (12, 4): (11, [[0, 6, 9, 10], [1, 3, 7, 11], [2, 4, 5, 8]]),
    # No pair meets twice, and no further round could keep it so.
    (24, 3): (
        11,
        [
            [0, 4, 10],
            [1, 15, 19],
            [2, 12, 13],
            [3, 20, 22],
            [5, 8, 17],
            [6, 14, 23],
            [7, 9, 11],
            [16, 18, 21],
        ],
    ),
    (24, 4): (
        7,
        [[0, 13, 17, 23], [1, 8, 14, 22], [2, 4, 5, 20], [3, 12, 15, 21], [6, 7, 9, 10], [11, 16, 18, 19]],
    ),
}


def known_rounds(players: int, seats: int) -> list[Round]:
    """As many rounds as a construction gives for full tables of `seats`. There may be none."""
    if players % seats:
        return []
    if players == seats:
        return [[list(range(players))]]
    if (players, seats) in FIRST_ROUNDS:
        return _rotations(players, *FIRST_ROUNDS[players, seats])
    return _transversal_design(players // seats, seats)


def _rotations(players: int, rounds: int, first: Round) -> list[Round]:
    """Players stand in rings of `rounds`, which turn one step a round. Any left over stand still."""
    moving = players - players % rounds

    def turned(player: int, steps: int) -> int:
        return player - player % rounds + (player + steps) % rounds if player < moving else player

    return [[[turned(player, steps) for player in table] for table in first] for steps in range(rounds)]


def _transversal_design(tables: int, seats: int) -> list[Round]:
    """Rounds without a repeat, if the number of tables is a prime power and at least `seats`.

    Players stand in a grid with a row for each seat. A table is a straight line across the rows, and a
    round has all the lines of one slope. Two lines share at most one player.
    """
    field = _finite_field(tables)
    if field is None or tables < seats:
        return []
    plus, times = field
    rounds = [
        [[row * tables + plus[start][times[slope][row]] for row in range(seats)] for start in range(tables)]
        for slope in range(tables)
    ]
    # Only those in the same row have yet to meet.
    for within in known_rounds(tables, seats):
        rounds.append(
            [[row * tables + column for column in table] for row in range(seats) for table in within]
        )
    return rounds


def _finite_field(order: int) -> tuple[list[list[int]], list[list[int]]] | None:
    """The addition and multiplication tables of the field with `order` elements, if there is one."""
    prime = next(factor for factor in range(2, order + 1) if order % factor == 0)
    degree = next(power for power in range(1, order + 1) if prime**power >= order)
    if prime**degree != order:
        return None
    polynomials = list(product(range(prime), repeat=degree))  # coefficients, highest first
    number = {polynomial: index for index, polynomial in enumerate(polynomials)}

    def add(left: tuple[int, ...], right: tuple[int, ...], multiple: int = 1) -> tuple[int, ...]:
        return tuple((a + multiple * b) % prime for a, b in zip(left, right, strict=True))

    # Try each value for x**degree, until the powers of x are all the elements but zero.
    for overflow in polynomials:
        powers = [polynomials[1]]
        for _ in range(order - 1):
            powers.append(add((*powers[-1][1:], 0), overflow, powers[-1][0]))
        if powers.pop() == powers[0] and len(set(powers)) == order - 1:
            break
    times = [[0] * order for _ in range(order)]
    for (i, left), (j, right) in product(enumerate(powers), repeat=2):
        times[number[left]][number[right]] = number[powers[(i + j) % (order - 1)]]
    return [[number[add(left, right)] for right in polynomials] for left in polynomials], times
