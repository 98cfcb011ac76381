"""/away, and the button for coming back."""

from bot.cogs.users import my_games
from bot.tables.clocks import absences, pace
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import when
from engines.core.i18n import _, ngettext, pgettext
from engines.core.notation.text import normalised
from engines.core.words.phrases import sentences

BACK = ("back", "off", "0", "no", "none", "end", "i am back", "i'm back", "im back", "cancel", "stop")


@handles(Action.AWAY)
async def set_away(reply: Reply, length: str) -> None:
    """Begin an absence of the typed length, or end one."""
    is_back = normalised(length) in (*BACK, normalised(pgettext("no longer away", "back")))
    seconds = 0 if is_back else pace.duration(length)
    until = await absences.go_away(reply.service, reply.person, seconds)
    if seconds:
        news = _(
            "You are away until {date}, and your tables can see that. "
            "Until then your clocks are stopped and I will not ping you. You can still play.",
            date=when(until, "f"),
        )
        if any(table.policy for table in await reply.service.tables_of(reply.person.id)):
            exception = _(
                "In a league your clock runs on, and a computer plays what you miss, with no forfeit."
            )
            news = sentences(news, exception)
        next_step = button(_("I am back"), Action.AWAY, "back")
    else:
        news = _("Welcome back. Your clocks run again.")
        next_step = button(_("My games"), Action.MY_GAMES, 0)
    deadlines = await my_games.deadlines(reply)
    await reply.show(Post(f"{news}\n{deadlines}".strip(), [[next_step]]))


def usual_lengths() -> list[str]:
    """What /away suggests before anything is typed."""
    return [
        *(ngettext("{count} day", "{count} days", days) for days in (1, 3)),
        *(ngettext("{count} week", "{count} weeks", weeks) for weeks in (1, 2, 3)),
        pgettext("no longer away", "back"),
    ]
