"""Replay: a finished game as an animation of its public sheets."""

from dataclasses import replace
from itertools import pairwise

from bot.cogs.lookups.share import credit, may_write
from bot.cogs.review.review import check_allowance
from bot.jobs import Priority, requesting
from bot.tables import GameSession, Refusal
from bot.tables.review import positions
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.messages import Attached, Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.i18n import _, language_for, speaking
from engines.core.words.phrases import all_of, clip
from render.common import animation
from render.common.layout import evenly

MOST_FRAMES = 60
MOST_BYTES = 8 * 2**20  # even where a server allows more: a phone has to fetch it


@handles(Action.REPLAY, is_lookup=True)
async def post_replay(reply: Reply, table_id: int) -> None:
    """Post it in the table's own channel. Anywhere else, only whoever asked sees it."""
    session, interaction = await reply.service.load(table_id), reply.interaction
    positions.check_is_over(session)
    check_allowance(reply)
    is_public = interaction.channel_id == session.table.channel_id and may_write(interaction)
    spoken = language_for(session.table.language) if is_public else reply.language
    with requesting(priority=Priority.REVIEW), speaking(spoken):
        post = await session.work(_replay, min(MOST_BYTES, interaction.filesize_limit))
        credited = replace(post, text=f"{post.text}\n{credit(reply)}")
    if is_public:
        # Otherwise the post would take the private placeholder's place.
        await reply.say(_("I am posting the replay."))
        await reply.publish(credited)
    else:
        await reply.show(post)


async def _replay(session: GameSession, most_bytes: int) -> Post:
    table, log = session.table, session.store.log
    entries = [entry for entry in await log.checkpoints(table.id) if entry < table.entries]
    if len(entries) < 2:
        raise Refusal(_("This game ended too soon to have a replay."))
    snapshots = await log.snapshots(table.id, evenly(entries, MOST_FRAMES))
    past = [Viewpoint.of_snapshot(session, snapshot, at=entry) for entry, snapshot in snapshots.items()]
    last = Viewpoint.of_spectator(session)
    moments = [pictures.post_sheets(past[0])]
    for before, now in pairwise([*past, replace(last, result=None)]):
        if now.view != before.view:
            moments.append(pictures.post_sheets(now, before.view, next(iter(before.waiting), None)))
    moments.append(pictures.post_sheets(last))
    players = all_of(clip(name, 60) for name in seat_titles(table))
    text = _("A replay of {game} between {players}.", game=session.game.title, players=players)
    file = Attached(f"{session.game.id}-{table.id}.gif", animation.gif(moments, most_bytes), text)
    return Post(plain(text), file=file)
