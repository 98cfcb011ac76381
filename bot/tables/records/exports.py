"""A finished game as a file that replays."""

import json

from bot import replay
from bot.tables.play import rewind
from bot.tables.play.progress import events_of
from bot.tables.records.results import result_of
from bot.tables.seats.names import player_name
from bot.tables.session import GameSession


async def export(session: GameSession) -> replay.Export:
    """The moves that stand, with all else that `longtable replay` needs to play them again."""
    table, game = session.table, session.game
    moves: list[replay.ExportedMove | replay.ExportedRewind] = []
    for entry in await session.store.log.between(table.id, 1, table.entries):
        earlier = None if entry.rules_version == table.rules_version else entry.rules_version
        if entry.kind == "rewind" and not entry.undone:
            moves.append(replay.ExportedRewind(reshuffle=rewind.seed_of(table, entry), rules_version=earlier))
        elif entry.move and not entry.undone:
            assert entry.seat is not None
            check = replay.check(events_of(entry))
            moves.append(
                replay.ExportedMove(seat=entry.seat, move=entry.move, check=check, rules_version=earlier)
            )
    standing, result = game.standing(session.state), result_of(table)
    assert table.seed
    return replay.Export(
        game=game.id,
        rules_version=table.rules_version,
        seed=table.seed,
        options=json.loads(table.options),
        players=[player_name(seat) for seat in table.seats],
        brought=[seat.brought for seat in table.seats],
        played_out=not game.waiting(session.state),
        scores=list(standing.scores),
        ranks=list(result.ranks) if result else None,
        moves=moves,
        components=json.loads(session.box.text),
    )
