"""What a league and its games are called, in plain text."""

from bot.competitions.leagues import standings, terms
from db.leagues import Fixture, League, LeagueSummary
from engines.core.i18n import _


def league_name(league: League | LeagueSummary) -> str:
    if league.season == 1:
        return league.name
    return _("{league}, season {season}", league=league.name, season=league.season)


def division_name(league: League, division: int) -> str:
    """Nothing, in a league with only one."""
    return _("Division {number}", number=division + 1) if len(standings.divisions(league)) > 1 else ""


def fixture_name(league: League, fixture: Fixture) -> str:
    if terms.is_duel(league.terms) and league.terms.best_of > 1:
        name = _(
            "Round {round}, match {match}, game {game}",
            round=fixture.round,
            match=fixture.match + 1,
            game=fixture.leg,
        )
    else:
        name = _("Round {round}, table {table}", round=fixture.round, table=fixture.match + 1)
    return within(league, fixture.division, name)


def within(league: League, division: int, name: str) -> str:
    """A name after that of its division, if the league has several."""
    return " · ".join(filter(None, [division_name(league, division), name]))
