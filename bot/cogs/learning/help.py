"""Help, and how to play each game."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.actions import Action
from bot.ui.controls import button, option, select
from bot.ui.messages import Post
from engines.core import AnyGame, Box
from engines.core.game import player_range
from engines.core.i18n import _
from engines.core.words.phrases import series

OVERVIEW = """\
## Longtable
I referee tabletop games played over days.
**Learn:** `/learn` guides you through a first game.
**Start:** `/game new`, or join one in `/tables`.
**Play:** I tell you when it is your turn. Press **Play**, or use `/play`.
**Keep track:** `/games` lists your tables.
**Look up:** `/board`, `/log`, `/rules`."""
TOPICS = {
    "Making moves": """\
**Play** opens your private panel. Secrets also come by DM.
`/move`, or a game's own commands, take a typed move and suggest your legal ones.
`/undo` takes back a move that revealed nothing.
`/hint` shows what the computer would do, if the table allows it.
`/plan` queues your next move, so that nobody waits for you.
`/notes` keeps your private notes on a table.
`/game rewind` goes back to an earlier turn, if everyone agrees.""",
    "Notices and time off": """\
`/settings` chooses mention or DM, quiet hours, panels in words for a screen reader, and automatic choices.
`/away` stops your clocks for up to 21 days.
`/game pause` and `/game resume` stop and start a table's clocks.
`/game status` shows who is awaited, and by when.""",
    "When someone is missing": """\
Each table has a pace, usually 48 hours a turn. I send a few reminders, and `/game nudge` sends one more.
After a deadline the others vote: wait, let a computer play that turn, open the seat, or end the game.
`/game replace` gives your seat to a volunteer, or to a computer until you take it back.
`/game resign` leaves for good, in last place. `/game end` takes everyone's consent.""",
    "Records and privacy": """\
`/history` steps through a game's past boards.
`/stats` and `/leaderboard` show results and ratings on this server.
`/game export` gives a finished game as a file.
`/deck` saves your decks.
`/privacy` shows what is stored about you, and erases it.""",
    "Running a server": """\
`/diagnose` tries all that I need in a channel, and lists what fails.
`/game new` with `thread` gives a table its own thread.
`/server` sets allowed channels, the usual pace, a results channel and an organiser role.
Organisers can open a table for others, and use `/game replace`, `/game pause` and `/game end` on any \
but a rated game of their own.
`/game move` brings a table here from a channel that I can no longer use.
`/cards` manages this server's card sets.""",
}


def provenance(game: AnyGame, box: Box) -> str:
    return game.info.provenance() + " Here, some components have been changed or added." * (box != game.box)


def overview(games: Sequence[AnyGame], topic: str = "") -> Post:
    """The first page, or one of the topics that it leads to."""
    published, house = (
        [game.title for game in games if game.info.published == each] for each in (True, False)
    )
    origins = [
        published and f"Components with their published figures: {series(published)}.",
        house and f"Mostly house designs: {series(house)}.",
    ]
    text = (
        f"## {topic}\n{TOPICS[topic]}"
        if topic in TOPICS
        else f"{OVERVIEW}\n-# {' '.join(map(str, filter(None, origins)))}"
    )
    rows = [
        [
            select(
                _("How to play…"),
                [option(game.title, game.id, f"{player_range(game)} players") for game in games],
                Action.ABOUT_GAME,
            )
        ],
        [
            select(
                _("More commands…"),
                [option(each, each, chosen=each == topic) for each in TOPICS],
                Action.HELP_TOPIC,
            )
        ],
    ]
    return Post(text, rows)


def about(game: AnyGame, box: Box, on_a_server: bool, offer_a_game: bool) -> Post:
    lines = [
        f"## {game.title} · {player_range(game)} players",
        game.info.blurb(),
        *(f"- {line}" for line in game.info.summary),
        "Look up any rule or card with `/rules`.",
        f"-# {game.info.credit()} {provenance(game, box)}",
        "-# Longtable is a fan project, not endorsed by the publisher.",
    ]
    teach = button(_("Teach me"), Action.LEARN, game.id, style=ButtonStyle.green)
    starts = [
        button(_("Play the computer"), Action.OPEN_LOBBY, game.id, 1),
        button(_("Open a lobby"), Action.OPEN_LOBBY, game.id, 0),
    ]
    return Post(
        "\n".join(lines),
        [
            [
                *[teach] * on_a_server,
                *starts * offer_a_game,
                button(_("Player aid"), Action.PLAYER_AID, game.id),
            ]
        ],
    )
