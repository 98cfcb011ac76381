"""The groups of choices that Gizmos' prompts are made of."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move
from engines.core.phrases import count, series
from engines.gizmos.cards import Card
from engines.gizmos.marbles import COLOURS, NO_MARBLES
from engines.gizmos.view import View
from engines.gizmos.words import tender
from engines.gizmos.words.cards import (
    EMOJI,
    ROMAN,
    card_facts,
    card_label,
    effects_text,
    marbles_text,
    points_text,
)

BUTTONS = 5  # more cards than this are a list


def cards_of(view: View, moves: Sequence[Move], verb: str) -> list[Card]:
    return [view.parts.cards[int(move.args[0])] for move in moves if move.verb == verb]


def would_trigger(view: View, gizmos: Iterable[Card]) -> str:
    return effects_text(gizmo for gizmo in gizmos if gizmo.id not in (*view.pending, *view.used))


def picks(view: View, moves: Sequence[Move]) -> Group:
    choices = []
    for move in moves:
        if move.verb == "pick":
            colour = move.subject
            triggers = would_trigger(view, view.mine.machine.on_pick(colour))
            label = f"{colour.capitalize()} ({view.row.count(colour)} there){' ✨' * bool(triggers)}"
            hint = triggers and f"then {triggers}"
            choices.append(Choice(label, str(move), hint=hint, emoji=EMOJI[colour], final=True))
    return Group(
        "Pick a marble from the row", tuple(choices), missing=view.mine.machine.cannot_pick(view.mine.ring)
    )


def builds(view: View, moves: Sequence[Move], free: bool = False) -> Group:
    """Each leads to a confirmation that shows the card, since a Build seldom can be undone."""
    choices = []
    for card in sorted(cards_of(view, moves, "build"), key=lambda card: -card.level):
        paid = "Free" if free else f"Pay {marbles_text(view.purse.best(view.price(card)).marbles)}"
        triggers = would_trigger(view, view.mine.machine.on_build(card, view.origin(card)))
        facts = [paid, points_text(card)]
        facts += ["from your archive"] if view.origin(card) == "archive" else []
        facts += [f"then {triggers}"] if triggers else []
        facts += ["begins the last round"] * ends_game(view, card)
        hint = " · ".join(facts)
        choice = Choice(
            f"Build {card_label(card)}", menu=f"build {card.id}", hint=hint, emoji=EMOJI[card.colour]
        )
        choices.append(_at_once(view, card, choice) if view.research else choice)
    title = "Build a card for free" if free else "Build a card"
    dearer = "" if free else _nearly(view, cards_of(view, moves, "build"))
    return Group.of(title, choices, BUTTONS, dearer, f"You cannot afford any of them yet. {dearer}".strip())


def _at_once(view: View, card: Card, choice: Choice) -> Choice:
    """A researched card is shown large already, so with one way to pay there is nothing left to confirm."""
    price = view.price(card)
    if len(view.purse.handfuls(price)) > 1 or ends_game(view, card):
        return choice
    only, *others = tender.payments(view, card, NO_MARBLES)
    return choice if others else replace(choice, play=tender.written(view, card, only), menu="", final=True)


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
            final=True,
        )
        for card in cards_of(view, moves, "file")
    )
    triggers = would_trigger(view, view.mine.machine.on_file())
    note = "Filing reserves a card for you" + (f", and lets you {triggers}." if triggers else ".")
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
