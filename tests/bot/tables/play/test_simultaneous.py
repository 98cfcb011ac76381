import asyncio

import pytest

from bot.tables import Refusal, Stale


async def test_moves_at_the_same_instant_are_all_accepted_and_reveal_once(room):
    await room.start("bids", 3)
    await asyncio.gather(*(room.play(seat, f"bid {seat}", prompt=0) for seat in range(3)))
    state = (await room.look()).state
    assert (state.round, state.scores) == (2, [0, 0, 1])


async def test_a_doubled_click_has_one_effect(room):
    await room.start("bids", 2)
    await room.play(1, "bid 1")
    outcomes = await asyncio.gather(
        *(room.play(0, "bid 5", prompt=0) for _ in range(2)), return_exceptions=True
    )
    assert [isinstance(outcome, Stale) for outcome in outcomes] == [False, True]
    assert (await room.look()).state.bids == [None, None]


async def test_undo_keeps_what_others_did_meanwhile_and_prompt_numbers_only_rise(room):
    await room.start("bids", 3)
    await room.play(0, "bid 5")
    await room.play(1, "bid 6")
    await room.undo(0)
    session = await room.look()
    assert (session.state.bids, [seat.prompt for seat in session.table.seats]) == ([None, 6, None], [2, 1, 0])
    await room.undo(1)
    assert (await room.look()).state.bids == [None] * 3


async def test_a_bid_stands_once_the_last_seat_has_confirmed(room):
    await room.start("bids", 2)
    await room.play(0, "bid 5")
    await room.play(1, "bid 6")
    for seat in range(2):
        with pytest.raises(Refusal, match="stands"):
            await room.undo(seat)


async def test_new_secrets_go_by_dm_and_that_is_the_only_notice(room):
    await room.start("bids", 3)
    for seat in range(3):
        await room.play(seat, "bid 1")
    messages = await room.take_outbox()
    assert {message.kind for message in messages} == {"board", "dm_notice", "panel"}
    sent = [[message.kind for message in messages if message.destination == user] for user in room.users]
    assert sent == [["dm_notice", "panel"], ["dm_notice", "panel"], ["panel"]]
