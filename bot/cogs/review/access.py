"""Who may see a finished game's secrets: whoever could export it."""

from bot.competitions.leagues import guards
from bot.tables import GameSession, Refusal
from bot.tables.votes.kinds import ExportProposal


async def secrets_are_open(session: GameSession) -> bool:
    """Whether anyone may export the game as things stand. If not, its players' decks are still secret."""
    try:
        await guards.check_may_export(session)
    except Refusal:
        return False
    return await ExportProposal.is_settled(session)
