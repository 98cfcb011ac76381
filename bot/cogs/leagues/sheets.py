"""A league as sheets: its standings and cross-tables, or its bracket."""

from collections.abc import Collection
from itertools import chain
from typing import NamedTuple

from bot.cogs.leagues import wording
from bot.competitions.leagues import knockout, pairing, seasons, standings, terms
from bot.competitions.leagues.names import league_name, within
from bot.competitions.leagues.standings import Standing
from bot.tables.seats.names import person_name
from bot.ui.pager import split_items
from db.leagues import League
from engines.core import AnyGame
from engines.core.i18n import _
from render.common import Sheet, bracket, cross_table
from render.common import standings as standings_sheet
from render.common.bracket import BracketEntry, BracketRound
from render.common.standings import Mark, StandingsRow

ROUNDS_ON_A_SHEET = 3  # of a bracket


class LeagueSheet(NamedTuple):
    """A sheet, with what to call it in a list."""

    sheet: Sheet
    title: str
    entrants: Collection[int] = ()  # those whose standing it gives


def first(league: League, game: AnyGame, count: int) -> list[Sheet]:
    return [each.sheet for each in of(league, game)[:count]]


def of(league: League, game: AnyGame) -> list[LeagueSheet]:
    """All of a league's sheets. The first few tell the most: with divisions, they are the top of each."""
    if not league.round:
        return []
    title, stage = league_name(league), wording.stage(league, game)
    if terms.is_duel(league.terms):
        finals, *draw = bracket.bracket(title, stage, _bracket(league, game))
        parts = [
            LeagueSheet(sheet, _("The draw, sheet {number}", number=number))
            for number, sheet in enumerate(draw, 1)
        ]
        last = [LeagueSheet(finals, _("The last rounds"))]
        has_begun = pairing.length(league, game) - league.round < ROUNDS_ON_A_SHEET
        return last + parts if has_begun else parts + last
    if league.terms.format == "knockout":
        rounds = (_round(league, game, number) for number in range(league.round, 0, -1))
        return [
            LeagueSheet(sheet, each.title) for each in rounds for sheet in bracket.tables(title, stage, each)
        ]
    by_division = [_division(league, division, stage) for division in standings.divisions(league)]
    return [
        *(sheets[0] for sheets in by_division),
        *chain.from_iterable(sheets[1:] for sheets in by_division),
    ]


def _division(league: League, division: int, stage: str) -> list[LeagueSheet]:
    title, rows, moves = league_name(league), standings.of(league, division), seasons.moves(league)
    stage = within(league, division, stage)
    lines = [
        StandingsRow(
            row.place,
            person_name(row.entrant.name),
            row.played,
            row.won,
            row.points,
            row.opponents_points,
            _mark(league, row, moves),
        )
        for row in rows
    ]
    sheets = []
    for page in split_items(range(len(rows)), standings_sheet.ROWS):
        places = _("Places {first} to {last}", first=page[0] + 1, last=page[-1] + 1)
        sheet = standings_sheet.standings(title, stage, [lines[each] for each in page])
        sheets.append(
            LeagueSheet(sheet, within(league, division, places), [rows[each].entrant.number for each in page])
        )
    if len(rows) <= cross_table.MOST_PLAYERS:
        meetings = _meetings(league, [row.entrant.number for row in rows])
        sheet = cross_table.cross_table(title, stage, [line.name for line in lines], meetings)
        sheets.append(LeagueSheet(sheet, within(league, division, _("Who has met whom"))))
    return sheets


def _mark(league: League, row: Standing, moves: dict[int, int]) -> Mark:
    move = moves.get(row.entrant.number, 0)
    if row.entrant.withdrawn:
        return "out"
    if move:
        return "up" if move < 0 else "down"
    return "winner" if league.status == "finished" and row.place == 1 and row.points else ""


def _meetings(league: League, numbers: list[int]) -> list[list[cross_table.Meeting]]:
    met = standings.meetings(league)
    tables = [each.seats for each in league.fixtures if each.status == "playing"]
    together = {(one, other) for seats in tables for one in seats for other in seats if one != other}
    return [
        [
            cross_table.Meeting(
                met[one, other][1], met[one, other][0], met[one, other][-1], (one, other) in together
            )
            for other in numbers
        ]
        for one in numbers
    ]


def _bracket(league: League, game: AnyGame) -> list[BracketRound]:
    """Every round. The next one already shows those who have won their matches."""
    rounds = [_round(league, game, number) for number in range(1, league.round + 1)]
    for number in range(league.round + 1, pairing.length(league, game) + 1):
        winners = [next((each.name for each in match if each.goes_on), "") for match in rounds[-1].matches]
        pairs = [[BracketEntry(name) for name in pair] for pair in split_items(winners, 2)]
        rounds.append(BracketRound(_round_title(league, game, number), pairs))
    return rounds


def _round(league: League, game: AnyGame, number: int) -> BracketRound:
    matches = [_entries(league, match) for match in knockout.matches(league, number)]
    return BracketRound(_round_title(league, game, number), matches)


def _entries(league: League, match: knockout.Match) -> list[BracketEntry]:
    first, won = match[0], knockout.games_won(match)
    is_over = not (knockout.is_playing(match) or first.status == "planned")
    if first.round < league.round:
        going_on = [each for later in knockout.matches(league, first.round + 1) for each in later[0].seats]
    else:
        is_over = is_over and not knockout.needs_another_game(league, match)
        going_on = knockout.going_on(league, match) if is_over else []
        if len(knockout.matches(league, first.round)) == 1:  # the final has one winner
            going_on = going_on[:1]
    entries = []
    for number in sorted(
        first.seats, key=lambda each: 0 if terms.is_duel(league.terms) else knockout.place_of(first, each)
    ):
        if terms.is_duel(league.terms):
            figure = str(won[number]) if any(each.places for each in match) else ""
        else:
            figure = str(knockout.place_of(first, number)) if first.places else ""
        goes_on = number in going_on
        entries.append(
            BracketEntry(person_name(league.entrants[number].name), figure, goes_on, is_over and not goes_on)
        )
    return entries or [BracketEntry("")]


def _round_title(league: League, game: AnyGame, number: int) -> str:
    to_come = pairing.length(league, game) - number
    if not to_come:
        return _("Final")
    if to_come == 1:
        return _("Semi-finals")
    return (
        _("Quarter-finals")
        if to_come == 2 and terms.is_duel(league.terms)
        else _("Round {round}", round=number)
    )
