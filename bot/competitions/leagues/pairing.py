"""Working out who sits with whom in a league's next round."""

from bot.competitions.leagues import knockout, schedules, standings, terms
from bot.competitions.leagues.schedules import Round, TableSize
from bot.jobs import JobContext
from db.leagues import Fixture, League
from engines.core import AnyGame


def length(league: League, game: AnyGame) -> int:
    """How many rounds a league has, unless withdrawals shorten it."""
    if league.terms.format == "round_robin" and league.fixtures:
        return max(each.round for each in league.fixtures)
    size = terms.table_size(league.terms, game)
    return max(_length(league, size, division) for division in standings.divisions(league))


async def next_fixtures(context: JobContext, league: League) -> list[Fixture]:
    """A job: the fixtures to add now that a round is over. A round robin gets all of its own at the start."""
    size, fixtures = terms.table_size(league.terms, context.games[league.game]), []
    for division in standings.divisions(league):
        for number, tables in enumerate(_rounds(league, size, division), league.round + 1):
            fixtures += [Fixture(division, number, match, seats) for match, seats in enumerate(tables)]
    return fixtures


def _length(league: League, size: TableSize, division: int) -> int:
    return length_for(league, size, max(2, sum(each.division == division for each in league.entrants)))


def length_for(league: League, size: TableSize, players: int) -> int:
    """The rounds that so many players would have. A round robin may add a few, so that all meet."""
    match league.terms.format:
        case "round_robin":
            return league.terms.rounds or schedules.round_robin_length(players, size)
        case "swiss":
            return league.terms.rounds or schedules.swiss_length(players, size)
        case "knockout":
            return schedules.knockout_length(players, size)


def _rounds(league: League, size: TableSize, division: int) -> list[Round]:
    if league.terms.format == "knockout":
        return [tables] if (tables := _knockout_round(league, size)) else []
    if league.terms.format == "round_robin":
        return [] if league.round else _round_robin(league, size, division)
    rows = [row for row in standings.of(league, division) if not row.entrant.withdrawn]
    if league.round >= _length(league, size, division) or len(rows) < 2:
        return []
    points = {row.entrant.number: row.points for row in rows}
    return [schedules.swiss_round(list(points), points, _history(league, division), size)]


def _round_robin(league: League, size: TableSize, division: int) -> list[Round]:
    numbers, rounds = (
        [each.number for each in league.entrants if each.division == division],
        league.terms.rounds,
    )
    whole = (
        schedules.round_robin(len(numbers), size, rounds)
        if rounds
        else schedules.full_round_robin(len(numbers), size)
    )
    return [[[numbers[each] for each in table] for table in tables] for tables in whole]


def _knockout_round(league: League, size: TableSize) -> Round:
    matches = knockout.matches(league, league.round)
    if len(matches) == 1:  # that was the final
        return []
    going_on = [knockout.going_on(league, match) for match in matches]
    if terms.is_duel(league.terms):
        if not league.round:
            return schedules.bracket(len(league.entrants))
        return [sorted(one + other) for one, other in zip(going_on[::2], going_on[1::2], strict=True)]
    if not league.round:
        return schedules.knockout_round(range(len(league.entrants)), [], size)
    ranking = sorted((rank, number) for table in going_on for rank, number in enumerate(table))
    if len(ranking) < 2:
        return []
    return schedules.knockout_round([number for _rank, number in ranking], _history(league, 0), size)


def _history(league: League, division: int) -> list[Round]:
    rounds: list[Round] = [[] for _round in range(league.round)]
    for fixture in league.fixtures:
        if fixture.division == division and fixture.seats:
            rounds[fixture.round - 1].append(fixture.seats)
    return rounds
