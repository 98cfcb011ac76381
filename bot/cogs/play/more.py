"""The menu behind a panel's More… button."""

from bot.cogs.play.panel import open_panel
from bot.tables.users import profiles
from bot.ui.actions import Action, handles
from bot.ui.controls import button, rows_of
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.table_text import where
from engines.core.i18n import _


@handles(Action.MORE)
async def show_more(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as session:
        seat = session.table.seats[session.seat_of(reply.person.id)]
    game, buttons = session.game, []
    if session.table.hints:
        buttons.append(button(_("Hint"), Action.HINT, table_id))
    buttons.append(button(_("Sandbox"), Action.SANDBOX, table_id))
    buttons += [button(_("Notes"), Action.NOTES, table_id), button(_("History"), Action.HISTORY, table_id)]
    if seat.profile.text_form:
        buttons.append(button(_("Use pictures"), Action.SET_TEXT_FORM, table_id, 0))
    else:
        buttons.append(button(_("Use words, not pictures"), Action.SET_TEXT_FORM, table_id, 1))
    if game.automatic.choices.model_fields:
        buttons.append(button(_("Automatic choices"), Action.AUTO_CHOICES, table_id, game.id))
    if seat.lessons is None:
        buttons.append(button(_("Explain each decision"), Action.SET_GUIDED, table_id, 1))
    else:
        buttons.append(button(_("Stop explaining"), Action.SET_GUIDED, table_id, 0))
    buttons += [
        button(_("My games"), Action.MY_GAMES, 0),
        button(_("Settings"), Action.SETTINGS),
        button(_("Back"), Action.PLAY, table_id, emoji="◀️"),
    ]
    await reply.show(Page([f"**{game.title}** · {where(session.table)}", *rows_of(buttons)]))


@handles(Action.SET_TEXT_FORM)
async def set_text_form(reply: Reply, table_id: int, in_words: str) -> None:
    await profiles.change(reply.service, reply.person, "text_form", in_words)
    await open_panel(reply, table_id)
