"""Leagues, with their entrants and their fixtures."""

from dataclasses import asdict, dataclass, field
from sqlite3 import Row
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from db.queries import Queries, fields, paced

LeagueFormat = Literal["round_robin", "swiss", "knockout"]
LeagueStatus = Literal["draft", "signup", "running", "finished", "cancelled"]
_OPEN = ("signup", "running")
# A planned one's round has not begun. A cut one was scored as it stood, and a walkover had no opponent left.
FixtureStatus = Literal["planned", "playing", "played", "cut", "awarded", "void", "bye", "walkover"]


@dataclass(frozen=True, slots=True)
class LeagueTerms:
    """What an organiser chooses for a league. None of it changes once people can join."""

    format: LeagueFormat
    seats: int  # at a table
    pace: int
    round_length: int  # in seconds
    options: str  # the game's own, as JSON
    rounds: int = 0  # with 0, as many as the format needs
    divisions: int = 1
    best_of: int = 3  # games in a knockout match of two
    rated: bool = True
    hints: bool = False
    rewinds: bool = False
    volunteers: bool = False


@dataclass(slots=True)
class Entrant:
    """A place in a league. A substitute takes it over, with its results."""

    number: int  # from the start on, its seed: 0 is the first
    user_id: int | None  # None once they have been erased
    name: str
    division: int = 0
    brought: str | None = field(default=None, repr=False)
    withdrawn: bool = False
    absences: int = 0  # games forfeited by missing deadlines
    invited_id: int | None = None  # whom an organiser has asked to take this place


@dataclass(slots=True)
class Fixture:
    """One game of a league. Its id is its place in the league's list."""

    division: int
    round: int  # from 1
    match: int  # which of its division's tables in that round, from 0
    seats: list[int]  # entrants' numbers, in seating order
    status: FixtureStatus = "planned"
    leg: int = 1  # which game of a knockout match
    ends_at: float = 0
    warned: bool = False  # its players have been told that it ends soon
    table_id: int | None = None
    table_is_open: bool = False  # a ruling can come before its table has been closed
    places: list[int] = field(default_factory=list)  # by seat; equal ones are shared
    forfeits: list[int] = field(default_factory=list)  # entrants' numbers


@dataclass(slots=True)
class League:
    """One season of a league, or a tournament."""

    id: int
    guild_id: int
    channel_id: int  # where its standings and news are posted
    parent_id: int | None  # the channel that this is a thread in
    venue_id: int  # the text channel or forum where its tables get their threads
    game: str
    name: str
    terms: LeagueTerms
    changed_at: float
    status: LeagueStatus = "draft"
    season: int = 1
    previous_id: int | None = None
    round: int = 0
    revision: int = 0  # rises with every change that is stored
    last_outage: int = 0  # the id of the last outage that its end dates allow for
    fixtures: list[Fixture] = field(default_factory=list)
    entrants: list[Entrant] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return self.status in _OPEN

    def entrant_of(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)


class LeagueSummary(NamedTuple):
    """What a list of leagues shows of one."""

    id: int
    channel_id: int
    parent_id: int | None
    game: str
    name: str
    season: int
    status: LeagueStatus
    round: int
    changed_at: float
    entrants: int
    has_user: bool

    @property
    def is_open(self) -> bool:
        return self.status in _OPEN


_TERMS, _FIXTURES = TypeAdapter(LeagueTerms), TypeAdapter(list[Fixture])
_PLAIN = [name for name in League.__slots__ if name not in ("id", "terms", "fixtures", "entrants")]


class Leagues(Queries):
    """Queries on leagues, which are loaded and saved whole."""

    async def add(self, league: League) -> None:
        """Store a new league, which gets its id."""
        league.last_outage = (await self._all("SELECT coalesce(max(id), 0) FROM outages"))[0][0]
        await self._insert("leagues", _columns(league))
        league.id = await self._last_id()

    async def save(self, league: League) -> None:
        league.revision += 1
        columns = _columns(league)
        changes = ", ".join(f"{column} = ?" for column in columns)
        await self._all(f"UPDATE leagues SET {changes} WHERE id = ?", *columns.values(), league.id)
        await self._all("DELETE FROM entrants WHERE league_id = ?", league.id)
        await self._insert("entrants", *({"league_id": league.id} | asdict(each) for each in league.entrants))

    async def get(self, league_id: int) -> League | None:
        row = await self._one("SELECT * FROM leagues WHERE id = ?", league_id)
        if row is None:
            return None
        league = _league(row)
        entrants = await self._all("SELECT * FROM entrants WHERE league_id = ? ORDER BY number", league_id)
        league.entrants = [Entrant(**fields(Entrant, each)) async for each in paced(entrants)]
        for outage, down_at, up_at in await self._all(
            "SELECT * FROM outages WHERE id > ?", league.last_outage
        ):
            league.last_outage = outage
            for fixture in league.fixtures:
                if fixture.status == "playing":
                    fixture.ends_at += up_at - down_at
        return league

    async def delete(self, league_id: int) -> None:
        await self._all("DELETE FROM leagues WHERE id = ?", league_id)

    async def on_server(self, guild_id: int, user_id: int = 0) -> list[LeagueSummary]:
        """The server's leagues: first those that can be joined, then the running, and then the newest."""
        rows = await self._all(
            """SELECT id, channel_id, parent_id, game, name, season, status, round, changed_at,
                (SELECT count(*) FROM entrants WHERE league_id = id) AS entrants,
                id IN (SELECT league_id FROM entrants WHERE user_id = ?2 AND NOT withdrawn) AS has_user
            FROM leagues WHERE guild_id = ?1 AND status != 'draft'
            ORDER BY status != 'signup', status != 'running', id DESC""",
            *(guild_id, user_id),
        )
        return [LeagueSummary(**fields(LeagueSummary, row)) for row in rows]

    async def open_ids(self) -> list[int]:
        return [
            row[0] for row in await self._all("SELECT id FROM leagues WHERE status IN ('signup', 'running')")
        ]

    async def next_season(self, league_id: int) -> League | None:
        sql = "SELECT id FROM leagues WHERE previous_id = ? AND status != 'cancelled'"
        row = await self._one(sql, league_id)
        return await self.get(row[0]) if row else None

    async def note_table(self, league_id: int, table_id: int) -> None:
        await self._all("INSERT INTO league_tables VALUES (?, ?)", table_id, league_id)

    async def id_of_table(self, table_id: int) -> int | None:
        row = await self._one("SELECT league_id FROM league_tables WHERE table_id = ?", table_id)
        return row[0] if row else None


def _league(row: Row) -> League:
    columns = fields(League, row)
    columns["terms"], columns["fixtures"] = (
        _TERMS.validate_json(row["terms"]),
        _FIXTURES.validate_json(row["fixtures"]),
    )
    return League(**columns)


def _columns(league: League) -> dict[str, object]:
    return {name: getattr(league, name) for name in _PLAIN} | {
        "terms": _TERMS.dump_json(league.terms).decode(),
        "fixtures": _FIXTURES.dump_json(league.fixtures, exclude_defaults=True).decode(),
    }
