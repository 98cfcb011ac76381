"""A league's terms in words. They are all that decides its result, and are shown before anyone joins."""

from bot.competitions.leagues import pairing, schedules, seasons, standings, terms
from bot.tables.clocks import pace
from bot.ui import switches
from bot.ui.text import plain
from db.leagues import League, LeagueTerms
from engines.core import AnyGame
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import all_of, sentences


def whole(chosen: LeagueTerms, game: AnyGame) -> str:
    paragraphs = [_format(chosen, game)]
    if chosen.format != "knockout":
        paragraphs += [_points(chosen), _ties(chosen), _divisions(chosen)]
    paragraphs += [_time(chosen), _deadlines(), _tables(chosen, game)]
    if game.decks:
        paragraphs.append(_("**Decks** are registered in private, and locked at the start."))
    return "\n\n".join(filter(None, paragraphs))


def outlook(league: League, game: AnyGame) -> str:
    """What the league would be, if it started with those who have joined."""
    if len(league.entrants) < terms.FEWEST_ENTRANTS:
        return ngettext(
            "It needs at least {count} player.", "It needs at least {count} players.", terms.FEWEST_ENTRANTS
        )
    size, divisions = terms.table_size(league.terms, game), seasons.division_sizes(league)
    seats = sorted({each for players in divisions for each in schedules.table_sizes(players, size)} - {1})
    rounds = max(pairing.length_for(league, size, players) for players in divisions)
    return sentences(
        ngettext(
            "With these players it would have about {count} round, at tables of {seats}.",
            "With these players it would have about {count} rounds, at tables of {seats}.",
            rounds,
            seats=all_of(seats),
        ),
        _("Its divisions would have {players} players.", players=all_of(divisions)) if divisions[1:] else "",
    )


def _format(chosen: LeagueTerms, game: AnyGame) -> str:
    facts = {"game": game.title, "seats": chosen.seats}
    rounds = (
        ngettext("It has {count} round.", "It has {count} rounds.", chosen.rounds) if chosen.rounds else ""
    )
    match chosen.format:
        case "round_robin" if chosen.rounds:
            return sentences(
                _("**Round robin** of {game} at tables of {seats}, with few repeats.", **facts), rounds
            )
        case "round_robin":
            return _(
                "**Round robin** of {game} at tables of {seats}: all meet, as evenly as the numbers allow.",
                **facts,
            )
        case "swiss":
            lead = _(
                "**Swiss** of {game} at tables of {seats}: each round seats those with like points.", **facts
            )
            return sentences(lead, rounds)
    if not terms.is_duel(chosen):
        lead = _("**Knockout** of {game} at tables of {seats}: the top half of each table goes on.", **facts)
    elif chosen.best_of > 1:
        lead = _("**Knockout** of {game}: each match is the best of three games.", game=game.title)
    else:
        lead = _("**Knockout** of {game}: each match is one game.", game=game.title)
    return sentences(lead, _("A tie goes to the higher seed."), _seeds())


def _points(chosen: LeagueTerms) -> str:
    by_place = _(
        "**Points** by place are {points}. Those who share a place share its points, and a forfeit gives 0.",
        points=all_of(standings.points_by_place(chosen.seats)),
    )
    if chosen.seats == 2:
        uneven = _("A bye gives {points}.", points=standings.bye_points(chosen.format))
    else:
        uneven = _("A table of another size also runs evenly from {points} to 0.", points=standings.WIN)
    unplayed = _(
        "A walkover gives {win}, and a void game {void}.", win=standings.WIN, void=standings.WIN // 2
    )
    return sentences(by_place, uneven, unplayed)


def _ties(chosen: LeagueTerms) -> str:
    if chosen.format == "round_robin":
        ties = _("**Ties** go by results between those tied, then wins, then opponents' points, then seed.")
    else:
        ties = _("**Ties** go by opponents' points, then wins, then seed.")
    return sentences(ties, _seeds())


def _seeds() -> str:
    return _("Seeds go by last season, then by rating.")


def _divisions(chosen: LeagueTerms) -> str:
    if chosen.divisions == 1:
        return ""
    return _(
        "**Divisions:** up to {divisions}, by seed. For the next season one player goes up from each and one "
        "down, or two if each has {size} players.",
        divisions=chosen.divisions,
        size=seasons.LARGE_DIVISION,
    )


def _time(chosen: LeagueTerms) -> str:
    return _(
        "**Time:** {pace} a turn, and {length} for a game. A game that is not over by then is scored as it "
        "stands.",
        pace=pace.spoken(chosen.pace),
        length=pace.spoken(chosen.round_length),
    )


def _deadlines() -> str:
    return _(
        "**If you miss a deadline,** a computer plays that turn. Three misses forfeit the game, unless you "
        "are `/away`. Two forfeits put you out of the league."
    )


def _tables(chosen: LeagueTerms, game: AnyGame) -> str:
    options = switches.summary(game.options.model_validate_json(chosen.options))
    return sentences(
        _("**Games** are rated.") if chosen.rated else _("**Games** are not rated."),
        _("Hints allowed.") if chosen.hints else _("No hints."),
        _("Rewinds if all agree.") if chosen.rewinds else _("No rewinds."),
        _("A volunteer may finish your game.")
        if chosen.volunteers
        else _("Only an organiser names a substitute."),
        plain(_("Options: {options}.", options=options)) if options else "",
    )
