"""The groups of choices that Gizmos' prompts are made of."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move
from engines.core.words.phrases import count, series
from engines.core.words.symbols import beside, shown
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS, NO_MARBLES, Marbles
from engines.gizmos.rules.build_action import sole_payment
from engines.gizmos.view import GizmosView
from engines.gizmos.words import payment_notation, triggers
from engines.gizmos.words.cards import (
    EMOJI,
    ROMAN,
    card_facts,
    card_label,
    marbles_text,
    points_text,
    power_text,
)
from engines.gizmos.words.finality import is_final
from engines.gizmos.words.symbols import fitting, pictured

BUTTONS = 5  # more cards than this are a list
BESIDE_TITLE = 16  # characters that a phone shows after "File a card, then"


def cards_of(view: GizmosView, moves: Sequence[Move], verb: str) -> list[GizmosCard]:
    return [view.parts.cards[int(move.args[0])] for move in moves if move.verb == verb]


def picks(view: GizmosView, moves: Sequence[Move]) -> Group:
    choices = []
    for move in moves:
        if move.verb == "pick":
            colour = move.subject
            follows = triggers.after_pick(view, colour)
            hint = follows and f"then {follows}"
            choices.append(
                Choice(
                    colour.capitalize(), str(move), hint=hint, emoji=EMOJI[colour], final=True, symbol=colour
                )
            )
    if not choices:
        return Group("Pick from the row", missing=_briefly(view.mine.machine.cannot_pick(view.mine.ring)))
    return Group(beside("pick", "Pick a marble from the row"), tuple(choices))


def builds(view: GizmosView, moves: Sequence[Move], free: bool = False) -> Group:
    cards = sorted(cards_of(view, moves, "build"), key=lambda card: -card.level)
    dearer = "" if free else _nearly(view, cards)
    if not cards:
        return Group("Build", missing=dearer or "You can afford no card.")
    listed = len(cards) > BUTTONS
    choices = tuple(_build(view, card, free, listed) for card in cards)
    if dearer and not listed and len({choice.hint for choice in choices}) == 1:
        # A hint that all share is shown without a label, and would seem to be about the dearer cards.
        named = series([str(card.id) for card in cards], "or")
        choices = tuple(replace(choice, hint=f"For {named}: {choice.hint}") for choice in choices)
    return Group(
        beside("build", "Build a card for free" if free else "Build a card"), choices, listed, note=dearer
    )


def _build(view: GizmosView, card: GizmosCard, free: bool, listed: bool) -> Choice:
    """It is built at once, unless there is a payment to choose or it would end the game."""
    price, only = view.price(card), None
    if not free:
        only = sole_payment(view.purse, price, view.mine.machine.may_pay_again(card, view.used))
    hint = _build_hint(view, card, None if free else view.purse.best(price).marbles, listed)
    choice = (
        card_option(card, f"Build {card_label(card)}", hint)
        if listed
        else Choice(f"Build {card.id}", hint=hint)
    )
    if ends_game(view, card) or not (free or only):
        return replace(choice, menu=f"build {card.id}")
    play = payment_notation.written(view, card, only) if only else f"build {card.id}"
    return replace(choice, play=play, final=is_final(view, play))


def _build_hint(view: GizmosView, card: GizmosCard, paid: Marbles | None, listed: bool) -> str:
    """A button's takes a line of the panel, so it leaves out what the sheet shows."""
    cost = "Free" if paid is None else pictured(f"Pay {marbles_text(paid)}")
    points = pictured(points_text(card))
    origin = "from your archive" if view.origin(card) == "archive" else ""
    last = "begins the last round" if ends_game(view, card) else ""
    follows = triggers.after_build(view, card, paid or NO_MARBLES)
    then = follows and f"then {follows}"
    short = _facts(cost, last, then)
    if not listed:
        return short
    return fitting(_facts(cost, points, origin, last, then), short, _facts(cost, last, "triggers gizmos"))


def _facts(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def card_option(card: GizmosCard, label: str, hint: str) -> Choice:
    """For a list. Buttons go without the marble, so that three share a row."""
    return Choice(label, hint=hint, emoji=EMOJI[card.colour], symbol=card.colour)


def ends_game(view: GizmosView, card: GizmosCard) -> bool:
    machine, end = view.mine.machine, view.parts.end
    ends = len(machine.cards) + 1 >= end.gizmos or machine.level_3 + (card.level == 3) >= end.level_3
    return ends and not view.last_round


def _nearly(view: GizmosView, affordable: Sequence[GizmosCard]) -> str:
    """The cards that a player would most expect to find among those offered."""
    near = [
        f"{card.id} ({card.colour})"
        for card in view.reachable()
        if card not in affordable
        and card.colour in COLOURS
        and view.mine.ring[COLOURS.index(card.colour)] == card.cost - 1 > 0
    ]
    return pictured(f"One marble short of {series(near)}.") if near else ""


def files(view: GizmosView, moves: Sequence[Move]) -> Group:
    cards = cards_of(view, moves, "file")
    if not cards:
        reason = view.mine.machine.cannot_file(view.mine.archive) or "The display is empty."
        return Group("File", missing=_briefly(reason))
    listed = len(cards) > BUTTONS
    choices = tuple(_file(view, card, listed) for card in cards)
    follows = triggers.after_file(view)
    if follows and len(shown(follows)) <= BESIDE_TITLE:
        return Group(beside("file", f"File a card, then {follows}"), choices, listed)
    return Group(beside("file", "File a card"), choices, listed, note=follows and f"File, then {follows}.")


def _file(view: GizmosView, card: GizmosCard, listed: bool) -> Choice:
    play = f"file {card.id}"
    if listed:
        choice = card_option(card, f"File {card_label(card)}", card_facts(card))
    else:
        # Those who play in words are read the researched cards, but not the whole display.
        hint = "" if view.research else pictured(_facts(power_text(card), card_facts(card)))
        choice = Choice(f"File {card.id}", hint=hint)
    return replace(choice, play=play, final=is_final(view, play))


def researches(view: GizmosView, moves: Sequence[Move]) -> Group:
    choices = tuple(
        Choice(f"Level {ROMAN[level]}", f"research {level}", final=True)
        for level in view.deck_sizes
        if Move("research", (level,)) in moves
    )
    if not choices:
        return Group(
            "Research", missing=_briefly(view.mine.machine.cannot_research() or "Every deck is empty.")
        )
    return Group(beside("research", f"Research up to {count(view.mine.machine.research, 'card')}"), choices)


def _briefly(reason: str) -> str:
    """A refusal's first sentence, without the advice that follows."""
    return f"{reason.partition('.')[0]}."
