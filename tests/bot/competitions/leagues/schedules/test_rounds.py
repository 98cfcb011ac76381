import os
import subprocess
import sys

import pytest

from bot.competitions.leagues.schedules import TableSize, table_sizes
from tests.bot.competitions.leagues.schedules.measures import FIELDS, LARGER, spread


def test_two_seats_leave_one_bye_in_an_odd_field_even_if_the_game_seats_more():
    for players in FIELDS:
        assert table_sizes(players, TableSize(2, 5)) == [2] * (players // 2) + [1] * (players % 2)


@pytest.mark.parametrize("size", [*LARGER, TableSize(3, 5), TableSize(5, 6)], ids=str)
def test_larger_tables_are_even_and_as_near_the_wanted_size_as_can_be(size):
    for players in FIELDS:
        sizes = table_sizes(players, size)
        assert sum(sizes) == players
        assert spread(sizes) <= 1
        assert 2 <= min(sizes) <= max(sizes) <= size.most
        possible = [(players // tables, -(-players // tables)) for tables in range(1, players // 2 + 1)]
        nearest = min(
            max(size.wanted - low, high - size.wanted) for low, high in possible if high <= size.most
        )
        assert max(abs(seats - size.wanted) for seats in sizes) == nearest


def test_as_few_players_as_can_be_sit_at_odd_sized_tables():
    assert table_sizes(13, TableSize(4, 5)) == [5, 4, 4]
    assert table_sizes(13, TableSize(4, 4)) == [4, 3, 3, 3]
    assert table_sizes(15, TableSize(4, 5)) == [4, 4, 4, 3]


SCRIPT = """
import sys
from random import Random
from bot.competitions.leagues.schedules import *
from tests.bot.competitions.leagues.schedules.measures import play_swiss

assert "rustworkx" not in sys.modules and "numpy" not in sys.modules
for size in TableSize(2, 2), TableSize(4, 4):
    for players in 9, 42:
        print(round_robin(players, size, 5), list(play_swiss(players, size, 6, Random(1))))
        print(knockout_round(range(players), round_robin(players, size, 1), size))
"""


def test_schedules_are_the_same_in_every_process_and_load_their_library_late(pytestconfig):
    def run(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", SCRIPT]
        return subprocess.check_output(command, env=environment, cwd=pytestconfig.rootpath)

    assert run("1") == run("2")
