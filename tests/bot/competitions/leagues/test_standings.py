from random import Random

import pytest

from bot.competitions.leagues import knockout, seasons, spreadsheet, standings
from db.leagues import Entrant, Fixture, League, LeagueTerms


def league_of(players, *games, league_format="round_robin", seats=2, best_of=3):
    """Each game is its players in the order in which they finished, or a fixture."""
    terms = LeagueTerms(league_format, seats, 1, 1, "{}", best_of=best_of)
    fixtures = [
        game if isinstance(game, Fixture) else Fixture(0, 1, 0, list(game), "played", places=list(range(1, len(game) + 1)))
        for game in games
    ]
    entrants = [Entrant(number, number + 1, f"P{number}") for number in range(players)]
    return League(1, 1, 1, None, 1, "gizmos", "L", terms, 0, "running", round=1, fixtures=fixtures, entrants=entrants)


def order(league):
    return [row.entrant.number for row in standings.of(league)]


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2], [12, 0]),
        ([1, 1], [6, 6]),
        ([3, 1, 2], [0, 12, 6]),
        ([1, 2, 2, 4], [12, 6, 6, 0]),
        ([1, 1, 1, 4], [8, 8, 8, 0]),
        ([1, 1, 3, 4, 5], [10.5, 10.5, 6, 3, 0]),
    ],
)
def test_points_go_by_place_and_shared_places_share_them(places, points):
    fixture = Fixture(0, 1, 0, list(range(len(places))), "played", places=places)
    assert list(standings.points(fixture, "swiss").values()) == points


def test_every_table_gives_a_mean_of_six_whatever_its_size_and_ties():
    rng = Random(0)
    for _table in range(500):
        scores = [rng.randrange(3) for _seat in range(rng.randint(2, 5))]
        places = [sorted(scores).index(each) + 1 for each in scores]
        fixture = Fixture(0, 1, 0, list(range(len(places))), "played", places=places)
        assert sum(standings.points(fixture, "swiss").values()) == 6 * len(places)


@pytest.mark.parametrize(
    ("status", "league_format", "points"),
    [("bye", "swiss", 12), ("bye", "round_robin", 6), ("walkover", "round_robin", 12), ("void", "swiss", 6), ("playing", "swiss", 0)],
)
def test_what_an_unplayed_game_gives(status, league_format, points):
    assert standings.points(Fixture(0, 1, 0, [7], status), league_format) == {7: points}


def test_a_forfeit_gives_nothing_even_above_another():
    fixture = Fixture(0, 1, 0, [0, 1, 2], "played", places=[1, 2, 3], forfeits=[1, 2])
    assert standings.points(fixture, "swiss") == {0: 12, 1: 0, 2: 0}


def test_a_round_robins_tie_goes_to_whoever_won_their_game():
    assert order(league_of(4, (1, 0), (0, 2), (0, 3), (1, 3), (2, 1), (3, 2))) == [1, 0, 3, 2]


def test_a_swiss_tie_goes_to_the_stronger_opponents_and_then_the_seed():
    games = (0, 5), (1, 4), (4, 3), (2, 3)
    assert order(league_of(6, *games, league_format="swiss")) == [1, 4, 0, 2, 3, 5]


def test_whoever_withdraws_ranks_last_and_cannot_win():
    league = league_of(3, (0, 1), (0, 2), (1, 2))
    league.entrants[0].withdrawn = True
    assert (order(league), standings.winner(league).number) == ([1, 2, 0], 1)


DRAW, VOID = Fixture(0, 1, 0, [0, 1], "played", places=[1, 1]), Fixture(0, 1, 0, [0, 1], "void")


@pytest.mark.parametrize(
    ("games", "winner"),
    [
        ([(1, 0)], None),
        ([(1, 0), (1, 0)], 1),
        ([(1, 0), (0, 1)], None),
        ([(1, 0), (0, 1), (1, 0)], 1),
        ([(1, 0), DRAW], None),
        ([(1, 0), DRAW, VOID], 1),
        ([(1, 0), DRAW, (0, 1)], 0),
    ],
)
def test_a_best_of_three_ends_when_it_is_decided(games, winner):
    league = league_of(2, *games, league_format="knockout")
    (match,) = knockout.matches(league, 1)
    assert knockout.needs_another_game(league, match) == (winner is None)
    assert winner is None or knockout.going_on(league, match) == [winner]


def test_the_next_placed_goes_on_for_someone_who_has_withdrawn():
    league = league_of(4, (3, 2, 1, 0), league_format="knockout", seats=4)
    league.entrants[2].withdrawn = True
    assert knockout.going_on(league, league.fixtures) == [3, 1]


@pytest.mark.parametrize(("players", "moves"), [(9, {2: 1, 3: -1, 5: 1, 6: -1}), (16, {6: 1, 7: 1, 8: -1, 9: -1})])
def test_as_many_go_up_as_down(players, moves):
    league = league_of(players)
    for entrant in league.entrants:
        entrant.division = entrant.number // (3 if players == 9 else 8)
    assert seasons.moves(league) == moves


@pytest.mark.parametrize("name", ["=A1", "+1", "-x", "@a", "\tx", "1e5", "3/4", "TRUE", "Sept 2", "'quoted", "＝1"])
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    league = league_of(2)
    league.entrants[0].name, league.entrants[1].name = name, "Alex99"
    assert spreadsheet.as_csv(league).split("\r\n")[1:3] == [f'1,1,"\'{name}",0,0,0,0,0', '1,2,"Alex99",0,0,0,0,0']
