"""A review's pages: its progress, its overview, and each turning point."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from bot import review_sheets
from bot.cogs.records.messages import winners
from bot.cogs.review.access import secrets_are_open
from bot.tables import GameSession, Refusal
from bot.tables.review import positions, reviews
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.ui import advice_text, pictures
from bot.ui.actions import Action
from bot.ui.controls import Button, button, play_on_button
from bot.ui.messages import Block, ButtonSection, Container, Page
from bot.ui.pager import Direction, Pager
from bot.ui.table_text import where
from bot.ui.text import bold, first_lines, plain
from engines.core import Move
from engines.core.i18n import _, pgettext
from engines.core.review import words
from engines.core.review.findings import Finding, Review, Suspect
from engines.core.strategy.comparison import Comparison
from engines.core.words import lines
from engines.core.words.phrases import capital, clip, shortened
from render import Picture
from render.common import theme

BAR = 10  # blocks


async def overview(session: GameSession, user_id: int) -> tuple[Page, bool]:
    """A job: the review's first page, or its progress. Also whether the review is done."""
    review = await reviews.stored(session) or Review()
    if not review.is_done:
        return _progress(session, review), False
    if review.is_too_short:
        raise Refusal(_("This game ended too soon to be worth a review."))
    viewpoint, is_open = Viewpoint.of_spectator(session), await secrets_are_open(session)
    points, names = _points(session, review, user_id, is_open), seat_titles(session.table)
    in_words = (await session.store.users.profile(user_id)).text_form
    chart = None if in_words else pictures.chances(viewpoint, review, points, is_open)
    won = winners(session.table, session.game, viewpoint.result) if viewpoint.result else ""
    blocks: list[Block] = [_title(session), won, chart or plain(words.chances(review, names))]
    if is_open:
        blocks += [_luck_and_choice(review, names), await _great_stroke(session, review)]
    else:
        note = _(
            "This game's decks are still secret, so you see only your own moves. Export asks to open them."
        )
        blocks.append(f"-# {note}")
    for number, point in enumerate(points):
        show = button(
            pgettext("opens a turning point", "Show"), Action.TURNING_POINT, session.table.id, number
        )
        state = await positions.before(session, point.suspect.number)
        played = _main_move(session, state, point.suspect.seat, point.suspect.lines[1])
        blocks.append(ButtonSection(f"{_point_title(session, state, number, point)}\n-# {played}", show))
    if review.is_cut_short:
        blocks.append(f"-# {words.CUT_SHORT()}")
    elif not points:
        blocks.append(_("I found no move that I would have played differently."))
    buttons = [
        button(_("Replay"), Action.REPLAY, session.table.id),
        button(_("History"), Action.HISTORY, session.table.id),
    ]
    note = _(
        "Each move is judged by what its player could know then. The figures are a computer's estimates."
    )
    return Page([*blocks, f"-# {note}", buttons]), True


async def turning_point(session: GameSession, user_id: int, number: int, pictured: str) -> Page:
    """A job: one turning point. It is `pictured` after the "played" or "better" line, or else as it was."""
    positions.check_is_over(session)
    game, table_id, review = session.game, session.table.id, await reviews.stored(session) or Review()
    is_open = await secrets_are_open(session)
    points = _points(session, review, user_id, is_open)
    if number >= len(points):
        raise Refusal(_("That review is no longer as it was. Use /review to open it again."))
    suspect, comparison = points[number]
    state, seat = await positions.before(session, suspect.number), suspect.seat
    viewpoint = Viewpoint.of_state(session, state, seat, suspect.number)
    in_words = (await session.store.users.profile(user_id)).text_form
    line = dict(zip(("better", "played"), suspect.lines, strict=True)).get(pictured)
    sheets: Sequence[Block] = [] if in_words else _sheets(viewpoint, state, seat, line)
    rows = [_picture_buttons(table_id, number, pictured if line else "before", comparison)] if sheets else []
    if not sheets:
        sheets = [first_lines(game.words.text_board(viewpoint.view, viewpoint.names)[0].lines or [""], 900)]

    better, played = (
        advice_text.listed(lines.told(game, session.parts, state, seat, line)) for line in suspect.lines
    )
    told = [bold(_("Played")), *played, bold(_other_title(comparison)), *better]
    why = _("Why it is better") if comparison.is_clear else _("How the other way compares")
    box = Container(theme.SEATS[seat], "\n".join([*told, *advice_text.why(game, comparison, why)]))
    below = [_turns(table_id, number, len(points))]
    if is_open:
        below.append([play_on_button(table_id, seat, suspect.number)])
    title = _point_title(session, state, number, points[number])
    if line and rows:
        note = _("This is what the move does. Any cards or dice that it turns up are made up.")
    else:
        note = _("This is what that player saw.")
    return Page([f"{title}\n-# {note}", *sheets, *rows, box, *below], "" if in_words else game.id)


def _sheets(viewpoint: Viewpoint, state: Any, seat: int, line: Sequence[Move] | None) -> list[Picture]:
    position = viewpoint.game, state, seat, viewpoint.names
    if line:
        return pictures.of_sheets(lambda: review_sheets.after(*position, line))
    return pictures.of_sheets(lambda: review_sheets.as_asked(*position), viewpoint.describe())


def _picture_buttons(table_id: int, number: int, pictured: str, comparison: Comparison) -> list[Button]:
    labels = {
        "before": pgettext("shows the position before a move", "Before"),
        "played": _("Played"),
        "better": _other_title(comparison),
    }
    buttons = []
    for key, label in labels.items():
        buttons.append(button(label, Action.TURNING_POINT, table_id, number, key))
        buttons[-1].disabled = key == pictured
    return buttons


def _other_title(comparison: Comparison) -> str:
    return _("Better") if comparison.is_clear else _("Another way")


def _title(session: GameSession) -> str:
    return f"### {_('Review of {game}', game=session.game.title)}\n-# {where(session.table)}"


def _progress(session: GameSession, review: Review) -> Page:
    done = int(review.progress * BAR)
    bar = f"{'▰' * done}{'▱' * (BAR - done)} {lines.percent(review.progress)}"
    note = _("It takes up to a minute, or longer when I am busy. It is kept, so you need not wait here.")
    refresh = button(_("Refresh"), Action.REVIEW, session.table.id, emoji="🔄")
    return Page([_title(session), f"{_('I am going over every move.')}\n{bar}\n-# {note}", [refresh]])


def _points(session: GameSession, review: Review, user_id: int, is_open: bool) -> list[Finding]:
    def may_see(suspect: Suspect) -> bool:
        return is_open or session.roster.tenure(suspect.seat, suspect.number).user_id == user_id

    return review.turning_points(may_see)


def _point_title(session: GameSession, state: Any, number: int, point: Finding) -> str:
    name = session.roster.holders(point.suspect.number)[point.suspect.seat]
    stage = _stage(session, state, point.suspect.seat)
    title = bold(f"{number + 1}. {plain(stage)} · {clip(plain(name), 60)}")
    return f"{title}\n{capital(words.verdict(session.game, point))}"


def _stage(session: GameSession, state: Any, seat: int) -> str:
    """As the seat saw it: a player can be planning a round that the table has not reached."""
    return session.game.words.stage(session.game.view(state, seat))


def _luck_and_choice(review: Review, names: Sequence[str]) -> str:
    told = []
    for seat, name in enumerate(names):
        told += [
            bold(clip(plain(name), 60)),
            f"-# {words.luck(review, seat)}",
            f"-# {words.choices(review, seat)}",
        ]
    return "\n".join(told)


async def _great_stroke(session: GameSession, review: Review) -> str:
    if not (stroke := review.greatest_stroke):
        return ""
    (entry,) = await session.store.log.between(session.table.id, stroke.number, stroke.number)
    assert entry.seat is not None
    names, state = session.roster.holders(stroke.number), await positions.before(session, stroke.number)
    told = _(
        "It added {chance} to {name}'s chance of winning. It came with {mover}'s move in {stage}: {move}",
        chance=lines.percent(stroke.swings[stroke.luckiest]),
        name=clip(plain(names[stroke.luckiest]), 60),
        stage=plain(_stage(session, state, entry.seat)),
        mover=clip(plain(names[entry.seat]), 60),
        move=_main_move(session, state, entry.seat, [Move.parse(entry.move)]),
    )
    return f"🎲 {bold(_('The greatest stroke of luck'))}\n-# {told}"


def _main_move(session: GameSession, state: Any, seat: int, line: Sequence[Move]) -> str:
    """The first move of a line that is more than a small step."""
    phrases = lines.phrases(session.game, session.parts, state, seat, line)
    major = (
        phrase for nth, phrase in phrases.items() if line[nth].verb not in session.game.words.minor_verbs
    )
    return plain(shortened(next(chain(major, phrases.values()), str(line[0])), 80))


def _turns(table_id: int, number: int, count: int) -> list[Button]:
    labels: dict[Direction, str] = {
        "previous": pgettext("the turning point before", "Earlier"),
        "next": pgettext("the next turning point", "Later"),
    }
    turns = Pager(range(count), number).fixed_buttons(labels, Action.TURNING_POINT, table_id)
    return [*turns, button(_("Overview"), Action.REVIEW, table_id)]
