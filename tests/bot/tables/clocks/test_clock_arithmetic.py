"""The clock against a model that counts it out hour by hour."""

from itertools import takewhile
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tables.clocks import clocks, intervals
from bot.tables.clocks.pace import DAY, HOUR
from db import Profile, Seat, Table

START = 20_000 * DAY
seeded = settings(derandomize=True, deadline=None, database=None)
spans = st.lists(st.tuples(st.integers(0, 200), st.integers(0, 60)).map(lambda pair: (pair[0], sum(pair))))
hours = st.integers(0, 23)


def covered(stops):
    return {hour for begins, ends in stops for hour in range(int(begins), int(ends))}


@seeded
@given(spans, st.integers(0, 100), st.integers(1, 100))
def test_a_clock_runs_in_exactly_the_hours_that_no_stop_covers(stops, start, length):
    stopped = covered(stops)
    running = [hour for hour in range(start, 1000) if hour not in stopped]
    assert intervals.advance(start, length, sorted(stops)) == running[length - 1] + 1
    assert intervals.advance(start, length, sorted(stops * 2)) == running[length - 1] + 1
    assert covered(intervals.union(stops)) == stopped


@seeded
@given(spans)
def test_a_ration_gives_every_hour_that_it_can_and_no_more(stops):
    granted = []
    for hour in sorted(covered(stops)):
        if sum(hour - 24 < other for other in granted) < 10:
            granted.append(hour)
    assert sorted(covered(intervals.rationed(intervals.union(stops), 10, 24))) == granted


@seeded
@given(
    st.integers(1, 72),
    st.dictionaries(st.integers(0, 120), st.tuples(hours, hours, st.sampled_from([0, 0, 0, 5, 50]))),
    spans,
)
def test_no_changes_of_quiet_hours_and_absences_buy_more_than_their_union(pace, changes, pauses):
    seat = Seat("", 1, awaited=True)
    table = Table(0, 0, 0, "", "", 0, 0, pace=pace * HOUR, seats=[seat, Seat("", 2)])
    clocks.start(SimpleNamespace(now=START, table=table), seat)
    quiet, running, setting, away_until = [], [], (0, 0), 0
    for hour in range(700):
        now = START + hour * HOUR
        for begins, ends in pauses:
            if ends == hour:
                clocks.stop(seat, START + begins * HOUR, now)
        if hour in changes:
            *setting, away = changes[hour]
            away_until = hour + away
            profile = Profile(quiet_from=setting[0], quiet_until=setting[1], away_until=now + away * HOUR)
            clocks.set_profile(SimpleNamespace(now=now, table=table), seat, profile)
        wanted = (hour - setting[0]) % 24 < (setting[1] - setting[0]) % 24
        if wanted and len(list(takewhile((hour - 24).__lt__, reversed(quiet)))) < 10:
            quiet.append(hour)
        elif hour >= away_until and not any(begins <= hour < ends for begins, ends in pauses):
            running.append(hour)
    assert clocks.deadline(table, 0, now) == START + max(running[pace - 1] + 1, away_until) * HOUR
