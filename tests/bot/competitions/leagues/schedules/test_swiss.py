from collections import Counter
from random import Random

import pytest

from bot.competitions.leagues.schedules import TableSize, round_robin_length, swiss_length, swiss_round
from tests.bot.competitions.leagues.schedules.measures import (
    FIELDS,
    LARGER,
    TWO,
    assert_seats_everyone,
    fields,
    meetings,
    play_swiss,
    repeats,
    seat_spread,
    small_table_spread,
)

FOUR = TableSize(4, 4)


def groups(tables):
    return sorted(map(sorted, tables))


def pairings(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in pairings([player for player in players[1:] if player != other]):
            yield [(players[0], other), *rest]


@pytest.mark.parametrize("size", [TWO, *LARGER], ids=str)
def test_a_second_round_seats_everyone_fairly_and_repeats_nothing_given_room(size):
    for players in fields(size):
        rounds = [tables for *_, tables in play_swiss(players, size, 2, Random(players))]
        for tables in rounds:
            assert_seats_everyone(tables, range(players), size)
        assert small_table_spread(players, rounds) <= 1, players
        if players >= 2 * size.wanted**2:
            assert repeats(rounds) == 0, players


@pytest.mark.parametrize("size", [TWO, *LARGER], ids=str)
@pytest.mark.parametrize("players", [5, 13, 38, 101])
def test_a_whole_league_shares_out_seats_and_odd_tables(players, size):
    for *_, history, tables in play_swiss(players, size, swiss_length(players, size), Random(players)):
        rounds = [*history, tables]
        assert small_table_spread(players, rounds) <= 1
        assert seat_spread(players, rounds) <= 2
    if players > 100:
        assert repeats(rounds) == 0


@pytest.mark.parametrize("players", range(3, 11))
def test_no_pairing_has_fewer_rematches_or_then_nearer_points(players):
    def cost(pairs, met, points):
        rematches = sum(met[min(pair), max(pair)] for pair in pairs)
        return rematches, sum((points[a] - points[b]) ** 2 for a, b in pairs)

    for _, points, history, tables in play_swiss(players, TWO, players + 2, Random(players)):
        games, met = [table for table in tables if len(table) == 2], meetings(history)
        playing = [player for table in games for player in table]
        assert cost(games, met, points) == min(cost(pairs, met, points) for pairs in pairings(playing))


def test_the_bye_goes_to_the_lowest_ranked_who_has_had_fewest():
    byes = Counter()
    for ranking, _, _, tables in play_swiss(7, TWO, 16, Random(0)):
        fewest = min(byes[player] for player in ranking)
        (bye,) = tables[-1]
        assert bye == [player for player in ranking if byes[player] == fewest][-1]
        byes[bye] += 1


def test_the_first_round_keeps_the_top_seeds_apart():
    points = dict.fromkeys(range(8), 0)
    assert swiss_round(range(8), points, [], TWO) == [[0, 4], [5, 1], [2, 6], [7, 3]]
    assert groups(swiss_round(range(8), points, [], FOUR)) == [[0, 3, 4, 7], [1, 2, 5, 6]]


def test_among_equals_those_who_started_meet_those_who_did_not():
    history = [[[0, 10], [2, 12], [11, 1], [13, 3]]]
    for first, second in swiss_round(range(4), dict.fromkeys(range(4), 1), history, TWO):
        assert first in (1, 3)
        assert second in (0, 2)


def test_winners_meet_winners_at_larger_tables():
    _, (_, points, _, tables) = play_swiss(16, FOUR, 2, Random(0))
    assert [len({points[player] for player in table}) for table in tables] == [1] * 4


@pytest.mark.parametrize("size", [TWO, *LARGER], ids=str)
def test_withdrawals_can_shrink_the_field_to_one(size):
    rng = Random(0)
    ranking, history = rng.sample(range(10**17, 10**18), 14), []
    while ranking:
        points = {player: -rank / 3 for rank, player in enumerate(ranking)}
        history.append(swiss_round(ranking, points, history, size))
        assert_seats_everyone(history[-1], ranking, size)
        ranking.remove(rng.choice(ranking))


def test_the_default_length():
    assert [swiss_length(players, TWO) for players in (2, 3, 8, 9, 200)] == [1, 2, 3, 4, 8]
    assert [swiss_length(players, FOUR) for players in (4, 12, 16, 17, 200)] == [2, 3, 3, 4, 5]
    for size in (TWO, *LARGER):
        for players in FIELDS:
            assert 1 <= swiss_length(players, size) <= round_robin_length(players, size)
