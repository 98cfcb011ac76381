"""/help: an overview, and a page for each group of commands."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.actions import Action, handles
from bot.ui.controls import option, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from engines.core import AnyGame
from engines.core.game import player_range
from engines.core.i18n import N_, Translatable, _
from engines.core.words.phrases import all_of, sentences


class HelpPage(NamedTuple):
    """One page of /help."""

    title: Translatable
    lines: Sequence[Translatable]


OVERVIEW = HelpPage(
    N_("Longtable"),
    [
        N_("I referee tabletop games played over days."),
        N_("**Learn:** `/learn` guides you through a first game."),
        N_("**Start:** `/game new`, join one in `/tables`, or wait for one with `/queue join`."),
        N_("**Play:** I tell you when it is your turn. Press **Play**, or use `/play`."),
        N_("**Keep track:** `/games` lists your tables."),
        N_("**Look up:** `/board`, `/log`, `/rules`."),
    ],
)
# By the value that the select sends.
TOPICS = {
    "moves": HelpPage(
        N_("Making moves"),
        [
            N_("**Play** opens your private panel. Secrets also come by DM."),
            N_("`/move`, or a game's own commands, take a typed move and suggest your legal ones."),
            N_("`/undo` takes back a move that revealed nothing."),
            N_("`/plan` queues your next move, so that nobody waits for you."),
            N_("`/notes` keeps your private notes on a table."),
            N_("`/game rewind` goes back to an earlier turn, if everyone agrees."),
        ],
    ),
    "better": HelpPage(
        N_("Getting better"),
        [
            N_("`/sandbox` lets you try moves in a private copy of your position."),
            N_("`/hint` shows what the computer would do and why, if the table allows it."),
            N_("`/review` shows how a finished game was won and lost."),
            N_("**Play on from here**, in a review or a past game's history, sets you against computers."),
            N_("**Replay**, on a game's last message, posts it as an animation."),
        ],
    ),
    "notices": HelpPage(
        N_("Notices and time off"),
        [
            N_(
                "`/settings` chooses mention or DM, quiet hours, panels in words for a screen reader, and "
                "automatic choices."
            ),
            N_("`/away` stops your clocks for up to 21 days."),
            N_("`/game pause` and `/game resume` stop and start a table's clocks."),
            N_("`/game status` shows who is awaited, and by when."),
        ],
    ),
    "missing": HelpPage(
        N_("When someone is missing"),
        [
            N_(
                "Each table has a pace, usually 48 hours a turn. I send a few reminders, and `/game nudge` "
                "sends one more."
            ),
            N_(
                "After a deadline the others vote: wait, let a computer play that turn, open the seat, or "
                "end the game."
            ),
            N_("`/game replace` gives your seat to a volunteer, or to a computer until you take it back."),
            N_("`/game resign` leaves for good, in last place. `/game end` takes everyone's consent."),
        ],
    ),
    "finding": HelpPage(
        N_("Finding games and leagues"),
        [
            N_("A lobby starts by itself when it is full. `/game new` with `seats` says when that is."),
            N_("`/queue join` finds you opponents. `/queue status` can also tell you of new lobbies."),
            N_("`/league list` shows this server's leagues, and `/league join` one's terms."),
            N_("`/league standings` shows how one stands. **Follow** tells you who wins it, or a table."),
            N_("Organisers use `/league new`, `/league start` and `/league manage`."),
        ],
    ),
    "records": HelpPage(
        N_("Records and privacy"),
        [
            N_("`/history` steps through a game's past boards."),
            N_("`/archive` finds finished games."),
            N_("`/stats` and `/leaderboard` show results and ratings on this server."),
            N_("`/game export` gives a finished game as a file."),
            N_("`/deck` saves your decks."),
            N_("`/privacy` shows what is stored about you, and erases it."),
        ],
    ),
    "server": HelpPage(
        N_("Running a server"),
        [
            N_("`/diagnose` tries all that I need in a channel, and lists what fails."),
            N_("`/game new` with `thread` gives a table its own thread."),
            N_("`/server` sets channels for tables, threads, lobbies and results, the pace and organisers."),
            N_(
                "Organisers can open a table for others, and use `/game replace`, `/game pause` and `/game "
                "end` on any but a rated game of their own."
            ),
            N_("`/game move` brings a table here from a channel that I can no longer use."),
            N_("`/cards` manages this server's card sets."),
        ],
    ),
}


@handles(Action.HELP_TOPIC)
async def show_help(reply: Reply, wanted: str = "") -> None:
    """Show the overview, or one of the topics that it leads to."""
    games, page = list(reply.service.games.values()), _page_for(wanted)
    lines = [f"## {page.title()}", *(line() for line in page.lines)]
    if page is OVERVIEW:
        lines.append(f"-# {_origins(games)}")
    titles = [option(game.title, game.id, _("{range} players", range=player_range(game))) for game in games]
    topics = [option(topic.title(), key, chosen=topic is page) for key, topic in TOPICS.items()]
    rows = [
        [select(_("How to play…"), titles, Action.ABOUT_GAME)],
        [select(_("More commands…"), topics, Action.HELP_TOPIC)],
    ]
    await reply.show(Post("\n".join(lines), rows))


def _page_for(wanted: str) -> HelpPage:
    for key, page in TOPICS.items():
        if wanted in (key, page.title.english):  # a select that an earlier release sent has the title
            return page
    return OVERVIEW


def _origins(games: Sequence[AnyGame]) -> str:
    """Which games have the published components, and which have ours."""
    told = []
    if published := [game.title for game in games if game.info.published]:
        told.append(_("Components with their published figures: {games}.", games=all_of(published)))
    if house := [game.title for game in games if not game.info.published]:
        told.append(_("Mostly house designs: {games}.", games=all_of(house)))
    return sentences(*told)
