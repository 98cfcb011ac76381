"""/queue status: the private page with a user's entries.

Its counts are the same for every reader, and say nothing of who waits or for what terms. Anything more would
let someone work out that they are avoided.
"""

from bot.cogs.matchmaking import messages
from bot.competitions.matchmaking import offers
from bot.tables import Refusal
from bot.tables.clocks import pace
from bot.ui.actions import Action, handles
from bot.ui.controls import Select, button, control_id, option, select
from bot.ui.messages import Block, ButtonSection, Page
from bot.ui.reply import Reply
from bot.ui.text import bold, when
from db import Store
from db.matchmaking import QueueEntry
from engines.core import AnyGame
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import labelled


def server_of(reply: Reply) -> int:
    if reply.interaction.guild_id is None:
        raise Refusal(_("Each server has its own queue. Use /queue status there."))
    return reply.interaction.guild_id


@handles(Action.QUEUE_STATUS)
async def show(reply: Reply, note: str = "") -> None:
    service, guild_id, user_id = reply.service, server_of(reply), reply.person.id
    blocks: list[Block] = [note or f"### {_('Your queue')}"]
    async with service.database.read() as store:
        counts, others = await store.matchmaking.unmatched(guild_id), []
        for game in service.games.values():
            if entry := await store.matchmaking.entry(guild_id, game.id, user_id):
                blocks += await _entry(store, game, entry, counts.get(game.id, 0), service.clock())
            else:
                others.append(game)
        watched = await store.interests.watched(guild_id, user_id)
        away_until = (await store.users.profile(user_id)).away_until
    if len(others) == len(service.games):
        blocks.append(_("You are not waiting for any game."))
    elif away_until > service.clock():
        blocks.append(
            _("You are away until {date}, and get no new match before then.", date=when(away_until, "f"))
        )
    else:
        rule = _(
            "A match needs people who agree on players, pace and channel. Near ratings and shared waking "
            "hours come first, and count less as you wait."
        )
        blocks.append(f"-# {rule}")
    blocks += _other_games(others, counts)
    blocks += [bold(_("Tell me of new lobbies for…")), [_watch_select(list(service.games.values()), watched)]]
    blocks.append([button(_("Never match me with…"), Action.AVOID_LIST, 0)])
    await reply.show(Page(blocks))


async def _entry(store: Store, game: AnyGame, entry: QueueEntry, waiting: int, now: float) -> list[Block]:
    offer = await store.matchmaking.offer(entry.offer_id) if entry.offer_id else None
    if offer and (members := await offers.whole(store, offer)):
        text = messages.offer_text(game, offer, members, entry, now)
        return [text, messages.offer_buttons(game, offer, entry)]
    if waiting > 1:
        company = ngettext("{count} other is waiting", "{count} others are waiting", waiting - 1)
    else:
        company = _("nobody else is waiting yet")
    expiry = _("Your entry expires {when}.", when=when(entry.expires_at))
    text = f"{bold(game.title)} · {company}\n{_wishes(entry)}\n-# {expiry}"
    leave = button(_("Leave"), Action.LEAVE_QUEUE, game.id)
    if game.decks:
        return [text, [messages.deck_button(entry), leave]]
    return [ButtonSection(text, leave)]


def _wishes(entry: QueueEntry) -> str:
    players = _("Any number of players")
    if entry.players:
        players = ngettext("{count} player", "{count} players", entry.players)
    if entry.pace is None:
        return f"{players} · {_('any pace from {pace} up', pace=pace.spoken(pace.HOUR))}"
    return f"{players} · {messages.pace_text(entry.pace)}"


def _other_games(games: list[AnyGame], counts: dict[str, int]) -> list[Block]:
    """Where others wait, and the way to join them on any terms."""
    waiting = {
        game.id: ngettext("{count} is waiting", "{count} are waiting", counts[game.id])
        for game in games
        if game.id in counts
    }
    lines = [labelled(game.title, waiting[game.id]) for game in games if game.id in waiting]
    options = [option(game.title, game.id, waiting.get(game.id, "")) for game in games]
    return ["\n".join(lines), [select(_("Join the queue for…"), options, Action.JOIN_QUEUE)]] if games else []


def _watch_select(games: list[AnyGame], watched: list[str]) -> Select:
    options = [option(game.title, game.id, chosen=game.id in watched) for game in games]
    return Select(_("No games"), control_id(Action.SET_WATCHED), options, 0, len(options))
