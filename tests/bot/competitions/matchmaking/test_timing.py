import pytest

from bot.competitions.matchmaking import search, timing
from bot.tables.clocks.pace import DAY, HOUR, MINUTE, RELAXED
from db import Profile
from db.matchmaking import QueueEntry

NIGHT = Profile(quiet_from=23, quiet_until=8)


@pytest.mark.parametrize(
    ("pace", "allowed"),
    [
        (5 * MINUTE, 10 * MINUTE),
        (HOUR, 2 * HOUR),
        (12 * HOUR, 6 * HOUR),
        (7 * DAY, 12 * HOUR),
        (RELAXED, 12 * HOUR),
    ],
)
def test_the_time_to_answer_suits_the_pace(pace, allowed):
    assert timing.answer_by(pace, Profile(), 0) == allowed


def test_quiet_hours_do_not_count_towards_it_but_cannot_stretch_it_for_days():
    assert timing.answer_by(DAY, NIGHT, 0) == 20 * HOUR
    assert timing.answer_by(DAY, NIGHT, 20 * HOUR) == DAY + 17 * HOUR
    assert timing.answer_by(5 * MINUTE, NIGHT, 0) == 10 * MINUTE
    assert timing.answer_by(DAY, Profile(quiet_from=0, quiet_until=23), 0) < 2 * DAY


@pytest.mark.parametrize(
    ("pace", "rated", "patience"),
    [(None, 0, 30 * MINUTE), (DAY, 12, 2 * HOUR), (0, 900, 6 * HOUR), (300, 900, 600)],
)
def test_a_small_server_widens_sooner(pace, rated, patience):
    entry = QueueEntry(1, "gizmos", 1, "", None, pace, 1, 1, True, since=0, expires_at=DAY)
    assert timing.widenings(entry, rated)[-1] == patience


def test_waking_hours_follow_the_zone():
    here, tokyo = (search.waking(NIGHT._replace(zone=zone), 1000) for zone in ("UTC", "Asia/Tokyo"))
    assert (here.bit_count(), tokyo.bit_count(), (here & tokyo).bit_count()) == (60, 60, 24)
