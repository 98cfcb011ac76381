"""The question of a turn's main action. Gizmos' effects and a Research offer the same groups of choices."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import all_of, any_of, capital, noted
from engines.core.words.symbols import beside, shown
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS, INDEX, NO_MARBLES, Marbles
from engines.gizmos.rules.build_action import sole_payment
from engines.gizmos.view import GizmosView
from engines.gizmos.words import gains, payment_notation
from engines.gizmos.words.cards import card_facts, card_label, level_title, worth_text
from engines.gizmos.words.finality import is_final
from engines.gizmos.words.marbles import marbles_text
from engines.gizmos.words.powers import ACTION_NAMES, power_text
from engines.gizmos.words.questions.options import (
    begins_last_round,
    card_option,
    cards_of,
    first_that_fits,
    hint_of,
)
from engines.gizmos.words.symbols import EMOJI, colour_name

BUTTONS = 5  # more cards than this are a list
LONGEST_TITLE = 34  # characters that a phone shows in one line


def choose_action(view: GizmosView, moves: Sequence[Move]) -> Prompt:
    groups = (picks(view, moves), builds(view, moves), files(view, moves), researches(view, moves))
    return Prompt(_("Your turn: choose one action."), groups)


def must_pass() -> Prompt:
    only = Choice(pgettext("a move", "Pass"), "pass", final=True, gives_up=True)
    return Prompt(_("You have no possible action."), (Group("", (only,)),))


def picks(view: GizmosView, moves: Sequence[Move]) -> Group:
    choices = tuple(_pick(view, move) for move in moves if move.verb == "pick")
    if not choices:
        return Group(_("Pick from the row"), missing=_("Your ring is full."))
    return Group(beside("pick", _("Pick a marble from the row")), choices)


def _pick(view: GizmosView, move: Move) -> Choice:
    colour = move.subject
    label, hint = capital(colour_name(colour)), _then(gains.after_pick(view, colour))
    return Choice(label, str(move), hint=hint, emoji=EMOJI[colour], final=True, symbol=colour)


def _then(effects: str) -> str:
    return pgettext("a hint at what a choice triggers", "then {effects}", effects=effects) if effects else ""


def builds(view: GizmosView, moves: Sequence[Move], free: bool = False) -> Group:
    cards = sorted(cards_of(view, moves, "build"), key=lambda card: -card.level)
    dearer = "" if free else _one_marble_short(view, cards)
    if not cards:
        return Group(ACTION_NAMES["build"](), missing=dearer or _("You can afford no card."))
    listed = len(cards) > BUTTONS
    choices = tuple(_build(view, card, free, listed) for card in cards)
    if dearer and not listed and len({choice.hint for choice in choices}) == 1:
        # A hint that all share is shown without a label, and would seem to be about the dearer cards.
        hint = _("For {cards}: {hint}", cards=any_of(card.id for card in cards), hint=choices[0].hint)
        choices = tuple(replace(choice, hint=hint) for choice in choices)
    title = _("Build a card for free") if free else _("Build a card")
    return Group(beside("build", title), choices, listed, note=dearer)


def _build(view: GizmosView, card: GizmosCard, free: bool, listed: bool) -> Choice:
    """The choice of one card. It builds at once, unless a payment must be chosen or the game would end."""
    price = view.price(card)
    hint = _build_hint(view, card, None if free else view.purse.best(price).marbles, listed)
    if listed:
        choice = card_option(card, _("Build {card}", card=card_label(card)), hint)
    else:
        choice = Choice(_("Build {card}", card=card.id), hint=hint)
    play = f"build {card.id}"
    if begins_last_round(view, card):
        return replace(choice, menu=play)
    if not free:
        only = sole_payment(view.purse, price, view.mine.machine.may_pay_again(card, view.used))
        if only is None:
            return replace(choice, menu=play)
        play = payment_notation.notation_for(view, card, only)
    return replace(choice, play=play, final=is_final(view, play))


def _build_hint(view: GizmosView, card: GizmosCard, paid: Marbles | None, listed: bool) -> str:
    """What a Build costs and brings about; `paid` is `None` for a free one.

    A button's hint takes a line of the panel, so it leaves out what the sheet shows.
    """
    if paid is None:
        cost = pgettext("the price of a card", "Free")
    else:
        cost = _("Pay {marbles}", marbles=marbles_text(paid, pictured=True))
    last = pgettext("a hint about a Build", "begins the last round") if begins_last_round(view, card) else ""
    then = _then(gains.after_build(view, card, paid or NO_MARBLES))
    short = hint_of(cost, last, then)
    if not listed:
        return short
    origin = pgettext("a hint about a Build", "from your archive") if view.origin(card) == "archive" else ""
    whole = hint_of(cost, worth_text(card, pictured=True), origin, last, then)
    return first_that_fits(
        whole, short, hint_of(cost, last, pgettext("a hint about a Build", "triggers gizmos"))
    )


def _one_marble_short(view: GizmosView, affordable: Sequence[GizmosCard]) -> str:
    """A sentence about the cards that a player would most expect to find among those offered."""
    near = [
        noted(str(card.id), [colour_name(card.colour, pictured=True)])
        for card in view.reachable()
        if card not in affordable
        and card.colour in COLOURS
        and card.cost > 1
        and view.mine.ring[INDEX[card.colour]] == card.cost - 1
    ]
    return _("One marble short of {cards}.", cards=all_of(near)) if near else ""


def files(view: GizmosView, moves: Sequence[Move]) -> Group:
    cards = cards_of(view, moves, "file")
    if not cards:
        return Group(ACTION_NAMES["file"](), missing=_why_no_file(view))
    listed = len(cards) > BUTTONS
    choices = tuple(_file(view, card, listed) for card in cards)
    title, note = _("File a card"), ""
    if effects := gains.after_file(view):
        longer = _("File a card, then {effects}", effects=effects)
        if len(shown(longer)) <= LONGEST_TITLE:
            title = longer
        else:
            note = _("File, then {effects}.", effects=effects)
    return Group(beside("file", title), choices, listed, note=note)


def _file(view: GizmosView, card: GizmosCard, listed: bool) -> Choice:
    if listed:
        choice = card_option(card, _("File {card}", card=card_label(card)), card_facts(card))
    elif view.research:
        choice = Choice(_("File {card}", card=card.id))
    else:
        # Those who play in words are read the researched cards, but not the whole display.
        hint = hint_of(power_text(card, pictured=True), card_facts(card, pictured=True))
        choice = Choice(_("File {card}", card=card.id), hint=hint)
    play = f"file {card.id}"
    return replace(choice, play=play, final=is_final(view, play))


def _why_no_file(view: GizmosView) -> str:
    machine = view.mine.machine
    if "file" in machine.forbidden:
        return _("One of your gizmos forbids you to File.")
    if not machine.can_file(view.mine.archive):
        return _("Your archive is full.")
    return _("The display is empty.")


def researches(view: GizmosView, moves: Sequence[Move]) -> Group:
    machine = view.mine.machine
    if not machine.can_research():
        return Group(ACTION_NAMES["research"](), missing=_("One of your gizmos forbids you to Research."))
    choices = tuple(
        Choice(level_title(level), f"research {level}", final=True)
        for level in view.deck_sizes
        if Move("research", (level,)) in moves
    )
    if not choices:
        return Group(ACTION_NAMES["research"](), missing=_("Every deck is empty."))
    title = ngettext("Research up to {count} card", "Research up to {count} cards", machine.research)
    return Group(beside("research", title), choices)
