"""Going away, which stops a user's clocks at all their tables."""

from bot.tables.clocks import clocks, pace
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import Away
from bot.tables.refusals import BLANK, Refusal, TooSoon
from bot.tables.service import TableService
from bot.tables.session import Person
from engines.core.i18n import _
from engines.core.words.phrases import sentences

LONGEST_ABSENCE = 21 * pace.DAY
BETWEEN_ABSENCES = 3 * pace.DAY  # two that are closer than this count as one


async def go_away(service: TableService, person: Person, seconds: float) -> float:
    """Begin an absence in place of any under way, or with 0 seconds come back. Returns when it ends."""
    async with service.write() as store:
        now, profile = service.clock(), await store.users.profile(person.id)
        began = profile.away_from if now - profile.away_until < BETWEEN_ABSENCES else now
        until, was_until = now + seconds, max(now, profile.away_until)
        if was_until == until == now:
            raise Refusal(_("You are not away."))
        if seconds > LONGEST_ABSENCE:
            raise Refusal(
                _("An absence lasts at most 21 days. For longer, see /game pause and /game replace.")
            )
        if seconds and until - began > LONGEST_ABSENCE:
            rule = _("Absences less than 3 days apart count as one, of at most 21 days.")
            if now >= profile.away_until:
                advice = _("You can begin a new one {when}.", when=BLANK)
                raise TooSoon(sentences(rule, advice), profile.away_until + BETWEEN_ABSENCES)
            raise TooSoon(sentences(rule, _("Yours must end {when}.", when=BLANK)), began + LONGEST_ABSENCE)
        profile = profile._replace(away_from=began, away_until=until)
        await store.users.set_profile(person.id, profile)
        async for session in service.each_game_of(store, person.id):
            if (seat := session.table.seat_of(person.id)) is None:
                continue
            clocks.set_profile(session, session.table.seats[seat], profile)
            if len(session.table.humans) > 1:
                news = Away(person.name, until if seconds else None)
                await enqueue.news(session, news, f"away {seat} {began}")
    return until
