"""`python -m tests.formats.record` stores whole games under the present rules, each with saves on the way.

Those that are there already stay as they are, since they stand for what users have.
"""

import json
from pathlib import Path
from random import Random

from bot import replay
from engines import GAMES
from engines.core.strategy import computer

FOLDER = Path(__file__).with_name("games")
SAVES = 6


def record(game, players):
    """Whoever is awaited may click next, as at a table."""
    rng = Random(f"{game.id} {players}")
    seed = rng.getrandbits(128)
    state, moves, shared = game.setup(players, seed), [], {}
    saves = {}
    while waiting := game.waiting(state):
        (shared if len(waiting) > 1 else saves)[len(moves)] = game.dump(state)
        seat = rng.choice(waiting)
        move = computer.choose(game, state, seat, "easy", rng)
        events = game.apply(state, seat, move).events
        moves.append(replay.ExportedMove(seat=seat, move=str(move), check=replay.check(events)))
    result = game.result(state)
    export = replay.Export(
        game=game.id,
        rules_version=game.rules_version,
        seed=f"{seed:x}",
        options=game.options().model_dump(),
        players=[f"Player {seat + 1}" for seat in range(players)],
        brought=[None] * players,
        played_out=True,
        scores=result.scores,
        ranks=result.ranks,
        moves=moves,
        components=json.loads(game.box.text),
    )
    kept = [
        pair for some in (saves, shared) for pair in rng.sample(sorted(some.items()), min(SAVES, len(some)))
    ]
    return export, dict(sorted(kept))


if __name__ == "__main__":
    for game in GAMES.values():
        for players in {game.players[0], game.players[-1]}:
            path = FOLDER / f"{game.id}-{players}-rules-{game.rules_version}.json"
            if not path.exists():
                export, saves = record(game, players)
                path.write_text(export.text(), encoding="utf-8")
                path.with_suffix(".saves").write_text(json.dumps(saves, indent=0), encoding="utf-8")
