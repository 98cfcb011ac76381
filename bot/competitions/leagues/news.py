"""The bulletins that a league sends. `bot/cogs/leagues/messages.py` puts them into words."""

from dataclasses import dataclass
from typing import Literal

from bot.tables.outbox.bulletins import Bulletin, Call

# The first seven are an organiser's.
Act = Literal[
    "awarded",
    "made_void",
    "extended",
    "invited",
    "removed",
    "cancelled",
    "moved",
    "substituted",
    "declined",
    "withdrew",
    "absent",
]
NoticeCause = Literal[
    "bye",
    "walkover",
    "ends_soon",
    "rehoused",
    "ruled",
    "invited",
    "replaced",
    "removed",
    "absent",
    "over",
    "cancelled",
]


@dataclass(frozen=True)
class LeagueBoard(Bulletin):
    """A league's one message that keeps itself up to date: first its terms, and then its standings."""

    kind = "league_board"
    is_updated = outlasts_refusal = True

    league_id: int


@dataclass(frozen=True)
class RoundBegan(Bulletin):
    """Says that a round has begun."""

    kind = "round_began"

    league_id: int
    round: int


@dataclass(frozen=True)
class FixtureIntro(Bulletin):
    """Says at the top of a table's thread which game of the league it is."""

    kind = "fixture_intro"

    league_id: int
    fixture: int


@dataclass(frozen=True)
class FixtureResult(Bulletin):
    """Says in a table's thread what its result means in the league."""

    kind = "fixture_result"

    league_id: int
    fixture: int


@dataclass(frozen=True)
class LeagueOver(Bulletin):
    """Announces the winner."""

    kind = "league_over"
    outlasts_refusal = True

    league_id: int


@dataclass(frozen=True)
class NoThreads(Bulletin):
    """Says that Discord refuses the threads for a league's tables."""

    kind = "no_threads"

    league_id: int


@dataclass(frozen=True)
class LeagueAct(Bulletin):
    """Makes public what an organiser has done, or that a place has changed hands or been given up."""

    kind = "league_act"
    outlasts_refusal = True

    league_id: int
    what: Act
    user_id: int = 0  # who did it, or whom a substitute has replaced
    name: str = ""
    entrant: int | None = None  # the number of the one whom it concerns
    fixtures: tuple[int, ...] = ()
    seconds: int = 0  # of an extension


@dataclass(frozen=True)
class LeagueNotice(Call):
    """Tells some of a league's players of something that concerns them."""

    kind = "league_notice"

    league_id: int
    what: NoticeCause
    about: int = 0  # the round of a bye or a walkover, an invitation's entrant, or else any fixture


@dataclass(frozen=True)
class LeagueResult(LeagueNotice):
    """Tells players and followers how a league has ended. Its channel is told by another bulletin."""

    kind = "league_result"
    prefers_dm = True
