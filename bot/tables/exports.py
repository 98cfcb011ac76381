"""A finished game as a file that replays."""

import json

from bot import replay
from bot.tables import mail, polls, rewind
from bot.tables.batch import events_of
from bot.tables.results import result_of
from bot.tables.visit import Person, Refusal, Visit
from engines.core.game import ready_made_decks


async def request(visit: Visit, person: Person) -> bool:
    """Whether it may be had. If it holds saved decks, the players are asked first."""
    table = visit.table
    if table.status not in ("finished", "abandoned"):
        raise Refusal("An export shows every secret, so it waits until the game is over.", table)
    ready_made = ready_made_decks(visit.game, visit.box)
    if all(seat.brought is None or seat.brought in ready_made for seat in table.seats):
        return True
    if any(seat.brought == "" for seat in table.seats):
        raise Refusal("A player has erased the deck that this game was played with.")
    if "export" in table.polls and not polls.unanswered(table, "export"):
        return True
    players = {
        each.user_id: each.position
        for each in (await visit.store.holders.at(table.id)).values()
        if not each.came
    }
    if person.id not in players:
        raise Refusal("This game shows a saved deck, so its players must agree to an export first.")
    if "export" not in table.polls:
        polls.begin(visit, "export", players.values())
    if await polls.agree(visit, "export", players[person.id]):
        await mail.poll(visit, "export", table.polls["export"], "Everyone agreed, so it can be downloaded.")
        return True
    return False


async def decline(visit: Visit, person: Person) -> None:
    holder = (await visit.store.holders.at(visit.table.id)).get(person.id)
    if holder is None or holder.came:
        raise Refusal("Only those who began the game can answer that.")
    await polls.decline(visit, "export", holder.position)


async def export(visit: Visit) -> replay.Export:
    table, game, moves = visit.table, visit.game, list[replay.Played | replay.Rewound]()
    for entry in await visit.store.log.between(table.id, 1, table.entries):
        earlier = None if entry.rules_version == table.rules_version else entry.rules_version
        if entry.kind == "rewind" and not entry.undone:
            moves.append(replay.Rewound(reshuffle=rewind.seed_of(table, entry), rules_version=earlier))
        elif entry.move and not entry.undone:
            assert entry.seat is not None
            check = replay.check(events_of(entry))
            moves.append(replay.Played(seat=entry.seat, move=entry.move, check=check, rules_version=earlier))
    standing, result = game.standing(visit.state), result_of(table)
    assert table.seed
    return replay.Export(
        game=game.id,
        rules_version=table.rules_version,
        seed=table.seed,
        options=json.loads(table.options),
        players=[seat.name for seat in table.seats],
        brought=[seat.brought for seat in table.seats],
        played_out=not game.waiting(visit.state),
        scores=list(standing.scores),
        ranks=list(result.ranks) if result else None,
        moves=moves,
        components=json.loads(visit.box.text),
    )
