"""What an organiser can choose for a league, and the rules that every league has."""

import json
from dataclasses import asdict, replace
from typing import Literal, get_args

from pydantic import TypeAdapter

from bot.competitions.leagues.schedules import MOST_ROUNDS, TableSize
from bot.tables import Refusal
from bot.tables.clocks import pace
from bot.tables.clocks.pace import DAY, HOUR
from bot.tables.lobby.options import switched
from db import Policy
from db.leagues import LeagueFormat, LeagueTerms
from engines.core import AnyGame
from engines.core.i18n import _

Term = Literal["format", "seats", "pace", "round_length", "rounds", "divisions", "best_of"]
Permit = Literal["rated", "hints", "rewinds", "volunteers"]

FEWEST_ENTRANTS, MOST_ENTRANTS, MOST_DIVISIONS = 3, 200, 8
FORFEIT_AT = 3  # missed deadlines in one game
WITHDRAWN_AT = 2  # games forfeited in that way
ROUND_LENGTHS = (3 * HOUR, 8 * HOUR, *(days * DAY for days in (1, 3, 7, 14, 21, 28, 42, 56, 84)))
# A round's length, as a multiple of the pace. Most turns take a fraction of what they may.
SHORTEST_ROUND, USUAL_ROUND = 5, 28


def usual(game: AnyGame, server_pace: int) -> LeagueTerms:
    seconds = server_pace or DAY
    seats = min(4, game.players[-1])
    return LeagueTerms(
        "round_robin", seats, seconds, _usual_length(seconds), game.options().model_dump_json()
    )


def choices(terms: LeagueTerms, game: AnyGame, name: Term) -> list[int] | list[str]:
    """The values that a term can have beside the others. With only one, there is nothing to choose."""
    is_knockout = terms.format == "knockout"
    match name:
        case "format":
            return list(get_args(LeagueFormat))
        case "seats":
            return [each for each in game.players if each > 1]
        case "pace":
            return sorted({*pace.COMMON, terms.pace} - {pace.RELAXED})  # without deadlines it might never end
        case "round_length":
            return [each for each in ROUND_LENGTHS if each >= SHORTEST_ROUND * terms.pace]
        case "rounds":
            return [0] if is_knockout else list(range(MOST_ROUNDS + 1))
        case "divisions":
            return [1] if is_knockout else list(range(1, MOST_DIVISIONS + 1))
        case "best_of":
            return [3, 1] if is_duel(terms) else [terms.best_of]


def with_term(terms: LeagueTerms, game: AnyGame, name: Term, chosen: str) -> LeagueTerms:
    """The terms with one changed, and those that depend on it brought into line."""
    value = next((each for each in choices(terms, game, name) if str(each) == chosen), None)
    if value is None:
        raise Refusal(_("That choice is not possible. Choose one from the list."))
    terms = TypeAdapter(LeagueTerms).validate_python(asdict(terms) | {name: value})
    if name == "pace":
        return replace(terms, round_length=_usual_length(terms.pace))
    return replace(terms, rounds=0, divisions=1) if terms.format == "knockout" else terms


def with_permits(terms: LeagueTerms, permits: tuple[Permit, ...]) -> LeagueTerms:
    return replace(
        terms,
        rated="rated" in permits,
        hints="hints" in permits,
        rewinds="rewinds" in permits,
        volunteers="volunteers" in permits,
    )


def with_option(terms: LeagueTerms, game: AnyGame, name: str, value: str) -> LeagueTerms:
    """The terms with one of the game's own options changed. `value` is JSON."""
    options = switched(game.options.model_validate_json(terms.options), name, json.loads(value))
    return replace(terms, options=options.model_dump_json())


def is_duel(terms: LeagueTerms) -> bool:
    """Whether it is a knockout of matches between two, which has a bracket."""
    return terms.format == "knockout" and terms.seats == 2


def table_size(terms: LeagueTerms, game: AnyGame) -> TableSize:
    return TableSize(terms.seats, game.players[-1])


def policy(terms: LeagueTerms) -> Policy:
    return Policy(terms.rewinds, terms.volunteers, FORFEIT_AT)


def _usual_length(seconds: int) -> int:
    return next((each for each in ROUND_LENGTHS if each >= USUAL_ROUND * seconds), ROUND_LENGTHS[-1])
