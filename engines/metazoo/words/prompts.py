"""What a seat is asked, and what it may type."""

from collections.abc import Sequence

from engines.core import Move, Offer, Prompt
from engines.core.i18n import _
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.names import lane_order
from engines.metazoo.words.prompter import MetaZooPrompter
from engines.metazoo.words.questions import follow_up, set_up, turn


def prompt(view: MetaZooView, moves: Sequence[Move], menu: str = "") -> Prompt:
    if not moves:
        return Prompt("", detail=standing_order(view))
    prompter = MetaZooPrompter(view, moves)
    match prompter.ask.kind:
        case "turn":
            return turn.prompt(prompter, menu.split())
        case "mulligan":
            return set_up.mulligan(prompter).teaching("mulligan", *prompter.topic_keys(view.secrets.hand))
        case "place":
            return set_up.place(prompter).teaching("place", *prompter.topic_keys(view.side.starters))
    return follow_up.prompt(prompter)


def standing_order(view: MetaZooView) -> str:
    if view.secrets.finishing:
        return _("I finish this round for you, unless a lane turns against you and you could answer.")
    if lanes := [lane + 1 for lane in view.secrets.wrap_up if lane in view.table.open_lanes]:
        return _(
            "Unless your opponent does anything but declare, I declare for you: {lanes}.",
            lanes=lane_order(lanes),
        )
    return ""


def offers(view: MetaZooView, moves: Sequence[Move]) -> list[Offer]:
    if not moves:
        return []
    prompter = MetaZooPrompter(view, moves)
    return [Offer(str(move), prompter.label(move)) for move in moves]
