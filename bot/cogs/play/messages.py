"""What a running game posts: its boards, and notices of a turn. None is made from a seat's viewpoint."""

from collections.abc import Sequence

from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.controls import play_button, way_in
from bot.ui.messages import Block, Page, Post
from bot.ui.table_text import (
    awaited,
    clock_notes,
    due,
    game_with_players,
    players_at,
    titled,
)
from bot.ui.text import bold, first_lines, latest, mentions
from db import Entry, Table
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import all_of, noted, sentences
from engines.core.words.symbols import beside, seat_key

STORY = 1500  # characters of a sitting; the log has the rest


def board(
    viewpoint: Viewpoint, entries: Sequence[Entry], before: object, controls: bool, news: str = ""
) -> Page:
    """One sitting, which began at the view `before`. The game's opening has no such view."""
    table, story, mover = viewpoint.table, viewpoint.story(entries), None
    if before is None:
        story.insert(0, _seating_order(viewpoint))
    elif entries and entries[0].move:
        mover = entries[0].seat
    blocks: list[Block] = [f"{news}\n{latest(story, STORY)}".strip()]
    blocks += pictures.post(viewpoint, before, mover) or [first_lines([viewpoint.describe()], 1000)]
    if controls and viewpoint.waiting:
        seats, now = viewpoint.waiting, viewpoint.now
        waiting = _("Waiting for {players}.", players=awaited(table, seats, now, 200))
        blocks += [sentences(bold(waiting), due(table, seats, now)), way_in(table)]
    # The channel has words, and no emojis, if any player has chosen them.
    in_words = any(seat.profile.text_form for seat in table.humans)
    return Page(blocks, "" if in_words else table.game)


def _seating_order(viewpoint: Viewpoint) -> str:
    names = [beside(seat_key(seat), name) for seat, name in enumerate(viewpoint.roster.holders(0))]
    if len(names) == 1:
        return _("{name} plays solo.", name=names[0])
    note = viewpoint.game.words.seating_note(viewpoint.view, names)
    return sentences(_("The seating order is {names}.", names=all_of(names)), note)


def turn(viewpoint: Viewpoint, seats: Sequence[int], dm_refused: bool) -> Post:
    table, users = viewpoint.table, players_at(viewpoint.table, seats)
    told = [
        ngettext(
            "{players}, it is your turn in {game}.",
            "{players}, it is your turn in {game}.",
            len(users),
            players=mentions(users),
            game=_game_and_stage(viewpoint),
        ),
        clock_notes(table, seats, viewpoint.now),
    ]
    if dm_refused:
        told.append(_("I cannot send you a DM, so press Play to see your secrets here, in private."))
    return Post(sentences(*told), [way_in(table)], pings=users)


def turn_by_dm(viewpoint: Viewpoint, seat: int) -> Post:
    table = viewpoint.table
    text = _("It is your turn in {game}.", game=game_with_players(_game_and_stage(viewpoint), table, seat))
    return Post(sentences(text, clock_notes(table, [seat], viewpoint.now)), [[play_button(table)]])


def _game_and_stage(viewpoint: Viewpoint) -> str:
    return noted(
        bold(titled(viewpoint.table, viewpoint.game.title)), [viewpoint.game.words.stage(viewpoint.view)]
    )


def computer_failed(table: Table) -> Post:
    # The log is in English, and names a table so.
    text = _(
        "The computer could not make its move. Nothing changed, and it will try again. Whoever runs this "
        "bot can find it in the log as {reference}.",
        reference=f"table {table.id}",
    )
    return Post(text)


def board_failed(table: Table) -> Post:
    text = _(
        "I could not show the board. Every move stands, and `/log` tells what happened. Whoever runs this "
        "bot can find it in the log as {reference}.",
        reference=f"table {table.id}",
    )
    return Post(text)
