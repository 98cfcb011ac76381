"""The moves that are made for a player without asking."""

from collections.abc import Sequence

from pydantic import Field

from engines.core import Move, Switches
from engines.core.moves import best_of
from engines.metazoo import deal, forced, strategy
from engines.metazoo.view import View


class Habits(Switches):
    choose_for_me: bool = Field(
        default=False,
        title="Choose for me",
        description="To Destruction, lose tokens and then the lowest Influence. On the opponent's turn, "
        "let the computer player make my cards' choices, but for those about hidden cards.",
    )
    only_move: bool = Field(
        default=False,
        title="Make my only move",
        description="Declare the last lane whenever I can do nothing else, even if that shows I hold "
        "nothing playable.",
    )
    order_triggers: bool = Field(
        default=False,
        title="Order my triggers",
        description="Ask me when several of my abilities trigger together.",
    )


def automatic(view: View, moves: Sequence[Move], habits: Habits) -> Move | None:
    table, ask = view.table, view.table.ask
    assert ask
    if ask.kind == "turn":
        actions = [move for move in moves if move.verb != "wrap"]
        lane = next((lane for lane in view.secrets.wrap_up if lane in table.open_lanes), None)
        if lane is not None:
            return Move("declare", (lane + 1,))
        if len(actions) == 1 and (habits.only_move or forced.must_declare(table, ask.seat)):
            return actions[0]
        return None
    if ask.kind == "order":
        return None if habits.order_triggers else moves[0]
    if ask.kind == "destruction":
        return strategy.least_loss(table, moves) if habits.choose_for_me else None
    in_their_turn = (
        habits.choose_for_me and table.turn != ask.seat and bool(table.frames) and not view.secrets.offered
    )
    if ask.kind == "pay" or in_their_turn or (ask.kind == "place" and view.secrets.auto_place):
        return best_of(moves, strategy.rate(deal.imagine(view, 0), ask.seat, moves))
    return None
