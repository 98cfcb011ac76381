"""Which question a player is asked at each point of a turn."""

from collections.abc import Sequence

from engines.core import Move, Prompt
from engines.core.i18n import _
from engines.core.words.phrases import any_of
from engines.gizmos.rules import legal
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain
from engines.gizmos.words.questions import actions, effects, payment, research
from engines.gizmos.words.topics import topic_key


def prompt(view: GizmosView, moves: Sequence[Move], menu: str = "") -> Prompt:
    """A menu is written like a move: "build 201", "build 201 pay 1 red", "order" or "end"."""
    if not moves:
        return _not_in_turn(view)
    opened, cards = Move.parse(menu or "first"), view.parts.cards
    if view.draft:
        card = cards[view.draft.card]
        return payment.confirm(view, card, opened.args[1:]).teaching("build", str(card.id))
    if opened.verb == "build" and (asked := _build_menu(view, moves, opened)):
        return asked.teaching("build", opened.subject)
    if view.research:
        if opened.verb == "order":
            asked = research.reorder(view, moves, view.research)
        else:
            asked = research.choose_card(view, moves, view.research)
        return asked.teaching("research", *map(str, view.research.cards))
    if view.running:
        gizmo = cards[view.running.gizmo]
        return effects.carry_out(view, moves, gizmo, view.running.done).teaching("chain", topic_key(gizmo))
    if view.acted:
        if opened.verb == "end":
            asked = effects.confirm_end(view, moves)
        else:
            asked = effects.choose_effect(view, moves)
        return asked.teaching("chain", *(topic_key(cards[gizmo]) for gizmo in view.pending))
    if legal.PASS in moves:
        return actions.must_pass().teaching("pass")
    return actions.choose_action(view, moves).teaching("action")


def _not_in_turn(view: GizmosView) -> Prompt:
    if view.seat is None or view.over:
        return Prompt("")
    if affordable := view.affordable():
        return Prompt("", detail=_("You could build {cards}.", cards=any_of(card.id for card in affordable)))
    return Prompt("", detail=_("You could not build anything yet."))


def _build_menu(view: GizmosView, moves: Sequence[Move], opened: Move) -> Prompt | None:
    """The question whether to build the menu's card, or `None` if it cannot be built now."""
    build = Move("build", opened.args[:1])
    if build not in (*moves, *chain.all_follow_ups(view, moves)):
        return None
    card = view.parts.cards[int(build.args[0])]
    if view.running or build not in moves:
        return payment.confirm_free(view, card)
    return payment.confirm(view, card, opened.args[1:])
