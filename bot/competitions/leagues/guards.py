"""What a league forbids at its tables that a table cannot know of."""

from bot.tables import Refusal, TableSession
from db.leagues import League
from engines.core.i18n import _


async def check_may_volunteer(session: TableSession, user_id: int, seat: int) -> None:
    """Raise `Refusal` if the user has another place in the table's league, and so could play to lose."""
    league = await _running_league(session)
    if league is None or (entrant := league.entrant_of(user_id)) is None:
        return
    fixture = next(each for each in league.fixtures if each.table_id == session.table.id)
    if fixture.seats[seat] != entrant.number:
        raise Refusal(_("You play in this league, so you cannot take another player's seat in it."))


async def check_may_export(session: TableSession) -> None:
    """Raise `Refusal` while the table's decks are locked for more games."""
    if session.game.decks and await _running_league(session):
        raise Refusal(_("An export shows the players' decks, so it waits until their league is over."))


async def _running_league(session: TableSession) -> League | None:
    league_id = await session.store.leagues.id_of_table(session.table.id) if session.table.policy else None
    league = await session.store.leagues.get(league_id) if league_id else None
    return league if league and league.status == "running" else None
