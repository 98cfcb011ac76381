from collections import Counter
from math import comb

import pytest

from bot.competitions.leagues.schedules import (
    MOST_ROUNDS,
    TableSize,
    full_round_robin,
    round_robin,
    round_robin_length,
    table_sizes,
)
from tests.bot.competitions.leagues.schedules.measures import (
    FIELDS,
    LARGER,
    TWO,
    assert_seats_everyone,
    fewest_repeats,
    fields,
    meetings,
    repeats,
    seat_spread,
    small_table_spread,
    spread,
    unmet,
)


def fair_schedule(players, size, rounds):
    """A schedule, checked for all that holds for every one."""
    schedule = round_robin(players, size, rounds)
    assert len(schedule) == rounds
    for tables in schedule:
        assert_seats_everyone(tables, range(players), size)
    assert seat_spread(players, schedule) <= 1, players
    assert small_table_spread(players, schedule) <= 1, players
    return schedule


def test_two_seats_meet_once():
    for players in FIELDS:
        schedule = fair_schedule(players, TWO, round_robin_length(players, TWO))
        assert repeats(schedule) == 0
        if players <= MOST_ROUNDS:
            assert unmet(players, schedule) == 0
        else:
            assert len(schedule) == MOST_ROUNDS


def test_two_seats_stay_even_over_any_number_of_rounds():
    for players in range(2, 13):
        for rounds in range(1, MOST_ROUNDS + 1):
            met = meetings(fair_schedule(players, TWO, rounds))
            assert spread([*met.values(), *[0] * (comb(players, 2) - len(met))]) <= 1


@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_double_round_robin_reverses_the_seats(players):
    length = round_robin_length(players, TWO)
    schedule = round_robin(players, TWO, 2 * length)
    assert schedule[length:] == [[table[::-1] for table in tables] for tables in schedule[:length]]


@pytest.mark.parametrize("size", LARGER, ids=str)
def test_three_rounds_at_larger_tables_are_fair_and_repeat_nothing_given_room(size):
    for players in fields(size):
        schedule = fair_schedule(players, size, 3)
        if players >= size.most * (size.most + 1):
            assert repeats(schedule) == 0, players


@pytest.mark.parametrize("size", LARGER, ids=str)
def test_the_length_is_the_first_with_a_meeting_for_every_pair(size):
    for players in fields(size):
        length = round_robin_length(players, size)
        if size.wanted > 2 and len(table_sizes(players, size)) == 1:
            assert length == players
            continue
        each_round = sum(comb(seats, 2) for seats in table_sizes(players, size))
        assert (length - 1) * each_round < comb(players, 2)
        assert length == MOST_ROUNDS or (length < MOST_ROUNDS and length * each_round >= comb(players, 2))


@pytest.mark.parametrize(("players", "seats"), [(7, 3), (14, 3), (10, 4), (20, 4), (23, 4), (18, 5), (47, 5)])
def test_a_whole_schedule_comes_near_the_counting_bound(players, seats):
    size = TableSize(seats, seats)
    schedule = fair_schedule(players, size, round_robin_length(players, size))
    # With fewer tables than seats, some who sat together in one round must do so in every other.
    share = 0.2 if len(schedule[0]) < seats else 0.1
    assert repeats(schedule) - fewest_repeats(players, schedule) <= share * meetings(schedule).total()


@pytest.mark.parametrize("size", LARGER, ids=str)
@pytest.mark.parametrize("players", [199, 200])
def test_the_largest_fields_never_repeat(players, size):
    assert repeats(fair_schedule(players, size, MOST_ROUNDS)) == 0


@pytest.mark.parametrize(("players", "seats"), [(9, 3), (15, 3), (27, 3), (16, 4), (25, 5)])
def test_perfect_schedules_meet_everyone_once_a_cycle(players, seats):
    size = TableSize(seats, seats)
    for cycles in (1, 2):
        schedule = fair_schedule(players, size, cycles * round_robin_length(players, size))
        assert Counter(meetings(schedule).values()) == {cycles: comb(players, 2)}


@pytest.mark.parametrize("seats", [3, 4, 5])
@pytest.mark.parametrize("tables", [5, 7, 8, 9, 11, 13, 16, 17, 19, 25, 27, 32])
def test_a_prime_power_of_tables_plays_as_many_rounds_without_a_repeat(tables, seats):
    assert repeats(fair_schedule(tables * seats, TableSize(seats, seats), min(tables, MOST_ROUNDS))) == 0


def test_twelve_at_tables_of_four():
    size = TableSize(4, 4)
    assert round_robin_length(12, size) == 4
    # Each two rounds share three pairs, so 18 is the least. With seven unmet, one pair would never part.
    four = fair_schedule(12, size, 4)
    assert (unmet(12, four), max(meetings(four).values())) == (9, 3)
    assert sum(comb(times, 2) for times in meetings(four).values()) == 18
    whole = full_round_robin(12, size)
    assert (len(whole), unmet(12, whole), max(meetings(whole).values())) == (5, 0, 3)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_everyone_meets_in_a_whole_round_robin_of_up_to_twelve(seats):
    for players in range(3, 13):
        assert unmet(players, full_round_robin(players, TableSize(seats, 5))) == 0, players


@pytest.mark.parametrize(
    ("players", "seats", "rounds", "times"),
    [(12, 3, 11, 2), (8, 4, 7, 3), (12, 4, 11, 3), (24, 3, 11, 1), (24, 4, 7, 1)],
)
def test_stored_schedules_have_pairs_meet_equally_often(players, seats, rounds, times):
    assert set(meetings(fair_schedule(players, TableSize(seats, seats), rounds)).values()) == {times}


def test_the_last_seat_of_the_larger_tables_is_shared_out():
    schedule = round_robin(11, TableSize(4, 4), 8)
    last = Counter(table[3] for tables in schedule for table in tables if len(table) == 4)
    assert spread(last[player] for player in range(11)) <= 1
