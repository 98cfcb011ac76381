from math import ceil, log2
from random import Random

import pytest

from bot.competitions.leagues.schedules import TableSize, advancing, bracket, knockout_length, knockout_round
from tests.bot.competitions.leagues.schedules.measures import (
    FIELDS,
    LARGER,
    TWO,
    assert_seats_everyone,
    fields,
    repeats,
)


def test_a_bracket_gives_byes_to_the_top_seeds_and_keeps_them_apart():
    for players in FIELDS:
        matches, length = bracket(players), knockout_length(players, TWO)
        assert length == ceil(log2(players))
        assert sorted(seed for match in matches for seed in match) == list(range(players))
        assert sorted(match[0] for match in matches if len(match) == 1) == list(range(2**length - players))
        for to_come in reversed(range(length)):
            winners = [min(match) for match in matches]
            assert sorted(winners) == list(range(2**to_come))
            matches = [winners[start : start + 2] for start in range(0, len(winners), 2)]


def test_a_bracket_of_six():
    assert bracket(6) == [[0], [3, 4], [1], [2, 5]]


def test_the_top_half_advances():
    assert [advancing(seats) for seats in range(1, 6)] == [1, 1, 1, 2, 2]


@pytest.mark.parametrize("size", LARGER, ids=str)
def test_larger_tables_spread_strength_and_converge_on_a_final(size):
    for players in fields(size):
        rng, ranking, history = Random(players), list(range(players)), []
        for _ in range(knockout_length(players, size) - 1):
            tables = knockout_round(ranking, history, size)
            assert len(tables) > 1
            assert_seats_everyone(tables, ranking, size)
            for table in tables:
                tiers = sorted(ranking.index(player) // len(tables) for player in table)
                assert tiers == list(range(len(table)))
            if history and len(tables) >= 4:
                assert repeats([*history, tables]) == repeats(history), players
            history.append(tables)
            ranking = [player for table in tables for player in rng.sample(table, advancing(len(table)))]
            rng.shuffle(ranking)
        (final,) = knockout_round(ranking, history, size)
        assert sorted(final) == sorted(ranking)
        assert 2 <= len(final) <= size.most


def test_tables_have_equal_sums_of_seeds():
    assert [sum(table) for table in knockout_round(range(16), [], TableSize(4, 4))] == [30] * 4
    assert [sum(table) for table in knockout_round(range(9), [], TableSize(3, 3))] == [12] * 3


def test_those_who_fit_at_one_table_play_the_final():
    assert knockout_round([7], [], TableSize(4, 4)) == [[7]]
    assert len(knockout_round(range(5), [], TableSize(3, 5))) == 1
    assert knockout_length(4, TableSize(2, 4)) == 2
