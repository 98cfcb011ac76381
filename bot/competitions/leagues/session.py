"""Loading a league, and changing it in one transaction with its messages and its timer."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVarTuple

from bot.competitions.leagues.news import LeagueBoard, LeagueNotice
from bot.tables import Refusal, TableService
from bot.tables.outbox import bulletins
from bot.tables.outbox.bulletins import Bulletin
from db import Store
from db.leagues import League
from engines.core import AnyGame
from engines.core.i18n import _

Arguments = TypeVarTuple("Arguments")


@dataclass
class LeagueSession:
    """A league in an open transaction."""

    service: TableService
    store: Store
    league: League
    now: float
    sent: int = 0  # bulletins, in this change

    @property
    def game(self) -> AnyGame:
        return self.service.game(self.league.game)

    async def post(self, bulletin: Bulletin, channel_id: int = 0) -> None:
        """Post, by default in the league's channel."""
        await bulletins.post(
            self.store, self.now, channel_id or self.league.channel_id, bulletin, self._new_slot()
        )

    async def tell(self, user_ids: Iterable[int | None], notice: LeagueNotice, channel_id: int = 0) -> None:
        """Tell people, by default in the league's channel."""
        users, channel_id = filter(None, user_ids), channel_id or self.league.channel_id
        await bulletins.tell(self.store, self.now, users, channel_id, notice, self._new_slot())

    async def show(self) -> None:
        """Bring the league's own message up to date."""
        league = self.league
        if league.status != "draft":
            board = LeagueBoard(league.id)
            await bulletins.post(self.store, self.now, league.channel_id, board, f"{board.kind} {league.id}")

    async def wake_at(self, due: float | None) -> None:
        await self.store.timers.set(self.league.id, "league", due)

    def _new_slot(self) -> str:
        self.sent += 1
        return f"league {self.league.id} {self.league.revision} {self.sent}"


async def load(store: Store, league_id: int) -> League:
    if (league := await store.leagues.get(league_id)) is None:
        raise Refusal(_("That league no longer exists. /league list shows those that do."))
    return league


async def read(service: TableService, league_id: int) -> League:
    async with service.database.read() as store:
        return await load(store, league_id)


@asynccontextmanager
async def editing(service: TableService, store: Store, league_id: int) -> AsyncIterator[LeagueSession]:
    """Change a league in the open transaction. Its timer rings at once, unless the change sets it."""
    session = LeagueSession(service, store, await load(store, league_id), service.clock())
    await session.wake_at(session.now)
    was_open = session.league.status == "signup"
    yield session
    await store.leagues.save(session.league)
    await session.show()
    if was_open or session.league.status == "signup":
        await bulletins.update_lobby_list(store, session.now, session.league.guild_id)


async def change(
    service: TableService,
    league_id: int,
    act: Callable[[LeagueSession, *Arguments], Awaitable[None]],
    *arguments: *Arguments,
) -> League:
    """Change a league, and any of its tables, as `TableService.transact` does. Returns it as it then is."""

    async def in_transaction(store: Store) -> League:
        async with editing(service, store, league_id) as session:
            await act(session, *arguments)
        return session.league

    return await service.transact(in_transaction)
