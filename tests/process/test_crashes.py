"""Kills and network faults in the middle of all five games. `make soak` is the long run."""

import asyncio
import re
from random import Random

from engines import GAMES
from engines.core.strategy import computer
from tests.process.club import until
from tests.process.competitors import LeaguePlayers, QueuePlayers
from tests.process.loopback import FAULTS
from tests.process.players import Party


async def play_through(club, config, trouble):
    """The long run plays every game to its end through the bot, and the quick one from what is stored."""
    seed, to_the_end = config.getoption("--seed"), config.getoption("--kills") > 10
    parties = [Party(club, game, Random(f"{seed} {game.id}")) for game in GAMES.values()]
    await club.start()
    async with asyncio.TaskGroup() as group:
        for party in parties:
            group.create_task(party.play())
        await until(lambda: all(party.accepted for party in parties))
        await trouble(Random(seed), config.getoption("--kills"))
        before = [len(party.accepted) for party in parties]
        for party in parties:
            party.deals_again = False
        if not to_the_end:
            await until(
                lambda: all(len(party.accepted) > had for party, had in zip(parties, before, strict=True))
            )
            for party in parties:
                party.goes_on = False
    await club.drained(400)
    assert club.rows("PRAGMA integrity_check")[0].integrity_check == "ok"
    for party in parties:
        party.check()
        table = club.look(party.channel)
        assert table.status == "finished" or not to_the_end
        for _ in computer.play_out(party.game, table.state, ["random"] * len(table.seats), Random(0)):
            pass
        assert party.game.result(table.state)
        print(f"{party.game.id}: {len(party.accepted)} moves accepted, {party.finished} games finished")


async def test_no_move_or_notice_is_lost_to_kill_9(club, pytestconfig):
    """For each kill of the bot there are nine of a worker. `Club.kill` checks that none outlives the bot."""

    async def kills(rng, times):
        for _ in range(times):
            for _ in range(9):
                await asyncio.sleep(rng.uniform(0, 0.3))
                rng.choice(await until(club.workers)).kill()
            await asyncio.sleep(rng.uniform(0, 1))
            await club.kill()
            club.loopback.nonces.clear()  # as after a long outage
            await club.start()

    club.faults_expected = True
    await play_through(club, pytestconfig, kills)
    # A job's second try can be killed too.
    errors = [each for each in re.split(r"\n(?=\d{4}-)", club.log) if " ERROR " in each]
    assert [each for each in errors if "Its worker died" not in each] == []
    print(f"{club.log.count('is tried once more')} jobs were tried again, and {len(errors)} failed twice")


async def test_tables_results_and_rounds_happen_once_through_kills(club, pytestconfig):
    rng, groups = Random(pytestconfig.getoption("--seed")), [LeaguePlayers(club), QueuePlayers(club)]
    await club.start()
    async with asyncio.TaskGroup() as tasks:
        for group in groups:
            tasks.create_task(group.play())
        await until(lambda: all(group.tables() for group in groups))
        for _ in range(pytestconfig.getoption("--kills")):
            await asyncio.sleep(rng.uniform(0.5, 3))
            await club.kill()
            club.loopback.nonces.clear()
            await club.start()
        for group in groups:
            group.goes_on = False
    await club.drained(400)
    print(*(group.check() for group in groups), sep="\n")


async def test_no_move_or_notice_is_lost_to_the_network(club, pytestconfig):
    loopback, met = club.loopback, set()

    async def faults(rng, times):
        # A request that hangs costs half a minute, and a dropped gateway a few seconds.
        kinds, drops = (
            (FAULTS, [4000, "abort", "invalid"] * (times // 30)) if times > 10 else (FAULTS[:-1], [])
        )

        def fault(method, path):
            if path.startswith(("/channels", "/webhooks")) and rng.random() < 0.15:
                kind = rng.choice(kinds)
                if kind == "global 429" and path.startswith("/webhooks"):
                    return None
                if kind != "hang" or rng.random() < 0.1:
                    met.add(kind)
                    return kind
            return None

        loopback.fault = fault
        await until(lambda: met == set(kinds), 600)
        for how in drops:
            await asyncio.sleep(rng.uniform(10, 20))
            await loopback.drop_gateway(how)
        loopback.fault = lambda method, path: None

    await play_through(club, pytestconfig, faults)


async def test_no_notice_or_result_is_lost_to_refusals(club, pytestconfig):
    """DMs fail in every way, the bot is put out of private threads, and every last board is refused once."""
    rng, backend = Random(pytestconfig.getoption("--seed")), club.backend
    games = GAMES.values() if pytestconfig.getoption("--kills") > 10 else [GAMES["gizmos"]]
    parties = [Party(club, game, Random(rng.random()), private=True) for game in games]
    threads, refused, met = {party.channel.id: party for party in parties}, set(), set()

    def fault(method, path):
        channel_id = int(path.split("/")[2]) if path.startswith("/channels/") else None
        if channel_id not in threads:
            is_dm = channel_id or path == "/users/@me/channels"
            if is_dm and method == "POST" and rng.random() < 0.3:
                met.add(kind := rng.choices([(400, 40003), 503, (403, 20026)], [20, 20, 1])[0])
                return kind
        elif method == "POST" and channel_id not in refused:
            table = club.look(threads[channel_id].channel)
            if table.status == "finished":
                refused.add(channel_id)
                return 403, 50013
        return None

    async def put_out(party):
        for _ in range(3):
            moves = len(party.accepted) + 3
            await until(lambda moves=moves: len(party.accepted) > moves, 400)
            backend.remove_thread_member(party.channel.id, backend.bot_user.id)
            await until(lambda: club.look(party.channel).parked, 400)
            await asyncio.sleep(1.5)
            backend.add_thread_member(party.channel.id, backend.bot_user.id)
            await until(lambda: not club.look(party.channel).parked, 400)

    await club.start("import bot.tables.outbox.queues; bot.tables.outbox.queues.FIRST_RETRY = 0.5")
    for party in parties:
        party.deals_again = False
        user = next(iter(party.users.values()))
        await club.click(
            user, (await club.slash(user, party.channel, "settings")).message, "lt:prefer:notices", "dm"
        )
    club.loopback.fault = fault
    async with asyncio.TaskGroup() as group:
        for party in parties:
            group.create_task(party.play())
            group.create_task(put_out(party))
    await until(lambda: not club.rows("SELECT id FROM deferred UNION ALL SELECT id FROM outbox"), 400)
    assert (refused, (400, 40003) in met) == (set(threads), True)
    for party in parties:
        party.check()
        assert party.finished == 1
        for user in party.users.values():
            assert sum("is parked, because" in text for text in club.heard(user)) <= 3
        print(f"{party.game.id}: {len(party.accepted)} moves accepted, {party.finished} games finished")
