import time
from itertools import combinations
from random import Random

import pytest

from bot.competitions.matchmaking.entries import MOST_ENTRIES
from bot.competitions.matchmaking.matching import LAST_STAGE, QueueWishes, Seeker, fits, match
from bot.competitions.matchmaking.search import waking
from db import Profile

ANY = QueueWishes(None, None, False, 1, True)
NIGHTS = [waking(Profile(quiet_from=hour, quiet_until=(hour + 9) % 24), 0) for hour in range(24)]
PAIRS, UP_TO_FOUR, UP_TO_FIVE = range(2, 3), range(2, 5), range(2, 6)


def seeker(user_id, stage=0, points=1000, wishes=ANY, **rest):
    return Seeker(user_id, wishes, stage, points, **rest)


def tables(seekers, sizes=UP_TO_FOUR):
    return [[each.user_id for each in found.newcomers] for found in match(seekers, sizes)]


def crowd(seed, count):
    rng, people = Random(seed), []
    for user_id in range(1, count + 1):
        pace, venue = rng.choice([None, None, None, 0, 300, 86400]), rng.choice([1, 1, 2, 3])
        wishes = QueueWishes(rng.choice([None, None, 2, 3, 4, 5]), pace, pace == 300, venue, venue != 3)
        avoids = frozenset(rng.sample(range(1, count + 1), rng.randrange(3))) - {user_id}
        stage, points = rng.randrange(LAST_STAGE + 1), rng.randrange(800, 2000)
        people.append(Seeker(user_id, wishes, stage, points, rng.choice(NIGHTS), rng.random() < 0.7, avoids))
    return people


def is_table(group):
    return all(each.wishes.players in (None, len(group)) for each in group) and all(
        fits(*pair) for pair in combinations(group, 2)
    )


@pytest.mark.parametrize("seed", range(60))
def test_every_table_meets_all_its_players_wishes_and_nobody_is_at_two(seed):
    found = match(crowd(seed, 40), UP_TO_FIVE)
    seated = [each.user_id for table in found for each in table.newcomers]
    assert seated
    assert len(seated) == len(set(seated))
    for group, players, _offer_id in found:
        wishes, ids = [each.wishes for each in group], {each.user_id for each in group}
        assert len(group) == players in UP_TO_FIVE
        assert {each.players for each in wishes} <= {None, players}
        paces = {each.pace for each in wishes}
        assert len(paces - {None}) <= 1
        assert 300 not in paces or paces == {300}
        assert len({each.venue_id for each in wishes}) == 1 or all(each.is_public for each in wishes)
        assert not any(each.avoids & ids for each in group)


@pytest.mark.parametrize("seed", range(60))
def test_no_table_could_be_made_of_those_who_are_left(seed):
    people = crowd(seed, 16)
    seated = {user_id for table in tables(people, UP_TO_FIVE) for user_id in table}
    left = [each for each in people if each.user_id not in seated]
    assert not any(is_table(group) for size in UP_TO_FIVE for group in combinations(left, size))


@pytest.mark.parametrize("seed", range(10))
def test_waiting_only_widens_and_at_last_ratings_and_hours_do_not_count(seed):
    for one, other in combinations(crowd(seed, 20), 2):
        stages = [fits(one._replace(stage=stage), other) for stage in range(LAST_STAGE + 1)]
        assert stages == sorted(stages)
        assert stages[-1] == fits(one, other._replace(points=one.points, waking=one.waking))
        assert fits(one, other) == fits(other, one)


def test_the_longest_wait_gets_the_nearest_rating():
    people = [seeker(1, LAST_STAGE), seeker(2, points=1240), seeker(3, points=1020)]
    assert tables(people, PAIRS) == [[1, 3]]


def test_shared_hours_and_being_awake_come_first():
    first = seeker(1, LAST_STAGE, waking=NIGHTS[23])
    assert tables([first, seeker(2, waking=NIGHTS[11]), seeker(3, waking=NIGHTS[22])], PAIRS) == [[1, 3]]
    assert tables([first, seeker(2, is_awake=False), seeker(3)], PAIRS) == [[1, 3]]


def test_someone_with_few_waking_hours_fits_the_defaults_at_once():
    assert tables([seeker(1, waking=waking(Profile(quiet_from=0, quiet_until=20), 0)), seeker(2)]) == [[1, 2]]


def test_flexible_people_get_the_fullest_table():
    assert tables([seeker(user_id) for user_id in range(1, 7)]) == [[1, 2, 3, 4], [5, 6]]


def test_a_new_offer_takes_in_those_who_are_awake_unless_an_older_wait_needs_them():
    offered = [seeker(2, offer_id=7), seeker(3, offer_id=7)]
    (grown,) = match([*offered, seeker(4), seeker(5, is_awake=False)], UP_TO_FOUR)
    assert (grown.offer_id, grown.players, grown.newcomers) == (7, 3, [seeker(4)])
    assert tables([seeker(1, wishes=ANY._replace(players=2)), *offered, seeker(4)]) == [[1, 4]]
    assert not tables([*offered, seeker(4, avoids=frozenset([3]))])


def test_a_full_queue_with_no_table_in_it_is_quick():
    """Four groups who each avoid their own make every table of five fail at its last seat."""
    everyone, five = range(MOST_ENTRIES), ANY._replace(players=5)
    groups = [frozenset(everyone[first::4]) for first in range(4)]
    began = time.process_time()
    assert not tables([seeker(each, wishes=five, avoids=groups[each % 4]) for each in everyone], UP_TO_FIVE)
    assert tables(crowd(0, MOST_ENTRIES), UP_TO_FIVE)
    assert time.process_time() - began < 5
