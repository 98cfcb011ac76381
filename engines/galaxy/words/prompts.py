"""What a player is asked, by the step that they are at."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Move, Prompt
from engines.galaxy.components.dice import DEVELOP, EXPLORE, MANAGE, PRODUCE, SETTLE, SHIP
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import pauses
from engines.galaxy.words.focus import GalaxyFocus
from engines.galaxy.words.prompter import GalaxyPrompter
from engines.galaxy.words.questions import assign, build, explore, manage, place, produce, ship

# By step: its prompt, the key of its lesson, and what its picture shows.
QUESTIONS = {
    EXPLORE: (explore.prompt, "explore", GalaxyFocus.STACKS),
    DEVELOP: (build.prompt, "build", GalaxyFocus.BUILDING),
    SETTLE: (build.prompt, "build", GalaxyFocus.BUILDING),
    PRODUCE: (produce.prompt, "produce", GalaxyFocus.WORLDS),
    SHIP: (ship.prompt, "ship", GalaxyFocus.GOODS),
    MANAGE: (manage.prompt, "manage", GalaxyFocus.RESERVES),
}


def prompt(view: GalaxyView, moves: Sequence[Move], menu: str = "") -> Prompt:
    if not moves:
        if view.me is None or view.over:
            return Prompt("")
        return Prompt("", detail=pauses.explain(view.me, view.frontier, view.phases))
    ask = GalaxyPrompter(view, moves, menu)
    if plan := ask.player.plan:
        focus = GalaxyFocus.ROLL if plan.phase is None else GalaxyFocus.PLAN
        return _with_focus(focus, assign.prompt(ask, plan)).teaching("assign")
    # A square's topic has its English name as its key.
    hand = [ask.squares[side].name for tile in ask.empire.hand for side in (tile, view.parts.reverse[tile])]
    if ask.of("start"):
        return _with_focus(GalaxyFocus.START, manage.start(ask)).teaching("start", *hand)
    if view.step == EXPLORE and hand:
        return _with_focus(GalaxyFocus.DRAWN, place.prompt(ask)).teaching("place", *hand)
    question, lesson, focus = QUESTIONS[view.step]
    return _with_focus(focus, question(ask)).teaching(lesson)


def _with_focus(focus: GalaxyFocus, asked: Prompt) -> Prompt:
    """The prompt with that focus, unless it has one that is more exact."""
    return replace(asked, focus=asked.focus or focus)
