"""The groups of choices that Gizmos' prompts are made of."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move
from engines.core.phrases import count, series
from engines.gizmos.building import sole_payment
from engines.gizmos.cards import Card
from engines.gizmos.marbles import COLOURS, NO_MARBLES
from engines.gizmos.view import View
from engines.gizmos.words import tender, triggers
from engines.gizmos.words.cards import (
    EMOJI,
    ROMAN,
    card_facts,
    card_label,
    marbles_text,
    points_text,
)
from engines.gizmos.words.finality import is_final

BUTTONS = 5  # more cards than this are a list


def cards_of(view: View, moves: Sequence[Move], verb: str) -> list[Card]:
    return [view.parts.cards[int(move.args[0])] for move in moves if move.verb == verb]


def picks(view: View, moves: Sequence[Move]) -> Group:
    choices = []
    for move in moves:
        if move.verb == "pick":
            colour = move.subject
            follows = triggers.after_pick(view, colour)
            label = f"{colour.capitalize()} ({view.row.count(colour)} there){' ✨' * bool(follows)}"
            hint = follows and f"then {follows}"
            choices.append(Choice(label, str(move), hint=hint, emoji=EMOJI[colour], final=True))
    return Group(
        "Pick a marble from the row", tuple(choices), missing=view.mine.machine.cannot_pick(view.mine.ring)
    )


def builds(view: View, moves: Sequence[Move], free: bool = False) -> Group:
    cards = sorted(cards_of(view, moves, "build"), key=lambda card: -card.level)
    choices = [_build(view, card, free) for card in cards]
    title = "Build a card for free" if free else "Build a card"
    dearer = "" if free else _nearly(view, cards_of(view, moves, "build"))
    if dearer and len(choices) <= BUTTONS and len({choice.hint for choice in choices}) == 1:
        # A hint that all share is shown without a label, and would seem to be about the dearer cards.
        named = series([str(card.id) for card in cards], "or")
        choices = [replace(choice, hint=f"For {named}: {choice.hint}") for choice in choices]
    group = Group.of(title, choices, BUTTONS, dearer, f"You cannot afford any of them yet. {dearer}".strip())
    if group.listed and len({choice.final for choice in choices}) > 1:  # a list has no colours to tell by
        undone = [
            str(card.id)
            for card, choice in zip(cards, choices, strict=True)
            if choice.play and not choice.final
        ]
        warning = "A card with one way to pay is built at once, with no undo{but}."
        but = f" except for {series(undone)}" * bool(undone)
        return replace(group, note=f"{warning.format(but=but)} {dearer}".strip())
    return group


def _build(view: View, card: Card, free: bool) -> Choice:
    """It is built at once, unless there is a payment to choose or it would end the game."""
    price = view.price(card)
    paid = NO_MARBLES if free else view.purse.best(price).marbles
    only = (
        sole_payment(view.purse, price, view.mine.machine.may_pay_again(card, view.used))
        if not free
        else None
    )
    follows = triggers.after_build(view, card, paid)
    facts = ["Free" if free else f"Pay {marbles_text(paid)}", points_text(card)]
    facts += ["from your archive"] if view.origin(card) == "archive" else []
    facts += ["begins the last round"] * ends_game(view, card)
    facts += [f"then {follows}"] if follows else []
    choice = Choice(f"Build {card_label(card)}", hint=" · ".join(facts), emoji=EMOJI[card.colour])
    if ends_game(view, card) or not (free or only):
        return replace(choice, menu=f"build {card.id}")
    play = tender.written(view, card, only) if only else f"build {card.id}"
    return replace(choice, play=play, final=is_final(view, play))


def ends_game(view: View, card: Card) -> bool:
    machine, end = view.mine.machine, view.parts.end
    ends = len(machine.cards) + 1 >= end.gizmos or machine.level_3 + (card.level == 3) >= end.level_3
    return ends and not view.last_round


def _nearly(view: View, affordable: Sequence[Card]) -> str:
    """The cards that a player would most expect to find among those offered."""
    near = [
        f"{card.id} ({card.colour})"
        for card in view.reachable()
        if card not in affordable
        and card.colour in COLOURS
        and view.mine.ring[COLOURS.index(card.colour)] == card.cost - 1 > 0
    ]
    return f"You are one marble short of {series(near)}." if near else ""


def files(view: View, moves: Sequence[Move]) -> Group:
    choices = tuple(
        Choice(
            f"File {card_label(card)}",
            f"file {card.id}",
            "",
            card_facts(card),
            EMOJI[card.colour],
            final=is_final(view, f"file {card.id}"),
        )
        for card in cards_of(view, moves, "file")
    )
    note = "Filing reserves a card for you."
    if follows := triggers.after_file(view):
        note = f"Filing reserves a card for you, and lets you {follows}."
    missing = view.mine.machine.cannot_file(view.mine.archive) or "The display is empty."
    return Group.of("File a card", choices, BUTTONS, note, missing)


def researches(view: View, moves: Sequence[Move]) -> Group:
    choices = tuple(
        Choice(f"Level {ROMAN[level]} ({size} left)", f"research {level}", final=True)
        for level, size in view.deck_sizes.items()
        if Move("research", (level,)) in moves
    )
    note = f"See up to {count(view.mine.machine.research, 'card')} of it, then build or file one."
    missing = view.mine.machine.cannot_research() or "Every deck is empty."
    return Group("Research a deck", choices, note=note, missing=missing)
