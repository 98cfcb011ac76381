"""The questions that confirm a Build and choose its payment."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from engines.core import Choice, Group, IllegalMove, Prompt
from engines.core.counts import changed, holds, minus
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import commas, sentences
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS, NO_MARBLES, Marbles
from engines.gizmos.rules.payments import MarblePayment
from engines.gizmos.view import GizmosView
from engines.gizmos.words import gains, payment_notation
from engines.gizmos.words.cards import worth_text
from engines.gizmos.words.finality import is_final
from engines.gizmos.words.marbles import conversions_text, marbles_text
from engines.gizmos.words.questions.options import begins_last_round, first_that_fits, hint_of
from engines.gizmos.words.symbols import EMOJI, colour_name

LONGEST_LIST = 25


def confirm_free(view: GizmosView, card: GizmosCard) -> Prompt:
    play = f"build {card.id}"
    build = Choice(_("Build it for free"), play, final=is_final(view, play), suggested=True)
    detail = _detail(view, card, NO_MARBLES)
    return Prompt(_("Build {card}?", card=card.id), (Group("", (build,)),), detail, back="", focus=card)


def confirm(view: GizmosView, card: GizmosCard, menu: Sequence[str | int]) -> Prompt:
    """Asks whether to build a card, and how to pay.

    `menu` is what follows the card's number: nothing, or "pay" and the marbles tapped so far.
    """
    if menu and (chosen := _chosen(view, card, menu[1:])) is not None:
        return _marble_by_marble(view, card, chosen)
    best = view.purse.best(view.price(card), view.set_aside)
    pay, others = _pay(view, card, best, suggested=True), _other_payments(view, card, best)
    if others is None:
        groups = [Group("", (pay, Choice(_("Other payment"), menu=_menu(card, view.set_aside))))]
    elif others:
        options = tuple(_pay(view, card, payment) for payment in others)
        groups = [Group("", (pay,)), Group(_("Other payment"), options, listed=True)]
    else:  # what is asked is whether to build, and not how to pay
        label = _("Build it for {marbles}", marbles=marbles_text(best.marbles))
        groups = [Group("", (replace(pay, label=label),))]
    back, detail = None if view.draft else "", _detail(view, card, best.marbles)
    return Prompt(_("Build {card}?", card=card.id), tuple(groups), detail, back, focus=card)


def _other_payments(view: GizmosView, card: GizmosCard, best: MarblePayment) -> list[MarblePayment] | None:
    """The payments besides the best, or `None` if there are too many for a list."""
    # Handfuls are much quicker to count than payments.
    if len(view.purse.handfuls(view.price(card), view.set_aside)) > LONGEST_LIST:
        return None
    every = payment_notation.payments(view, card, view.set_aside)
    others = list(islice((each for each in every if each != best), LONGEST_LIST + 1))
    return others if len(others) <= LONGEST_LIST else None


def _menu(card: GizmosCard, chosen: Marbles) -> str:
    return f"build {card.id} pay {payment_notation.marbles_notation(chosen)}"


def _chosen(view: GizmosView, card: GizmosCard, words: Sequence[str | int]) -> Marbles | None:
    """The marbles that a menu names, or `None` if they cannot be part of a payment now."""
    try:
        chosen = payment_notation.read_marbles(words)
    except IllegalMove:
        return None
    return chosen if holds(chosen, view.set_aside) and view.purse.handfuls(view.price(card), chosen) else None


def _marble_by_marble(view: GizmosView, card: GizmosCard, chosen: Marbles) -> Prompt:
    groups = []
    if colours := view.purse.additions(view.price(card), chosen):
        groups.append(Group(_("Add a marble"), tuple(_add(card, chosen, colour) for colour in colours)))
    ways = payment_notation.ways(view, card, chosen)
    buttons = []
    if ways:
        buttons.append(_pay(view, card, ways[0], suggested=True))
    if chosen != view.set_aside:
        label = pgettext("a button: choose the marbles afresh", "Reset")
        buttons.append(Choice(label, menu=_menu(card, view.set_aside)))
    if buttons:
        groups.append(Group("", tuple(buttons)))
    if len(ways) > 1:
        # Which converters pay has no bearing on whether the Build can be undone.
        options = tuple(_payment_choice(view, card, way, buttons[0].final) for way in ways[1:])
        groups.append(Group(_("With other converters"), options, listed=True))
    detail = _(
        "Chosen so far: {chosen}. Left in your ring: {left}.",
        chosen=marbles_text(chosen, pictured=True),
        left=marbles_text(minus(view.mine.ring, chosen), pictured=True),
    )
    question = _("Which marbles pay for {card}?", card=card.id)
    return Prompt(question, tuple(groups), detail, back=f"build {card.id}", focus=card)


def _add(card: GizmosCard, chosen: Marbles, index: int) -> Choice:
    colour = COLOURS[index]
    label = pgettext("a button: add a marble to a payment", "+1 {colour}", colour=colour_name(colour))
    menu = _menu(card, changed(chosen, index, 1))
    return Choice(label, menu=menu, emoji=EMOJI[colour], symbol=colour)


def _pay(view: GizmosView, card: GizmosCard, payment: MarblePayment, suggested: bool = False) -> Choice:
    final = is_final(view, payment_notation.notation_for(view, card, payment))
    return replace(_payment_choice(view, card, payment, final), suggested=suggested)


def _payment_choice(view: GizmosView, card: GizmosCard, payment: MarblePayment, final: bool) -> Choice:
    marbles = marbles_text(payment.marbles)
    if payment.converters and view.mine.machine.may_pay_again(card, view.used):
        label = _("Pay {marbles} using {converters}", marbles=marbles, converters=commas(payment.converters))
    else:
        label = _("Pay {marbles}", marbles=marbles)
    left = marbles_text(minus(view.mine.ring, payment.marbles), pictured=True)
    hint = pgettext("a hint about a payment", "leaves {marbles}", marbles=left)
    if payment.steps:
        counted = ngettext("{count} conversion", "{count} conversions", len(payment.steps))
        hint = first_that_fits(hint_of(conversions_text(payment.steps), hint), hint_of(counted, hint))
    return Choice(label, payment_notation.notation_for(view, card, payment), hint=hint, final=final)


def _detail(view: GizmosView, card: GizmosCard, paid: Marbles) -> str:
    told = [_("It is worth {points}.", points=worth_text(card, pictured=True))]
    if effects := gains.after_build(view, card, paid):
        told.append(_("Building it lets you {effects}.", effects=effects))
    if begins_last_round(view, card):
        told.append(_("It makes this the last round."))
    return sentences(*told)
