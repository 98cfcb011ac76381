"""Joining a league, registering a deck, leaving, following, and starting it."""

from discord import ButtonStyle

from bot.cogs.leagues import access, terms_text, wording
from bot.competitions.leagues import entries, rulings, session
from bot.jobs import JobContext
from bot.tables import Refusal
from bot.tables.lobby.terms import deck_fault
from bot.tables.records import follows
from bot.ui import channels, deck_picker
from bot.ui.actions import Action, handles
from bot.ui.controls import Button, button
from bot.ui.messages import Block, Page
from bot.ui.reply import Reply
from db.leagues import League
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import sentences


def join_button(league: League) -> Button:
    return button(_("Join"), Action.JOIN_LEAGUE, league.id, style=ButtonStyle.blurple)


def follow_button(league: League) -> Button:
    return button(pgettext("to hear of a result", "Follow"), Action.FOLLOW_LEAGUE, league.id, True)


@handles(Action.LEAGUE_TERMS, leads_away=True)
async def show_terms(reply: Reply, league_id: int) -> None:
    league = await access.to_look_at(reply, league_id)
    text = f"### {wording.title(league)}\n{terms_text.whole(league.terms, reply.service.game(league.game))}"
    if league.status == "signup":
        buttons = [join_button(league)]
    elif league.status == "draft":
        buttons = [button(_("Back"), Action.LEAGUE_FORM, league.id)]
    else:
        buttons = [button(_("Standings"), Action.STANDINGS, league.id)]
    await reply.show(Page([text, buttons]))


@handles(Action.JOIN_LEAGUE)
async def join(reply: Reply, league_id: int) -> None:
    _check_sees_tables(reply, await access.to_look_at(reply, league_id))
    league = await session.change(reply.service, league_id, entries.join, reply.person)
    await reply.show_result(_own_entry, league, reply.person.id)


@handles(Action.SUBSTITUTE)
async def substitute(reply: Reply, league_id: int, number: int) -> None:
    _check_sees_tables(reply, await access.to_look_at(reply, league_id))
    league = await session.change(reply.service, league_id, rulings.substitute, reply.person, number)
    await reply.show_result(_own_entry, league, reply.person.id)


@handles(Action.DECLINE_PLACE)
async def decline_place(reply: Reply, league_id: int, number: int) -> None:
    await session.change(reply.service, league_id, rulings.decline, reply.person, number)
    await reply.show(Page([_("You have turned the place down.")]))


def _check_sees_tables(reply: Reply, league: League) -> None:
    exists = reply.interaction.client.get_channel(league.venue_id) is not None
    if exists and not reply.in_dm and not channels.can_see(reply, league.venue_id):
        raise Refusal(
            _("You cannot see the channel that this league's tables are in. Ask a moderator to let you.")
        )


@handles(Action.LEAGUE_DECK)
async def choose_deck(reply: Reply, league_id: int, kind: str, choice: str) -> None:
    league, person = await access.to_look_at(reply, league_id), reply.person
    deck = await deck_picker.playable(reply.service, league.guild_id, person.id, league.game, kind, choice)
    league = await session.change(reply.service, league_id, entries.register_deck, person, deck)
    await reply.show_result(_own_entry, league, person.id)


async def _own_entry(context: JobContext, league: League, user_id: int) -> Page:
    game, entrant = context.games[league.game], entries.entrant_for(league, user_id)
    lead = sentences(
        _("You are in {league}.", league=wording.title(league)),
        _("You will get a notice as each of your games begins."),
    )
    leave = [button(_("Leave"), Action.LEAVE_LEAGUE, league.id)]
    if game.decks is None:
        return Page([lead, leave])
    box = await context.box_at(game.id, league.guild_id)
    is_playable = entrant.brought and not deck_fault(game, box, entrant.brought)
    deck = deck_picker.prospect(game, box, entrant.brought if is_playable else None)
    note = _("Only you see this. I keep the deck as it is when you choose it, and it is locked at the start.")
    blocks: list[Block] = [f"{lead}\n{deck}\n-# {note}"]
    if not entries.is_locked(league, entrant):
        blocks += await deck_picker.lists(
            context.store, game, box, user_id, entrant.brought, Action.LEAGUE_DECK, league.id
        )
    return Page([*blocks, leave])


@handles(Action.LEAVE_LEAGUE)
async def leave(reply: Reply, league_id: int, is_sure: bool = False) -> None:
    """Leave at once before the start. After it that cannot be undone, so it is confirmed first."""
    league = await access.to_look_at(reply, league_id)
    entries.entrant_for(league, reply.person.id)
    if league.status == "running" and not is_sure:
        question = _(
            "If you withdraw from {league}, you forfeit any game that you are playing, and cannot win it. "
            "Only an organiser can let you back.",
            league=wording.title(league),
        )
        answers = [
            button(_("Withdraw"), Action.LEAVE_LEAGUE, league_id, True, style=ButtonStyle.red),
            button(_("Keep playing"), Action.STANDINGS, league_id),
        ]
        await reply.show(Page([question, answers]))
        return
    await session.change(reply.service, league_id, entries.leave, reply.person)
    await reply.show(Page([_("You have left {league}.", league=wording.title(league))]))


@handles(Action.START_LEAGUE)
async def start(reply: Reply, league_id: int) -> None:
    await access.to_manage(reply, league_id)
    league = await session.change(reply.service, league_id, entries.start)
    text = _("{league} has started, and runs by itself from here.", league=wording.title(league))
    await reply.show(Page([text, [button(_("Standings"), Action.STANDINGS, league_id)]]))


@handles(Action.FOLLOW_LEAGUE, is_lookup=True)
async def follow(reply: Reply, league_id: int, is_on: bool) -> None:
    await access.to_look_at(reply, league_id)
    async with reply.service.write() as store:
        league = await session.load(store, league_id)
        if not league.is_open:
            raise Refusal(entries.OVER())
        await follows.follow(store, "league", league_id, reply.person.id, is_on)
    if is_on:
        text = _("You follow {league}. I will tell you who wins.", league=wording.title(league))
        other = button(_("Stop following"), Action.FOLLOW_LEAGUE, league_id, False)
    else:
        text, other = _("You no longer follow {league}.", league=wording.title(league)), follow_button(league)
    await reply.show(Page([text, [other]]))
