"""A database of each format, with a game under way of every kind that there was, opens and is played out."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import replay
from bot.competitions.leagues import runner, standings
from bot.competitions.leagues import session as leagues
from bot.competitions.matchmaking import answers
from bot.tables import Person, TableService
from bot.tables.lobby import seating
from bot.tables.play import moves
from bot.tables.records import exports, ratings
from bot.tables.seats import resignation
from bot.tables.viewpoint import Viewpoint
from db import Database, Unusable, files
from engines import GAMES
from engines.core.moves import best_of
from engines.core.review.findings import Review
from tests.sessions import look, with_state

VERSIONS = range(1, len(files.MIGRATIONS) + 1)


def kept(version, folder):
    return Path(shutil.copy(Path(__file__).with_name(f"{version}.db"), folder / "games.db"))


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize("version", VERSIONS)
async def test_its_games_are_finished_and_it_is_backed_up_first(tmp_path, version):
    path = kept(version, tmp_path)
    before, games = contents(path), set()
    async with Database.open(path) as database:
        service = TableService(database)
        async with database.transaction() as store:
            tables = [await store.tables.get(each) for each in await store.tables.open_ids()]
        (waiting,) = (table.id for table in tables if table.status == "lobby")
        running = [table.id for table in tables if table.status == "playing"]
        assert [len(table.polls["end"].answers) for table in tables if "end" in table.polls] == [1]
        await service.apply(waiting, seating.join, Person(1, "New"))
        for table_id in running:
            async with with_state(service, table_id) as session:
                story = Viewpoint.of_spectator(session).story(
                    await session.store.log.between(table_id, 1, 9999)
                )
                assert bool(story) == bool(session.table.entries)
            game = session.game
            while session.table.waiting:
                seat = session.table.waiting[0]
                legal = game.moves(session.state, seat)
                ratings = game.strategy.rate(game.redeal(session.state, seat, 0), seat, legal)
                await service.apply(table_id, moves.play, seat, str(best_of(legal, ratings)))
                session = await look(service, table_id)
            async with with_state(service, table_id) as session:
                assert all(holder.rank for holder in (await session.store.holders.at(table_id)).values())
                assert replay.replay(await exports.export(session), GAMES) == game.result(session.state)
            games.add(game.id)
    assert games >= {"gizmos", "galaxy", "circadians", "cooper"} | ({"metazoo"} if version > 1 else set())
    backups = [contents(copy) for copy in tmp_path.glob("games-format-*.db")]
    assert backups == [before] * (version != VERSIONS[-1])


async def test_an_upgrade_that_fails_changes_nothing(tmp_path, monkeypatch):
    path, broken = kept(1, tmp_path), tmp_path / "999.sql"
    broken.write_text("DELETE FROM seats; SELECT nonsense;")
    monkeypatch.setattr(files, "MIGRATIONS", [*files.MIGRATIONS, broken])
    before = contents(path)
    with pytest.raises(Unusable, match="nonsense"):
        async with Database.open(path):
            pass
    assert contents(path) == before


async def test_a_queued_plan_follows_the_rewording_of_its_terms(tmp_path):
    def plan(*prices):
        deals = [f"Lay B2 (forest + mountain, {price})" for price in prices]
        return {"lines": [[[["lay b2", [deal, ""]]] for deal in deals]], "regardless": False}

    path = kept(5, tmp_path)
    with closing(sqlite3.connect(path)) as connection, connection:
        old = json.dumps(plan("a shim for 1 step", "a free shim"))
        (table_id, seat), *_ = connection.execute(
            "UPDATE seats SET plan = ? WHERE plan NOTNULL RETURNING table_id, position", [old]
        ).fetchall()
    async with Database.open(path) as database, database.transaction() as store:
        kept_plan = json.loads((await store.tables.get(table_id)).seats[seat].plan)
    assert kept_plan == plan("raising the lower hex for 1 step", "raising the lower hex for free")


@pytest.mark.parametrize("version", VERSIONS[9:])
async def test_its_league_and_its_queue_go_on(tmp_path, version):
    async with Database.open(kept(version, tmp_path)) as database:
        service = TableService(database, clock=lambda: 1.8e9 + 86400)
        league = await leagues.read(service, 1)
        (fixture,) = (each for each in league.fixtures if each.table_is_open)
        loser = league.entrants[fixture.seats[0]]
        await service.apply(fixture.table_id, resignation.resign, Person(loser.user_id, loser.name))
        await runner.hear_from_table(service, fixture.table_id)
        await runner.step(service, league.id)
        league = await leagues.read(service, 1)
        assert (league.round, sum(row.points for row in standings.of(league))) == (3, 12 + 12 + 3 * 6)
        async with database.read() as store:
            first, second = await store.matchmaking.members(1)
        for entry in first, second:
            await answers.confirm(service, Person(entry.user_id, entry.name), 1)
        async with database.read() as store:
            assert (await store.matchmaking.offer(1)).status == "agreed"


@pytest.mark.parametrize("version", VERSIONS[10:])
def test_its_review_can_be_read(tmp_path, version):
    with closing(sqlite3.connect(kept(version, tmp_path))) as connection:
        ((found,),) = connection.execute("SELECT found FROM reviews")
    review = Review.model_validate_json(found)
    assert (review.is_done, len(review.outlooks)) == (True, review.decisions + 1)
    assert len(review.turning_points()) >= 3


async def test_an_upgrade_gives_each_rating_a_first_point_on_its_chart(tmp_path):
    async with Database.open(kept(5, tmp_path)) as database, database.read() as store:
        guild_id = (await store.tables.get(1)).guild_id
        rated = await store.holders.ratings(guild_id, "gizmos")
        assert len(rated) == 2
        for user_id, rating in rated.items():
            assert await store.holders.rating_history(guild_id, user_id, "gizmos") == [ratings.points(rating)]
