"""The moves that are made for a player without asking."""

from collections.abc import Sequence
from typing import Annotated

from engines.core import AutoChoices, Move, Switch
from engines.core.i18n import N_
from engines.core.moves import best_of
from engines.metazoo.rules import deal, forced, orders
from engines.metazoo.strategy import ratings
from engines.metazoo.view import MetaZooView


class MetaZooAutoChoices(AutoChoices):
    """What a MetaZoo player lets the table decide for them."""

    choose_for_me: Annotated[
        bool,
        Switch(
            N_("Choose for me"),
            N_(
                "To Destruction, lose tokens and then the lowest Influence. On the opponent's turn, "
                "let the computer player make my cards' choices, but for those about hidden cards."
            ),
        ),
    ] = False
    only_move: Annotated[
        bool,
        Switch(
            N_("Make my only move"),
            N_(
                "Declare the last lane whenever I can do nothing else, even if that shows I hold "
                "nothing playable."
            ),
        ),
    ] = False
    order_triggers: Annotated[
        bool, Switch(N_("Order my triggers"), N_("Ask me when several of my abilities trigger together."))
    ] = False


def automatic(view: MetaZooView, moves: Sequence[Move], choices: MetaZooAutoChoices) -> Move | None:
    """The move that is made for the player without asking, if there is one."""
    table, ask = view.table, view.table.ask
    assert ask
    if ask.kind == "turn":
        actions = [move for move in moves if move.verb != "wrap"]
        lane = next((lane for lane in view.secrets.wrap_up if lane in table.open_lanes), None)
        if lane is not None:
            return Move("declare", (lane + 1,))
        if orders.is_finishing(table, ask.seat, view.secrets):
            return _best_rated(
                view, [Move("declare", (lane + 1,)) for lane in orders.to_declare(table, ask.seat)]
            )
        if len(actions) == 1 and (choices.only_move or forced.must_declare(table, ask.seat)):
            return actions[0]
        return None
    if ask.kind == "order":
        return None if choices.order_triggers else moves[0]
    chooses = choices.choose_for_me or bool(view.secrets.finishing)
    if ask.kind == "destruction":
        return ratings.least_loss(table, moves) if chooses else None
    is_away = table.turn != ask.seat or bool(view.secrets.finishing)
    for_a_card = chooses and is_away and bool(table.frames) and not view.secrets.offered
    if ask.kind == "pay" or for_a_card or (ask.kind == "place" and view.secrets.auto_place):
        return _best_rated(view, moves)
    return None


def _best_rated(view: MetaZooView, moves: Sequence[Move]) -> Move:
    return best_of(moves, ratings.rate(deal.imagine(view, 0), view.me, moves))
