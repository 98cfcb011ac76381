"""What the queue sends: the offer of a match, and what came of it."""

from discord import ButtonStyle

from bot.competitions.matchmaking import offers, timing
from bot.competitions.matchmaking.answers import OPENING
from bot.competitions.matchmaking.notices import STAYING, Fate, MatchOffer, MatchStarted, QueueNews
from bot.tables.clocks import pace
from bot.ui.actions import Action
from bot.ui.bulletins import Delivery, writes
from bot.ui.controls import Button, button
from bot.ui.messages import Post
from bot.ui.table_text import link
from bot.ui.text import plain, when
from db.matchmaking import QueueEntry, QueueOffer
from engines.core import AnyGame
from engines.core.i18n import N_, Translatable, _, ngettext, pgettext
from engines.core.words.phrases import all_of, clip, sentences

LONGEST_NAME = 40  # escaped, so that a page with an offer for every game stays within its limit
# Nothing says who did not confirm or why, since that may have been to avoid the reader.
FATES: dict[Fate, Translatable] = {
    "kept": N_("Your match for **{game}** is off, because not everyone confirmed."),
    "declined": N_("You have declined this match, and left the queue for **{game}**."),
    "missed": N_("You did not confirm your match in time, so you have left the queue for **{game}**."),
    "expired": N_("Your entry in the queue for **{game}** has expired without a match."),
}


@writes(MatchOffer)
async def _offer(delivery: Delivery, call: MatchOffer) -> Post | None:
    async with delivery.service.database.read() as store:
        offer = await store.matchmaking.offer(call.offer_id)
        members = await offers.whole(store, offer) if offer else None
    own = next((entry for entry in members or () if entry.user_id in call.user_ids), None)
    if not (offer and members and own and delivery.service.admits(offer.guild_id)):
        return None
    game = delivery.service.game(offer.game)
    text = offer_text(game, offer, members, own, delivery.service.clock())
    return Post(text, [offer_buttons(game, offer, own)])


def offer_text(
    game: AnyGame, offer: QueueOffer, members: list[QueueEntry], own: QueueEntry, now: float
) -> str:
    """An offer, as the owner of one of its entries sees it."""
    news = ngettext(
        "You have a match for **{game}**, with {count} player.",
        "You have a match for **{game}**, with {count} players.",
        offer.players,
        game=game.title,
    )
    if offer.status == "agreed":
        return sentences(news, OPENING())
    if own.confirmed:
        step = _("You have confirmed. The others have until {time}.", time=when(offer.expires_at, "f"))
    else:
        step = _("Confirm by {time}, or you leave this queue.", time=when(offer.expires_at, "f"))
    rating = _("rated unless a deck has custom cards") if game.decks else pgettext("a game", "rated")
    terms = [pace_text(offer.pace), rating, _("in a thread of {channel}", channel=f"<#{offer.venue_id}>")]
    lines = [news, *_answers(members), f"-# {' · '.join(terms)}", step]
    is_flexible = not any(entry.players for entry in members)
    if is_flexible and offer.players > 2:
        lines.append(f"-# {_('If some do not confirm, it starts with those who have.')}")
    has_room = is_flexible and offer.players < game.players[-1]
    if has_room and timing.is_growing(offer, now):
        until = when(offer.made_at + timing.GROWTH, "t")
        lines.append(f"-# {_('More players may join until {time}, unless all have confirmed.', time=until)}")
    return "\n".join(lines)


def _answers(members: list[QueueEntry]) -> list[str]:
    confirmed = [_name(entry) for entry in members if entry.confirmed]
    awaited = [_name(entry) for entry in members if not entry.confirmed]
    lines = [_("✅ Confirmed: {players}", players=all_of(confirmed))] if confirmed else []
    return [*lines, _("⏳ Still to answer: {players}", players=all_of(awaited))]


def _name(entry: QueueEntry) -> str:
    return clip(plain(entry.name), LONGEST_NAME)


def offer_buttons(game: AnyGame, offer: QueueOffer, own: QueueEntry) -> list[Button]:
    if offer.status != "open":
        return []
    confirm = button(pgettext("a match", "Confirm"), Action.CONFIRM_MATCH, offer.id, style=ButtonStyle.green)
    decline = button(pgettext("a match", "Decline"), Action.DECLINE_MATCH, offer.id)
    buttons = [decline] if own.confirmed else [confirm, decline]
    return [*buttons, deck_button(own)] if game.decks else buttons


def deck_button(entry: QueueEntry) -> Button:
    return button(_("Choose deck"), Action.QUEUE_DECKS, entry.guild_id, entry.game)


def pace_text(seconds: int) -> str:
    return _("{pace} a turn", pace=pace.spoken(seconds)) if seconds else _("no deadlines")


@writes(MatchStarted)
async def _started(delivery: Delivery, call: MatchStarted) -> Post:
    session = await delivery.service.load(call.table_id)
    return Post(
        _("Your game of **{game}** has started in {link}", game=session.game.title, link=link(session.table))
    )


@writes(QueueNews)
async def _news(delivery: Delivery, news: QueueNews) -> Post | None:
    service, stays = delivery.service, news.fate in STAYING
    async with service.database.read() as store:
        entry = await store.matchmaking.entry(news.guild_id, news.game, news.user_ids[0])
    # They may have left or joined again while this waited for their quiet hours to end.
    if stays != (entry is not None) or not service.admits(news.guild_id):
        return None
    title = service.game(news.game).title
    if news.fate in FATES:
        told = FATES[news.fate](game=title)
    else:
        told = _(
            "Your match for **{game}** is off, because Discord would not let me open a thread in {channel}. "
            "A moderator can look for the cause with `/diagnose` there.",
            game=title,
            channel=f"<#{news.venue_id}>",
        )
    if stays:
        return Post(sentences(told, _("You keep your place in the queue.")))
    left = _("You have left the queue.") if news.fate == "no_thread" else ""
    again = _("To wait again, use `/queue join` in {channel}.", channel=f"<#{news.channel_id}>")
    return Post(f"{sentences(told, left)}\n-# {again}")
