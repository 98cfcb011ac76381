"""What a player is asked, by the step that they are at."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Move, Prompt
from engines.galaxy.rules.dice import EXPLORE, MANAGE, PRODUCE, SHIP
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import building, exploring, goods, managing, pauses, planning
from engines.galaxy.words.focus import Focus
from engines.galaxy.words.prompter import GalaxyPrompter


def prompt(view: GalaxyView, moves: Sequence[Move], menu: str = "") -> Prompt:
    if not moves:
        player = view.me
        if player is None or view.over:
            return Prompt("")
        return Prompt("", detail=pauses.explain(player, view.frontier, view.phases))
    ask = GalaxyPrompter(view, moves, menu)
    if plan := ask.player.plan:
        focus = Focus.ROLL if plan.phase is None else Focus.PLAN
        return _showing(focus, planning.prompt(ask, plan)).teaching("assign")
    hand = [ask.squares[side].name for tile in ask.empire.hand for side in (tile, view.parts.reverse[tile])]
    if ask.of("start"):
        return _showing(Focus.START, managing.start(ask)).teaching("start", *hand)
    if view.step == EXPLORE and hand:
        return _showing(Focus.DRAWN, exploring.place(ask)).teaching("place", *hand)
    asks = {
        EXPLORE: (exploring.prompt, "explore", Focus.STACKS),
        PRODUCE: (goods.producing, "produce", Focus.WORLDS),
        SHIP: (goods.shipping, "ship", Focus.GOODS),
        MANAGE: (managing.prompt, "manage", Focus.RESERVES),
    }
    asked, lesson, focus = asks.get(view.step, (building.prompt, "build", Focus.BUILDING))
    return _showing(focus, asked(ask)).teaching(lesson)


def _showing(focus: Focus, asked: Prompt) -> Prompt:
    """Unless it has a focus that is more exact."""
    return replace(asked, focus=asked.focus or focus)
