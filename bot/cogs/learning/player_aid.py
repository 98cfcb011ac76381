"""A game's player aid, in pictures or in words."""

from bot.cogs.learning.about import how_to_play_button
from bot.tables import GameSession, Refusal
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.messages import Block, Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.i18n import _
from engines.core.words.phrases import clip


@handles(Action.PLAYER_AID)
async def show_player_aid(reply: Reply, game_id: str, in_words: bool = False, table_id: int = 0) -> None:
    """Show a player aid, with the figures of a table if one is named."""
    game = reply.service.game(game_id)
    if table_id:
        session = await reply.service.load(table_id)
        game, aid = session.game, await session.work(_table_aid)
    else:
        aid = await reply.service.jobs.run(pictures.new_table_aid, game_id)
    if not aid.sheets:
        raise Refusal(_("I have no player aid for {game}. Try /rules.", game=game.title))
    blocks: list[Block] = [_("**{game}** · player aid", game=game.title)]
    if in_words:
        blocks.append(clip(plain(aid.text), 3800))
        other_form = button(_("In pictures"), Action.PLAYER_AID, game_id, "no", table_id)
    else:
        for sheet, note in zip(aid.sheets, aid.notes, strict=True):
            blocks += [sheet, plain(note)]
        other_form = button(_("In words"), Action.PLAYER_AID, game_id, "yes", table_id)
    # A page would take a panel's place, so the buttons that lead here are never on one.
    await reply.show(Page([*blocks, [other_form, how_to_play_button(game)]]))


async def _table_aid(session: GameSession) -> pictures.PlayerAid:
    return pictures.player_aid(session.game, session.box, session.options)
