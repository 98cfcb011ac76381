"""A league's points and places, which are always worked out afresh from its fixtures."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, permutations
from statistics import fmean

from bot.competitions.leagues import knockout, terms
from db.leagues import Entrant, Fixture, League, LeagueFormat

WIN = 12  # points, which every size of table can share out in halves


@dataclass
class Standing:
    """How one entrant stands in their division."""

    entrant: Entrant
    place: int = 0
    played: int = 0
    won: int = 0
    points: float = 0
    opponents_points: float = 0  # for each game, the mean of what their opponents there have now


def points_by_place(seats: int) -> list[int]:
    return [WIN * behind // (seats - 1) for behind in reversed(range(seats))]


def bye_points(league_format: LeagueFormat) -> int:
    """In a round robin a bye comes by rota, and in a Swiss it makes up for being last."""
    return WIN // 2 if league_format == "round_robin" else WIN


def points(fixture: Fixture, league_format: LeagueFormat) -> dict[int, float]:
    """What a fixture gives each of its entrants: nothing until it is over."""
    if fixture.places:
        worth = points_by_place(len(fixture.seats))
        order = sorted(fixture.places)
        shares = {
            place: fmean(each for each, at in zip(worth, order, strict=True) if at == place)
            for place in order
        }
        gained = {number: shares[place] for number, place in zip(fixture.seats, fixture.places, strict=True)}
    else:
        unplayed = {"bye": bye_points(league_format), "walkover": WIN, "void": WIN // 2}
        gained = dict.fromkeys(fixture.seats, unplayed.get(fixture.status, 0))
    return gained | dict.fromkeys(fixture.forfeits, 0)


def divisions(league: League) -> range:
    return range(max((each.division for each in league.entrants), default=0) + 1)


def of(league: League, division: int = 0) -> list[Standing]:
    """A division's standings, the best first."""
    rows = {each.number: Standing(each) for each in league.entrants if each.division == division}
    fixtures = [each for each in league.fixtures if each.division == division]
    for fixture in fixtures:
        for number, gained in points(fixture, league.terms.format).items():
            rows[number].points += gained
    for fixture in (each for each in fixtures if each.places):
        for number, place in zip(fixture.seats, fixture.places, strict=True):
            row = rows[number]
            row.played += 1
            row.opponents_points += fmean(rows[other].points for other in fixture.seats if other != number)
            if place == 1 and number not in fixture.forfeits:
                row.won += 1
    for row in rows.values():
        row.opponents_points = round(row.opponents_points, 1)  # what is compared is what is shown
    keys = _knockout_keys(league) if league.terms.format == "knockout" else _league_keys(league, rows)
    ranking = sorted(rows.values(), key=lambda row: (keys[row.entrant.number], row.entrant.number))
    ahead = 0
    for _key, level in groupby(ranking, key=lambda row: keys[row.entrant.number]):
        place = ahead + 1
        for row in level:
            row.place, ahead = place, ahead + 1
    return ranking


def meetings(league: League) -> defaultdict[tuple[int, int], Counter[int]]:
    """For each pair of entrants, how often the first has finished ahead (1), level (0) and behind (-1)."""
    found = defaultdict[tuple[int, int], Counter[int]](Counter)
    for one, other, outcome in _encounters(league):
        found[one, other][outcome] += 1
    return found


def _encounters(league: League) -> Iterator[tuple[int, int, int]]:
    for fixture in league.fixtures:
        placed = zip(fixture.seats, fixture.places, strict=False)  # none until it has a result
        for (one, place), (other, their_place) in permutations(placed, 2):
            yield one, other, max(-1, min(1, their_place - place))


def winner(league: League, division: int = 0) -> Entrant | None:
    """Who has won a finished league, unless all have withdrawn or forfeited."""
    if league.terms.format == "knockout":
        last = [
            each
            for match in knockout.matches(league, league.round)
            for each in knockout.going_on(league, match)
        ]
        return league.entrants[last[0]] if last else None
    first = of(league, division)[0]
    return first.entrant if first.points and not first.entrant.withdrawn else None


def _league_keys(league: League, rows: dict[int, Standing]) -> dict[int, tuple[float, ...]]:
    """Lower is better. Whoever has withdrawn comes last, and the seed leaves no two level."""
    leads = _leads(league, rows) if league.terms.format == "round_robin" else None
    keys: dict[int, tuple[float, ...]] = {}
    for number, row in rows.items():
        if leads is None:
            tie_breaks: tuple[float, ...] = (-row.opponents_points, -row.won)
        else:
            tie_breaks = (-leads[number], -row.won, -row.opponents_points)
        keys[number] = (row.entrant.withdrawn, -row.points, *tie_breaks, number)
    return keys


def _leads(league: League, rows: dict[int, Standing]) -> Counter[int]:
    """By entrant: how much more often they have finished ahead of those level on points than behind them."""
    leads = Counter[int]()
    for one, other, outcome in _encounters(league):
        if one in rows and rows[one].points == rows[other].points:
            leads[one] += outcome
    return leads


def _knockout_keys(league: League) -> dict[int, tuple[float, ...]]:
    """Lower is better: how far each has come, and at larger tables their place there."""
    keys: dict[int, tuple[float, ...]] = dict.fromkeys(range(len(league.entrants)), (0, 0))
    for fixture in league.fixtures:
        for number in fixture.seats:
            keys[number] = (
                -fixture.round,
                1 if terms.is_duel(league.terms) else knockout.place_of(fixture, number),
            )
    if league.status == "finished" and (first := winner(league)):
        keys[first.number] = (-league.round, 0)
    return keys
