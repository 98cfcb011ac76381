"""Phrases about a league that its pages and messages share."""

from bot.competitions.leagues import knockout, pairing, standings
from bot.competitions.leagues.names import division_name, fixture_name, league_name
from bot.tables.seats.names import person_name
from bot.ui.table_text import channel_link
from bot.ui.text import bold, plain, when
from db.leagues import Entrant, Fixture, League, LeagueSummary
from engines.core import AnyGame
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import all_of, clip, commas, labelled, sentences

NAME_LENGTH = 32


def title(league: League | LeagueSummary) -> str:
    return bold(plain(league_name(league)))


def player(entrant: Entrant) -> str:
    return plain(clip(person_name(entrant.name), NAME_LENGTH))


def status(league: League | LeagueSummary) -> str:
    match league.status:
        case "draft" | "signup":
            return pgettext("a league's status", "open for joining")
        case "running":
            return pgettext("a league's status", "in round {round}", round=max(1, league.round))
        case "finished":
            return pgettext("a league's status", "finished")
        case "cancelled":
            return pgettext("a league's status", "cancelled")


def stage(league: League, game: AnyGame) -> str:
    if league.status == "finished":
        return _("Final standings")
    if league.status == "cancelled":
        return pgettext("a league", "Cancelled")
    rounds = max(league.round, pairing.length(league, game))
    return _("Round {round} of {rounds}", round=max(1, league.round), rounds=rounds)


def outcome(league: League) -> str:
    """Who has won a finished league, and each of its lower divisions."""
    first = standings.winner(league)
    if first:
        told = [_("🏆 **{name}** wins {league}!", name=player(first), league=title(league))]
    else:
        told = [_("{league} has ended with no winner.", league=title(league))]
    for division in standings.divisions(league)[1:]:
        if best := standings.winner(league, division):
            told.append(
                _("{name} wins {division}.", name=player(best), division=division_name(league, division))
            )
    return sentences(*told)


def fixture_line(league: League, fixture: Fixture, channel_id: int | None = None) -> str:
    """A game with its players, and how it stands. `channel_id` is that of its table."""
    name = fixture_name(league, fixture)
    if channel_id:
        name = f"[{name}]({channel_link(league.guild_id, channel_id)})"
    return " · ".join(filter(None, [name, players(league, fixture), fixture_state(fixture)]))


def consequence(league: League, fixture: Fixture) -> str:
    """What a game that is over means in its league."""
    names = {number: player(league.entrants[number]) for number in fixture.seats}
    if league.terms.format != "knockout":
        gained = sorted(standings.points(fixture, league.terms.format).items(), key=lambda pair: -pair[1])
        return _(
            "Points: {points}.",
            points=commas(labelled(names[number], f"{points:g}") for number, points in gained),
        )
    match = next(each for each in knockout.matches(league, fixture.round) if fixture in each)
    if knockout.is_playing(match) or knockout.needs_another_game(league, match):
        won = knockout.games_won(match)
        return _(
            "Games won: {wins}. The match goes on.",
            wins=commas(labelled(name, won[number]) for number, name in names.items()),
        )
    going_on = knockout.going_on(league, match)
    if len(knockout.matches(league, fixture.round)) == 1:
        return _("That was the final.")
    out = [name for number, name in names.items() if number not in going_on]
    return sentences(
        _("Going on: {players}.", players=all_of(names[number] for number in going_on)) if going_on else "",
        _("Out: {players}.", players=all_of(out)) if out else "",
    )


def players(league: League, fixture: Fixture) -> str:
    names = [player(league.entrants[number]) for number in fixture.seats]
    if not fixture.places:
        return all_of(names)
    placed = sorted(zip(fixture.places, names, strict=True))
    return commas(
        pgettext("a player's place", "{name} ({place})", name=name, place=place) for place, name in placed
    )


def fixture_state(fixture: Fixture) -> str:
    match fixture.status:
        case "planned" | "played":
            return ""
        case "playing":
            return pgettext("a league's game", "ends {when}", when=when(fixture.ends_at))
        case "cut":
            return pgettext("a league's game", "scored as it stood")
        case "awarded":
            return pgettext("a league's game", "awarded")
        case "void":
            return pgettext("a league's game", "void")
        case "bye":
            return pgettext("a league's game", "a bye")
        case "walkover":
            return pgettext("a league's game", "a walkover")
