"""The moves that are made for a player."""

from tests.engines.cooper.positions import automatic, doing, occupied, play, working


def test_standing_orders_are_off_by_default_and_never_pay_a_worker_fee():
    assert [automatic(working(market="wood"), store_market=on) for on in (False, True)] == ["", "store wood"]
    state = doing([{"op": "helm", "n": 1}], distances=(9, 0), stored="coin wood wood")
    play(state, "sail 1")
    assert [automatic(state, pay_harbour_fees=on) for on in (False, True)] == ["", "fee wood"]
    state = occupied(working(stored="wood"), "scout round", 1)
    play(state, "work scout")
    assert automatic(state, pay_harbour_fees=True) == ""
