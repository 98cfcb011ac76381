"""/learn: a guided first game against an easy computer, and turning its explanations on and off."""

from discord import ButtonStyle

from bot.cogs.learning.about import how_to_play_button, provenance
from bot.cogs.lobby.new import place_for_own_game
from bot.cogs.play.panel import open_first_panel, open_panel
from bot.tables.learning import guided
from bot.ui import channels, pictures, switches
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.i18n import _, pgettext


@handles(Action.LEARN)
async def offer_lesson(reply: Reply, game_id: str) -> None:
    """Introduce a guided game. It waits for a tap, or its first messages would push this off the screen."""
    game, box = reply.service.game(game_id), reply.service.boxes[game_id]
    first_game = game.info.first_game
    lines = [
        f"## {game.title}",
        game.info.blurb(),
        _(
            "You will play an easy computer, with no clock. I explain each kind of decision the first time "
            "that it comes up, so there is no need to study the picture. **Hint** suggests a move."
        ),
    ]
    if first_game and (unusual := switches.summary(first_game, only_given=True)):
        lines.append(_("In this first game: {options}.", options=plain(unusual)))
    lines.append(f"-# {provenance(game, box)}")
    label = pgettext("starts a guided game", "Begin")
    begin = button(label, Action.BEGIN_LESSON, game.id, style=ButtonStyle.green, emoji="▶️")
    aid = await reply.service.jobs.run(pictures.new_table_aid, game_id, True)
    await reply.show(Post("\n".join(lines), [[begin, how_to_play_button(game)]], aid.first))


@handles(Action.BEGIN_LESSON)
async def begin_lesson(reply: Reply, game_id: str) -> None:
    """Start a guided game, in a thread if another is under way here. A second tap finds the same game."""
    game, own = reply.service.game(game_id), await reply.service.tables_of(reply.person.id)
    place = await channels.playable(reply)
    for table in own:
        near = table.game == game_id and place.channel_id in (table.channel_id, table.parent_id)
        if near and table.status == "playing" and guided.is_lesson(table, reply.person):
            await open_panel(reply, table.id)
            return
    place = await place_for_own_game(
        reply, game, _("{name} learns {game}", name=reply.person.name, game=game.title)
    )
    await open_first_panel(
        reply, (await reply.service.open(place, game_id, guided.begin, reply.person)).table
    )


@handles(Action.SET_GUIDED)
async def set_guided(reply: Reply, table_id: int, is_on: bool) -> None:
    async with reply.service.change(table_id) as session:
        session.table.seats[session.seat_of(reply.person.id)].lessons = guided.FRESH if is_on else None
    await open_panel(reply, table_id)
