"""Polls in the channel: open, settled, and waiting for one player's answer."""

from bot.cogs.votes.wording import ANSWERS, OUTCOMES, WORDS, ProposalWords
from bot.tables import TableSession
from bot.tables.outbox.contents import PollPost
from bot.tables.seats.names import person_name, player_name
from bot.tables.votes import polls
from bot.tables.votes.kinds import ExportProposal, LateVote
from bot.tables.votes.outcomes import PollOutcome
from bot.tables.votes.polls import Poll
from bot.ui.actions import Action
from bot.ui.controls import button, play_button, rows_of
from bot.ui.messages import Post
from bot.ui.table_text import (
    players_at,
    where,
)
from bot.ui.text import mentions, plain, when
from db import Table
from engines.core import AnyGame
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import all_of, sentences


def poll(session: TableSession, content: PollPost, closes: float | None) -> Post | None:
    """A poll as it stands, unless it has lapsed meanwhile. `closes` is when the table's vote timer rings."""
    found = polls.numbered(session.table, content.number)
    if content.outcome:
        return _settled(session.table, content, content.outcome, is_granted=isinstance(found, ExportProposal))
    if found is None:
        return None
    if isinstance(found, LateVote):
        return _late_vote(session, found, closes or session.now)
    return _proposal(session, found)


def question(table: Table, game: AnyGame, seat: int) -> Post | None:
    """For a player whom a poll's mention did not reach, unless they have answered since."""
    user = table.seats[seat].user_id
    waiting = [each for each in polls.open_at(table) if seat in each.unanswered()]
    if not user or not waiting:
        return None
    lead = _(
        "{player}, a question about **{game}** waits for you in {channel}.",
        player=mentions([user]),
        game=game.title,
        channel=where(table),
    )
    return Post(sentences(lead, WORDS[type(waiting[0])].question()), pings=[user])


def _settled(table: Table, content: PollPost, outcome: PollOutcome, is_granted: bool) -> Post:
    words = WORDS[Poll.kinds[content.poll]]
    told = words.outcomes.get(outcome, OUTCOMES[outcome])(name=plain(person_name(content.name)))
    rows = [[button(_("Export"), Action.EXPORT, table.id)]] if is_granted else []
    return Post(sentences(words.past(), told), rows)


def _proposal(session: TableSession, proposal: Poll) -> Post:
    table, record, words = session.table, proposal.record, WORDS[type(proposal)]
    assert isinstance(words, ProposalWords)
    agreed = plain(all_of(player_name(table.seats[seat]) for seat in record.answers))
    others = [user for seat in proposal.unanswered() if (user := table.seats[seat].user_id)]
    wish = words.wish(players=agreed, game=session.game.title, **words.fields(session, proposal))
    answers = [
        button(words.yes(), Action.AGREE, table.id, record.number, style=words.yes_style),
        button(words.no(), Action.DECLINE, table.id, record.number),
    ]
    text = sentences(wish, _("{players}: do you agree?", players=mentions(others)))
    return Post(text, [answers], pings=_asked_here(proposal))


def _late_vote(session: TableSession, vote: LateVote, closes: float) -> Post:
    table, record = session.table, vote.record
    late, voters = players_at(table, record.about), players_at(table, vote.unanswered())
    if len(set(table.players_left).difference(record.about)) == 1:
        stakes = _("Whoever's seat is opened ranks last, and the one player left can claim the win at once.")
    else:
        stakes = _("Whoever's seat is opened ranks last, unless they come back before a volunteer takes it.")
    lines = [
        ngettext(
            "⏰ {players}, your time in **{game}** is up. Finish your turn, and this vote ends.",
            "⏰ {players}, your time in **{game}** is up. Finish your turn, and this vote ends.",
            len(late),
            players=mentions(late),
            game=session.game.title,
        ),
        _(
            "{players}: what shall we do? A majority of those who answer decides, {when} at the latest.",
            players=mentions(voters),
            when=when(closes),
        ),
        f"-# {stakes}",
    ]
    answers = [
        button(label(), Action.VOTE, table.id, record.number, answer) for answer, label in ANSWERS.items()
    ]
    return Post(
        "\n".join(lines), [*rows_of(answers), [play_button(table)]], pings=[*late, *_asked_here(vote)]
    )


def _asked_here(asking: Poll) -> list[int]:
    """The users whom a poll's message pings. The others get the question by DM, if it is asked later."""
    seats = [asking.table.seats[seat] for seat in asking.unanswered()]
    by_dm = [seat for seat in seats if asking.asks_later and seat.profile.notices == "dm"]
    return [seat.user_id for seat in seats if seat.user_id and seat not in by_dm]
