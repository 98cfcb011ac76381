from datetime import datetime
from gettext import NullTranslations
from random import Random
from zoneinfo import ZoneInfo

import pytest
from babel import Locale

from bot.tables import Refusal
from bot.tables.clocks import pace, quiet_hours
from bot.tables.users.rate_limits import RateLimit
from db import Profile, Seat, Table
from engines.core.i18n import Language, speaking

GERMAN = Language("de", Locale("de"), NullTranslations())


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("48h", 48),
        (" 2 Days ", 48),
        ("1,5 days", 36),
        ("1 day, 6 hrs", 30),
        ("a week", 168),
        ("90min", 1.5),
        ("Relaxed", 0),
        ("Relaxed.", 0),
        ("Two days.", 48),
        ("Daily", 24),
        ("12h/turn", 12),
        ("1h30", 1.5),
        ("½ day", 12),
        ("1 1/2 days", 36),
        ("for 3 days", 72),
        ("forty-eight hours a turn", 48),
        ("half an hour", 0.5),
        ("an hour and a half", 1.5),
        ("two and a half days", 60),
        ("a couple of days", 48),
        ("\uff12\u3000days", 48),
    ],
)
def test_a_pace_as_people_type_it(typed, hours):
    assert pace.read(typed) == hours * 3600


@pytest.mark.parametrize(
    "typed",
    [
        "48",
        "0h",
        "299s",
        "8 days",
        "2 months",
        "-1h",
        "soon",
        "1h " * 30,
        "relaxed 2 days",
        "2 days 3 days",
        "500 ms",
        "1½ days",
        "2-3 days",
    ],
)
def test_a_pace_that_cannot_be(typed):
    with pytest.raises(Refusal):
        pace.read(typed)


@pytest.mark.parametrize("seconds", pace.COMMON)
def test_every_suggested_pace_reads_back(seconds):
    assert pace.read(pace.spoken(seconds)) == seconds


@pytest.mark.parametrize(
    ("seconds", "english", "german"),
    [
        (pace.MINUTE, "1 minute", "1 Minute"),
        (90 * pace.MINUTE, "1 hour 30 minutes", "1 Stunde, 30 Minuten"),
        (2 * pace.DAY, "48 hours", "48 Stunden"),
        (3 * pace.DAY, "3 days", "3 Tage"),
        (1200 * pace.DAY, "1200 days", "1200 Tage"),
    ],
)
def test_a_length_is_worded_in_the_readers_language(seconds, english, german):
    assert pace.spoken(seconds) == english
    with speaking(GERMAN):
        assert pace.spoken(seconds) == german


@pytest.mark.parametrize(
    ("at", "reached"),
    [
        ("2027-03-27 21:59", "2027-03-27 21:59"),
        ("2027-03-27 22:00", "2027-03-28 07:00"),  # the clocks go forward in this night
        ("2027-10-31 01:30", "2027-10-31 07:00"),  # and back in this
        ("2027-10-31 07:00", "2027-10-31 07:00"),
    ],
)
def test_quiet_hours_follow_the_local_clock(at, reached):
    def moment(text):
        return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp()

    seat = Seat("", profile=Profile(zone="Europe/Berlin", quiet_from=22, quiet_until=7))
    assert quiet_hours.reachable(Table(0, 0, 0, "", "", 0, 0), seat, moment(at)) == moment(reached)


def test_an_allowance_is_each_users_own_and_grows_back():
    allowance = RateLimit(3, 10)
    assert [allowance.wait(1, 0) for _ in range(5)] == [0, 0, 0, 10, 10]
    assert [allowance.wait(2, 0), allowance.wait(1, 10), allowance.wait(1, 10)] == [0, 0, 10]


def test_no_part_of_a_length_is_passed_over():
    rng, units = Random(0), {"weeks": 7 * pace.DAY, "d": pace.DAY, "hours": pace.HOUR, "min": pace.MINUTE}
    for _ in range(300):
        parts = [(rng.randint(1, 40), unit) for unit in units if rng.random() < 0.5] or [(2, "d")]
        words = [word for number, unit in parts for word in (str(number), unit)]
        assert pace.duration(" ".join(words)) == sum(number * units[unit] for number, unit in parts)
        words.insert(rng.randint(0, len(words)), rng.choice(["7", "ago", "not", "months", "d", "or"]))
        with pytest.raises(Refusal):
            pace.duration(" ".join(words))
