"""What a player is asked at each point of a turn."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import count, series
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.rules import legal
from engines.gizmos.state import Research
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain
from engines.gizmos.words.cards import (
    ROMAN,
    card_facts,
    card_label,
    effect_text,
    topic_key,
)
from engines.gizmos.words.finality import is_final
from engines.gizmos.words.questions import actions, payment
from engines.gizmos.words.symbols import gains

MARBLES = "marbles"  # the focus of a question that no card on display bears on


def prompt(view: GizmosView, moves: Sequence[Move], menu: str = "") -> Prompt:
    if not moves:
        return _idle(view)
    opened = Move.parse(menu or "first")
    if view.draft:
        card = view.parts.cards[view.draft.card]
        return payment.confirm(view, card, opened.args[1:]).teaching("build", str(card.id))
    if opened.verb == "build" and (asked := _build(view, moves, opened)):
        return asked.teaching("build", opened.subject)
    if view.research:
        asked = (_reorder if opened.verb == "order" else _research)(view, moves, view.research)
        return asked.teaching("research", *map(str, view.research.cards))
    if view.running:
        gizmo = view.parts.cards[view.running.gizmo]
        return _running(view, moves, gizmo, view.running.done).teaching("chain", topic_key(gizmo))
    if view.acted:
        gizmos = (topic_key(view.parts.cards[gizmo]) for gizmo in view.pending)
        return (_end if opened.verb == "end" else _chain)(view, moves).teaching("chain", *gizmos)
    if legal.PASS in moves:
        only = Group("", (Choice("Pass", "pass", final=True, gives_up=True),))
        return Prompt("You have no possible action.", (only,), lesson="pass")
    groups = tuple(
        group(view, moves) for group in (actions.picks, actions.builds, actions.files, actions.researches)
    )
    return Prompt("Your turn: choose one action.", groups, lesson="action")


def _idle(view: GizmosView) -> Prompt:
    if view.seat is None or view.over:
        return Prompt("")
    cards = series([str(card.id) for card in view.affordable()], "or")
    return Prompt("", detail=f"You could build {cards}." if cards else "You could not build anything yet.")


def _build(view: GizmosView, moves: Sequence[Move], opened: Move) -> Prompt | None:
    build = Move("build", opened.args[:1])
    by_effect = [move for gizmo in chain.usable(view, moves) for move in chain.follow_ups(view, gizmo)]
    if build not in (*moves, *by_effect):
        return None
    card = view.parts.cards[int(build.args[0])]
    if view.running or build not in moves:
        return payment.confirm_free(view, card)
    return payment.confirm(view, card, opened.args[1:])


def _research(view: GizmosView, moves: Sequence[Move], research: Research) -> Prompt:
    last = [
        Choice("Take none", str(legal.TAKE_NONE), final=is_final(view, str(legal.TAKE_NONE)), gives_up=True)
    ]
    last += [Choice("Reorder", menu="order")] if actions.cards_of(view, moves, "order") else []
    return Prompt(
        f"Research level {ROMAN[research.level]}: build one card, or file one.",
        (actions.builds(view, moves), actions.files(view, moves), Group("", tuple(last))),
        _order(research) if research.ordered else "",
    )


def _order(research: Research) -> str:
    order = ", ".join(map(str, research.cards))
    return f"The rest go under the deck, top first: {order}."


def _reorder(view: GizmosView, moves: Sequence[Move], research: Research) -> Prompt:
    cards = actions.cards_of(view, moves, "order")
    if not cards:
        return _research(view, moves, research)
    # The menu stays open from one card to the next.
    options = tuple(
        replace(
            actions.card_option(card, card_label(card), card_facts(card)),
            play=f"order {card.id}",
            menu="order",
        )
        for card in cards
    )
    group = Group(f"Card for place {research.ordered + 1}", options, listed=True)
    return Prompt("Choose the cards in order, from the top.", (group,), _order(research), back="")


def _running(view: GizmosView, moves: Sequence[Move], gizmo: GizmosCard, done: int) -> Prompt:
    stop = (
        (Choice("Stop here", "stop", final=is_final(view, "stop"), gives_up=True),)
        if legal.STOP in moves
        else ()
    )
    if gizmo.effect.op == "draw":
        groups = [Group("", (*_draws(view, moves, "Draw another"), *stop))]
    else:
        groups = [_effect_group(view, moves, gizmo), *([Group("", stop)] if stop else [])]
    left = min(gizmo.marbles_given - done, view.mine.room)
    if done:
        question = f"You may {gizmo.effect.op} {left} more."
    elif left:
        question = f"Your gizmo lets you {gizmo.effect.op} {left}."
    else:
        question = f"Your gizmo lets you {effect_text(gizmo)}."
    return Prompt(question, tuple(groups), focus=_focus([gizmo]))


def _focus(gizmos: Sequence[GizmosCard]) -> str | None:
    """Which marble to pick depends on the cards, so only draws and points can do without them."""
    return MARBLES if all(gizmo.effect.op in ("draw", "vp") for gizmo in gizmos) else None


def _effect_group(view: GizmosView, moves: Sequence[Move], gizmo: GizmosCard) -> Group:
    if gizmo.effect.op == "free_build":
        return actions.builds(view, moves, free=True)
    if gizmo.effect.op == "pick":
        return actions.picks(view, moves)
    return actions.files(view, moves) if gizmo.effect.op == "file" else actions.researches(view, moves)


def _draws(view: GizmosView, moves: Sequence[Move], label: str) -> list[Choice]:
    most = len(chain.all_draws(view, moves))
    one = Choice(label, "draw", emoji="❓", final=True, symbol="draw")
    if most > 1:
        return [one, replace(one, label=f"Draw all {most}", play="draw all")]
    return [one] if most else []


def _chain(view: GizmosView, moves: Sequence[Move]) -> Prompt:
    """Each effect's own choices are offered at once, which saves a tap on the effect."""
    gizmos = chain.usable(view, moves)
    groups: dict[str, Group] = {}
    buttons = _draws(view, moves, "Draw one")
    first: dict[str, GizmosCard] = {}
    for gizmo in gizmos:
        op = gizmo.effect.op
        usual = first.setdefault(op, gizmo)
        if op in chain.CARRIED_OUT_BY and usual is gizmo:
            groups[op] = _effect_group(view, chain.follow_ups(view, gizmo), gizmo)
        elif op == "vp" or gizmo.effect != usual.effect:
            label = f"Gain {effect_text(gizmo)}" if op == "vp" else f"Use “{effect_text(gizmo)}” first"
            if all(label != button.label for button in buttons):
                play = f"use {gizmo.id}"
                buttons.append(Choice(label, play, final=is_final(view, play)))
    if len(buttons) == 1 and not groups:  # all else is to give it up
        buttons = [replace(buttons[0], suggested=True)]
    buttons.append(Choice("End turn", menu="end", gives_up=True))
    stuck = [view.parts.cards[gizmo] for gizmo in view.pending if gizmo not in view.usable]
    detail = f"Not possible just now: {gains(stuck)}." if stuck else ""
    effects = gains(gizmos, view.mine.room)
    question = (
        f"Your gizmos let you {effects}, in any order."
        if len(first) > 1
        else f"Your gizmos let you {effects}."
    )
    return Prompt(question, (*groups.values(), Group("", tuple(buttons))), detail, focus=_focus(gizmos))


def _end(view: GizmosView, moves: Sequence[Move]) -> Prompt:
    gizmos = chain.usable(view, moves)
    return Prompt(
        f"End your turn and give up {count(len(gizmos), 'effect')}?",
        (Group("", (Choice("End turn", "end", final=True, gives_up=True),)),),
        f"You could still {gains(gizmos, view.mine.room)}.",
        back="",
        focus=MARBLES,
    )
