"""How to play: a game in a few lines, where it comes from, and the ways to begin one."""

from discord import ButtonStyle

from bot.ui.actions import Action, handles
from bot.ui.controls import Button, button
from bot.ui.messages import Post
from bot.ui.reply import Reply
from engines.core import AnyGame, Box
from engines.core.game import player_range
from engines.core.i18n import _
from engines.core.words.phrases import sentences


def how_to_play_button(game: AnyGame) -> Button:
    return button(_("How to play"), Action.ABOUT_GAME, game.id)


def provenance(game: AnyGame, box: Box) -> str:
    """Which of a game's components are the published ones, and whether this box differs from ours."""
    if box == game.box:
        return game.info.provenance()
    return sentences(game.info.provenance(), _("Here, some components have been changed or added."))


@handles(Action.ABOUT_GAME)
async def show_about(reply: Reply, game_id: str) -> None:
    game, box = reply.service.game(game_id), reply.service.boxes[game_id]
    lines = [
        f"## {_('{game} · {range} players', game=game.title, range=player_range(game))}",
        game.info.blurb(),
        *(f"- {line()}" for line in game.info.summary),
        _("Look up any rule or card with `/rules`."),
        f"-# {sentences(game.info.credit(), provenance(game, box))}",
        f"-# {_('Longtable is a fan project, not endorsed by the publisher.')}",
    ]
    buttons = []
    if not reply.in_dm:
        buttons.append(button(_("Teach me"), Action.LEARN, game.id, style=ButtonStyle.green))
        table = await reply.service.latest_in(reply.interaction.channel_id or 0)
        if not (table and table.is_open):
            buttons.append(button(_("Play the computer"), Action.OPEN_LOBBY, game.id, 1))
            buttons.append(button(_("Open a lobby"), Action.OPEN_LOBBY, game.id, 0))
    buttons.append(button(_("Player aid"), Action.PLAYER_AID, game.id))
    await reply.show(Post("\n".join(lines), [buttons]))
