"""What is posted when a game ends."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.tables.lookups.history import Scores
from bot.tables.outbox.contents import FinalPost
from bot.tables.records.endings import Ending
from bot.tables.records.results import result_of
from bot.tables.seats.names import person_name, seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action
from bot.ui.controls import Button, button
from bot.ui.messages import Page, Post
from bot.ui.table_text import (
    link,
    where,
)
from bot.ui.text import bold, mentions, plain
from db import Holder, Table
from engines.core import AnyGame, Placing, Result
from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import all_of, commas, noted

ENDINGS = {
    Ending.LAST_RESIGNED: N_("{name} has resigned, and no other player is left."),
    Ending.CLAIMED: N_("{name} is the last player left, and has ended the game."),
    Ending.SCORED: N_("{name} has ended the game, which is scored as it stands."),
    Ending.LAST_STANDING: N_("Only one player is left in the game."),
    Ending.OUT_OF_TIME: N_(
        "The league's round has ended, so the game is scored as it stands, and is not rated."
    ),
    Ending.RULED: N_("An organiser has ruled on this game, so it stops here."),
    Ending.STOPPED: N_("{name} has ended the game, with no winner."),
    Ending.AGREED: N_("The players have ended the game, with no winner."),
    Ending.VOTED: N_("The players have voted to end the game, with no winner."),
    Ending.ALL_LEFT: N_("Everyone has left the game, so there is no winner."),
    Ending.ALL_ERASED: N_("No player is left."),
}


def winners(table: Table, game: AnyGame, result: Result) -> str:
    placings = game.words.results.placings(result, seat_titles(table))
    best = [plain(placing.name) for _seat, placing in placings if placing.rank == 1]
    return ngettext(
        "🏆 {players} wins {game}",
        "🏆 {players} win {game}",
        len(best),
        players=all_of(best),
        game=game.title,
    )


def final(viewpoint: Viewpoint, content: FinalPost, in_dm: bool) -> Post:
    """The last message of a game. It pings only the content's seats: the others are told in their own way."""
    table, game, result = viewpoint.table, viewpoint.game, viewpoint.result
    heading = winners(table, game, result) if result else _("{game} has ended", game=game.title)
    lines = [f"## {heading}"]
    if in_dm:
        lines.append(_("Your game in {channel} is over.", channel=where(table)))
    if content.why != Ending.PLAYED_OUT:
        lines.append(ENDINGS[content.why](name=plain(person_name(content.name))))
    if result:
        note = game.words.results.note(result, seat_titles(table))
        lines += [*_score_lines(table, game, result), plain(note)]
    if content.too_short:
        lines.append(_("It is not rated, since it was given up before everyone had had two turns."))
    players = [seat.user_id for seat in table.seats if seat.user_id]
    if players and not in_dm:
        lines.append(_("Thank you for playing, {players}.", players=mentions(players)))
    buttons = [
        button(_("Rematch"), Action.REMATCH, table.id, style=ButtonStyle.green),
        button(_("Export"), Action.EXPORT, table.id),
    ]
    if table.policy:
        buttons[0] = button(_("Standings"), Action.TABLE_LEAGUE, table.id, style=ButtonStyle.green)
    if in_dm:
        buttons[0] = button(_("Board"), Action.BOARD, table.id)  # a rematch needs a channel
    elif result and table.rated:
        buttons.append(button(_("Leaderboard"), Action.LEADERBOARD, table.game))
    pings = [user for seat in content.seats if (user := table.seats[seat].user_id)]
    return Post("\n".join(filter(None, lines)), [looking_back(table), buttons], pings=pings)


def looking_back(table: Table) -> list[Button]:
    """The buttons for going over a game that has ended."""
    return [
        button(_("Review"), Action.REVIEW, table.id, style=ButtonStyle.blurple),
        button(_("Replay"), Action.REPLAY, table.id),
        button(_("History"), Action.HISTORY, table.id),
        button(_("Log"), Action.LOG, table.id, 0),
    ]


def _score_lines(table: Table, game: AnyGame, result: Result) -> list[str]:
    words, lines = game.words.results, []
    for _seat, placing in words.placings(result, seat_titles(table)):
        parts = [
            pgettext("a part of a score", "{part} {points}", part=words.part(key).noun, points=points)
            for key, points in placing.breakdown.items()
        ]
        lines.append(noted(bold(_place(placing)), [commas(parts)] if len(parts) > 1 else []))
    return lines


def _place(placing: Placing) -> str:
    return _("{rank}. {name}: {score}", rank=placing.rank, name=plain(placing.name), score=placing.score)


def with_last_board(viewpoint: Viewpoint, post: Post) -> Page:
    return Page([post.text, *pictures.post(viewpoint), *post.rows], pings=post.pings)


def chart(viewpoint: Viewpoint, scores: Sequence[Scores]) -> Post | None:
    """The scores over time, unless the game ended before there was anything to plot."""
    assert viewpoint.result
    if len(scores) <= 2:
        return None
    automata = [viewpoint.game.words.results.automata[each.name]() for each in viewpoint.result.automata]
    picture = pictures.chart(viewpoint, [*seat_titles(viewpoint.table), *automata], scores)
    return Post(_("How the scores grew."), picture=picture) if picture else None


def results(table: Table, game: AnyGame) -> Post:
    """The result, for the server's results channel."""
    result = result_of(table)
    assert result
    places = (_place(placing) for _seat, placing in game.words.results.placings(result, seat_titles(table)))
    heading = _("**{outcome}** in {link}", outcome=winners(table, game, result), link=link(table))
    return Post(f"{heading}\n-# {' · '.join(places)}")


def to_starter(table: Table, game: AnyGame, starter: Holder) -> Post:
    """For someone who is rated on a seat that a volunteer finished."""
    text = _(
        "{player}, the game of **{game}** that you began in {channel} is over. You are rated on place "
        "{rank} of {seats}.",
        player=mentions([starter.user_id]),
        game=game.title,
        channel=where(table),
        rank=starter.rank,
        seats=len(table.seats),
    )
    return Post(text, [[button(_("Board"), Action.BOARD, table.id)]], pings=[starter.user_id])
