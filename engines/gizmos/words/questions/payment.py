"""The prompts that confirm a Build and choose its payment."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, IllegalMove, Prompt
from engines.core.counts import changed, holds, minus
from engines.core.words.phrases import count
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS, NO_MARBLES, Marbles
from engines.gizmos.rules.payments import MarblePayment
from engines.gizmos.view import GizmosView
from engines.gizmos.words import payment_notation, triggers
from engines.gizmos.words.cards import (
    EMOJI,
    marbles_notation,
    marbles_text,
    merged_steps_text,
    points_text,
)
from engines.gizmos.words.finality import is_final
from engines.gizmos.words.questions.actions import ends_game
from engines.gizmos.words.symbols import fitting, pictured

LONGEST_LIST = 25


def confirm_free(view: GizmosView, card: GizmosCard) -> Prompt:
    play = f"build {card.id}"
    build = Choice("Build it for free", play, final=is_final(view, play), suggested=True)
    detail = _detail(view, card, NO_MARBLES)
    return Prompt(f"Build {card.id}?", (Group("", (build,)),), detail, "", focus=card)


def confirm(view: GizmosView, card: GizmosCard, menu: Sequence[str | int]) -> Prompt:
    """`menu` is what follows the card's number: nothing, or "pay" and the marbles tapped so far."""
    aside = view.draft.marbles if view.draft else NO_MARBLES
    price, purse = view.price(card), view.purse
    if menu and (chosen := _chosen(view, card, menu[1:], aside)) is not None:
        return _marble_by_marble(view, card, chosen)
    best = purse.best(price, aside)
    first = [_pay(view, card, best, suggested=True)]
    groups = []
    many = len(purse.handfuls(price, aside)) > LONGEST_LIST
    others = (
        []
        if many
        else [payment for payment in payment_notation.payments(view, card, aside) if payment != best]
    )
    if many or len(others) > LONGEST_LIST:
        first.append(Choice("Other payment", menu=f"build {card.id} pay {marbles_notation(aside)}"))
    elif others:
        groups.append(Group("Other payment", tuple(_pay(view, card, each) for each in others), listed=True))
    else:  # what is asked is whether to build, and not how to pay
        first = [replace(first[0], label=f"Build it for {marbles_text(best.marbles)}")]
    back, detail = None if view.draft else "", _detail(view, card, best.marbles)
    return Prompt(f"Build {card.id}?", (Group("", tuple(first)), *groups), detail, back, focus=card)


def _chosen(view: GizmosView, card: GizmosCard, words: Sequence[str | int], aside: Marbles) -> Marbles | None:
    try:
        chosen = payment_notation.read_marbles(words)
    except IllegalMove:
        return None
    return chosen if holds(chosen, aside) and view.purse.handfuls(view.price(card), chosen) else None


def _marble_by_marble(view: GizmosView, card: GizmosCard, chosen: Marbles) -> Prompt:
    price, purse, here = view.price(card), view.purse, f"build {card.id}"
    adds = tuple(
        Choice(
            f"+1 {COLOURS[colour]}",
            menu=f"{here} pay {marbles_notation(changed(chosen, colour, 1))}",
            emoji=EMOJI[COLOURS[colour]],
            symbol=COLOURS[colour],
        )
        for colour in purse.additions(price, chosen)
    )
    ways = [
        _pay(view, card, way, suggested=not at)
        for at, way in enumerate(payment_notation.ways(view, card, chosen))
    ]
    aside = view.draft.marbles if view.draft else NO_MARBLES
    reset = [Choice("Reset", menu=f"{here} pay {marbles_notation(aside)}")] if chosen != aside else []
    groups = [Group("Add a marble", adds)] if adds else []
    groups += [Group("", (*ways[:1], *reset))] if ways or reset else []
    groups += [Group("With other converters", tuple(ways[1:]), listed=True)] if ways[1:] else []
    left = marbles_text(minus(view.mine.ring, chosen))
    detail = pictured(f"Chosen so far: {marbles_text(chosen)}. Left in your ring: {left}.")
    return Prompt(f"Which marbles pay for {card.id}?", tuple(groups), detail, here, focus=card)


def _pay(view: GizmosView, card: GizmosCard, payment: MarblePayment, suggested: bool = False) -> Choice:
    label = f"Pay {marbles_text(payment.marbles)}"
    if payment.converters and view.mine.machine.may_pay_again(card, view.used):
        label += f" using {', '.join(map(str, payment.converters))}"
    hint = f"leaves {marbles_text(minus(view.mine.ring, payment.marbles))}"
    if payment.steps:
        steps = merged_steps_text(payment.steps)
        hint = fitting(f"{steps} · {hint}", f"{count(len(payment.steps), 'conversion')} · {hint}")
    play = payment_notation.written(view, card, payment)
    return Choice(label, play, hint=pictured(hint), final=is_final(view, play), suggested=suggested)


def _detail(view: GizmosView, card: GizmosCard, paid: Marbles) -> str:
    follows = triggers.after_build(view, card, paid)
    sentences = [pictured(f"It is worth {points_text(card)}.")]
    sentences += [f"Building it lets you {follows}."] if follows else []
    sentences += ["It makes this the last round."] * ends_game(view, card)
    return " ".join(sentences)
