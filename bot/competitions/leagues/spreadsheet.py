"""A league's standings as CSV."""

import csv
import re
from io import StringIO

from bot.competitions.leagues import standings
from bot.tables.seats.names import person_name
from db.leagues import League

COLUMNS = "division", "place", "name", "played", "won", "points", "opponents_points", "withdrawn"
BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads names that are not ASCII
# A spreadsheet takes anything else for text. Quotes alone stop neither a formula nor a date.
NOT_TEXT = re.compile(
    r"[\W\d]|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d",
    re.IGNORECASE,
)


def as_csv(league: League) -> str:
    file = StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for division in standings.divisions(league):
        for row in standings.of(league, division):
            name, figures = (
                _as_text(person_name(row.entrant.name)),
                map(_plainly, [row.points, row.opponents_points]),
            )
            writer.writerow(
                [division + 1, row.place, name, row.played, row.won, *figures, int(row.entrant.withdrawn)]
            )
    return BYTE_ORDER_MARK + file.getvalue()


def _as_text(name: str) -> str:
    return f"'{name}" if NOT_TEXT.match(name) else name


def _plainly(figure: float) -> float:
    return int(figure) if figure == int(figure) else figure
