"""Going back to an earlier hand-over. `votes/kinds/rewind.py` asks the players first."""

import secrets
from hashlib import blake2b
from itertools import pairwise

from bot.tables.plans import plans
from bot.tables.plans.warnings import warn
from bot.tables.play.progress import GameProgress, events_of
from bot.tables.play.recorder import MoveRecorder
from bot.tables.play.referee import Referee
from bot.tables.play.rewind_points import RewindPoint
from bot.tables.refusals import Refusal
from bot.tables.session import GameSession, TableSession
from db import Entry, Table
from engines.core import Event
from engines.core.i18n import _

FURTHEST = 25  # hand-overs


def seed_of(table: Table, entry: Entry) -> str:
    """The seed that a rewind was dealt from, in hexadecimal, for an export."""
    stored = (event.data["seed"] for event in events_of(entry) if event.kind == "dealt")
    # One that was logged without a seed took it from the table's.
    return next(stored, blake2b(f"{table.seed} rewind {entry.number}".encode(), digest_size=16).hexdigest())


async def points(session: GameSession) -> dict[int, tuple[RewindPoint, list[Entry]]]:
    """The points that the game can go back to, by entry and the newest first, each with what followed it."""
    table, game, log = session.running(), session.game, session.store.log
    checkpoints = [entry for entry in await log.checkpoints(table.id) if entry <= table.entries]
    snapshots = await log.snapshots(table.id, checkpoints[-FURTHEST - 1 :])
    entries = await log.between(table.id, min(snapshots) + 1, table.entries)
    found = {}
    for entry, until in pairwise([*snapshots, table.entries]):
        followed = [each for each in entries if entry < each.number <= until]
        if any(each.move and not each.undone for each in followed):
            state = game.load(snapshots[entry], session.box)
            stage = game.words.stage_of(game.view(state, None))
            found[entry] = (RewindPoint(stage, game.waiting(state)), followed)
    return dict(list(reversed(found.items()))[:FURTHEST])


async def deal_afresh(session: TableSession, snapshot: str, news: Event) -> None:
    """Go on from a position, with all that nobody had seen there dealt from a new seed."""
    recorder = MoveRecorder(session, None)
    progress = await session.work(_reshuffled, snapshot, news)
    for seat in session.table.seats:
        seat.stand_in, seat.awaited = False, False
    await recorder.take(progress)
    recorder.tell_everyone()
    await recorder.finish()


async def _reshuffled(session: GameSession, snapshot: str, news: Event) -> GameProgress:
    game, referee, seed = session.game, Referee(session), secrets.randbits(128)
    session.state = game.reshuffle(game.load(snapshot, session.box), seed)
    referee.note("rewind", None, [news, Event("dealt", None, {"seed": f"{seed:x}"}, audience=())])
    return await referee.progress()


async def go_back(session: TableSession, entry: int, point: RewindPoint) -> None:
    """Rewind the game to a log entry, dropping all later moves and every plan."""
    table = session.table
    snapshot = (await session.store.log.snapshots(table.id, [entry])).get(entry)
    if snapshot is None:
        raise Refusal(_("That point has since been undone. Use /game rewind again."), table)
    await session.store.log.strike_after(table.id, entry)
    planners = await session.work(_seats_with_plans)
    for index, seat in enumerate(table.seats):
        seat.plan, seat.warning = None, ""
        if index in planners:
            warn(seat, "rewound")
    await deal_afresh(session, snapshot, Event("rewind", None, {"to": point}))


async def _seats_with_plans(session: GameSession) -> list[int]:
    seats = enumerate(session.table.seats)
    return [index for index, seat in seats if any(plans.of(session.game, session.parts, seat).lines)]
