"""Every button and select, routed by its id."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.ext import commands
from pydantic import ConfigDict, validate_call

from bot.tables import Hall, Refusal, lobby
from bot.ui.admission import admitted
from bot.ui.answers import (
    bringing,
    erasing,
    habits,
    hinting,
    hosting,
    learning,
    listing,
    looking,
    moving,
    notes,
    pacing,
    planning,
    playing,
    preferring,
    proposing,
    ranking,
    reading,
    recalling,
    replacing,
    seating,
    sharing,
    stopping,
)
from bot.ui.controls import PREFIX, form_fields
from bot.ui.reply import Reply

Handler = Callable[..., Awaitable[None]]


async def _chosen_table(reply: Reply, then: str, table_id: int) -> None:
    action, _, argument = then.partition(" ")
    await ACTIONS[action](reply, table_id, *filter(None, [argument]))


def _typed(handler: Handler) -> Handler:
    """An id's arguments are text: this makes them what the handler's annotations ask for."""
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)


# A handler gets the reply, the id's arguments, and then what was selected or typed.
_HANDLERS: dict[str, Handler] = {
    "about": learning.about,
    "help": learning.help_page,
    "learn": learning.learn,
    "begin": learning.begin,
    "aid": learning.player_aid,
    "rule": learning.rules,
    "guided": learning.set_guided,
    "table": _chosen_table,
    "new": seating.open_lobby,
    "join": seating.join,
    "accept": seating.accept,
    "options": seating.options,
    "option": seating.set_option,
    "pace": seating.set_pace,
    "rated": seating.set_rated,
    "hints": seating.set_hints,
    "level": seating.set_level,
    "levels": seating.set_levels,
    "hint": hinting.hint,
    "hinted": hinting.follow,
    "kits": bringing.picker,
    "bring": bringing.choose,
    "start": seating.start,
    "rematch": seating.rematch,
    "play": playing.play_pressed,
    "do": playing.clicked,
    "list": playing.selected,
    "undo": playing.undo_clicked,
    "more": playing.more,
    "form": playing.set_form,
    "plan": planning.show,
    "queue": planning.clicked,
    "queues": planning.selected,
    "replan": planning.edit,
    "notes": notes.show,
    "noted": notes.save,
    "settings": preferring.show,
    "prefer": preferring.prefer,
    "habits": habits.show,
    "habit": habits.change,
    "board": looking.board,
    "zoom": looking.zoom,
    "players": looking.players,
    "cards": looking.players,
    "words": looking.in_words,
    "recital": looking.recital,
    "share": sharing.text,
    "share_board": sharing.board,
    "log": reading.log,
    "history": recalling.moment,
    "leaderboard": ranking.leaderboard,
    "games": listing.games,
    "next": listing.next_table,
    "tables": listing.tables,
    "away": pacing.away,
    "vote": pacing.vote,
    "replace": replacing.replace,
    "take": replacing.take,
    "volunteer": replacing.take_listed,
    "move": moving.move,
    "resign": stopping.resign,
    "overrule": stopping.overrule,
    "rewind": proposing.propose_rewind,
    "export": proposing.export,
    "agree": proposing.agree,
    "decline": proposing.decline,
    "server": hosting.change,
    "privacy": erasing.show,
    "policy": erasing.policy,
    "erase": erasing.erase,
}
ACTIONS = {action: _typed(handler) for action, handler in _HANDLERS.items()} | {
    change.__name__: partial(_typed(seating.arrange), change)
    for change in (lobby.leave, lobby.add_computer, lobby.remove_computer)
}
# These are answered by a change in the channel.
QUIET = {
    "join",
    "accept",
    "leave",
    "add_computer",
    "remove_computer",
    "levels",
    "start",
    "new",
    "rematch",
    "agree",
    "decline",
}
NOTES_FORM = f"{PREFIX}:noted:"  # /deck answers its own form
APART = {"next", "games", "settings", "history"}
BESIDE = {"board", "players"}


class Clicks(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        is_form = interaction.type is discord.InteractionType.modal_submit
        if interaction.type is discord.InteractionType.component:
            given = data.get("values", [])
        elif is_form and data["custom_id"].startswith(NOTES_FORM):
            given = list(form_fields(data).values())
        else:
            return
        if not await admitted(interaction, self.hall):
            return
        prefix, action, *arguments = data["custom_id"].split(":")
        if (prefix, action) == (PREFIX, "note"):
            # A form must be the first response. Without a seat, the notes' own page says why.
            with suppress(Refusal):
                await interaction.response.send_modal(
                    await notes.editor(self.hall, interaction, int(arguments[0]))
                )
                return
            action = "notes"
        quiet, apart, beside = action in QUIET, action in APART, action in BESIDE
        async with Reply.to(interaction, self.hall, quiet, apart, beside) as reply:
            if prefix != PREFIX or action not in ACTIONS:
                raise Refusal("I do not know that control. Use /play to open your panel.")
            await ACTIONS[action](reply, *arguments, *given)
