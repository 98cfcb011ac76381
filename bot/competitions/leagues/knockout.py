"""Who goes on in a knockout, and whether a match needs another game."""

from collections import Counter

from bot.competitions.leagues import schedules, terms
from db.leagues import Fixture, League

Match = list[Fixture]  # the games of one pair, in order; at larger tables there is only one


def matches(league: League, round_number: int) -> list[Match]:
    found: dict[int, Match] = {}
    for fixture in league.fixtures:
        if fixture.round == round_number:
            found.setdefault(fixture.match, []).append(fixture)
    return list(found.values())


def games_won(match: Match) -> Counter[int]:
    """By entrant. A drawn or void game counts for nobody."""
    return Counter(
        fixture.seats[fixture.places.index(1)]
        for fixture in match
        if fixture.places.count(1) == 1 and fixture.seats[fixture.places.index(1)] not in fixture.forfeits
    )


def needs_another_game(league: League, match: Match) -> bool:
    """Whether the games of a pair so far are over, and have not decided it."""
    return terms.is_duel(league.terms) and not is_playing(match) and not is_decided(league, match)


def is_decided(league: League, match: Match) -> bool:
    """Whether whoever trails in a match of two can no longer draw level."""
    players, won = _still_in(league, match), games_won(match)
    left = league.terms.best_of - sum(fixture.status != "playing" for fixture in match)
    return len(players) < 2 or left <= 0 or abs(won[players[0]] - won[players[1]]) > left


def is_playing(match: Match) -> bool:
    return any(fixture.status == "playing" for fixture in match)


def going_on(league: League, match: Match) -> list[int]:
    """Those who go on from a match that is over, the best first. The higher seed wins a tie."""
    if terms.is_duel(league.terms):
        won = games_won(match)
        present = [
            each for each in _still_in(league, match) if not all(each in game.forfeits for game in match)
        ]
        return sorted(present, key=lambda number: (-won[number], number))[:1]
    (fixture,) = match
    players = (number for number in _still_in(league, match) if number not in fixture.forfeits)
    ranking = sorted(players, key=lambda number: (place_of(fixture, number), number))
    return ranking[: schedules.advancing(max(2, len(fixture.seats)))]


def place_of(fixture: Fixture, number: int) -> int:
    """An entrant's place at a table. Where there was no result, all share the first."""
    return fixture.places[fixture.seats.index(number)] if fixture.places else 1


def _still_in(league: League, match: Match) -> list[int]:
    return [number for number in match[0].seats if not league.entrants[number].withdrawn]
