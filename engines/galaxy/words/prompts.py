"""What a player is asked, by the step that they are at."""

from collections.abc import Sequence

from engines.core import Move, Prompt
from engines.galaxy import pauses
from engines.galaxy.dice import EXPLORE, MANAGE, PRODUCE, SHIP
from engines.galaxy.view import View
from engines.galaxy.words import building, exploring, goods, managing, planning
from engines.galaxy.words.asking import Asking


def prompt(view: View, moves: Sequence[Move], menu: str = "") -> Prompt:
    if not moves:
        player = view.me
        if player is None or view.over:
            return Prompt("")
        plan = planning.summary(player.plan) if player.plan and player.plan.selector else ""
        return Prompt("", detail=f"{pauses.explain(player, view.frontier, view.phases)} {plan}".strip())
    ask = Asking(view, moves, menu)
    if ask.player.plan:
        return planning.prompt(ask, ask.player.plan).teaching("assign")
    hand = [ask.squares[side].name for tile in ask.empire.hand for side in (tile, view.parts.reverse[tile])]
    if ask.of("start"):
        return managing.start(ask).teaching("start", *hand)
    if view.step == EXPLORE:
        return exploring.prompt(ask).teaching("place" if hand else "explore", *hand)
    asks = {
        PRODUCE: (goods.producing, "produce"),
        SHIP: (goods.shipping, "ship"),
        MANAGE: (managing.prompt, "manage"),
    }
    asked, lesson = asks.get(view.step, (building.prompt, "build"))
    return asked(ask).teaching(lesson)
