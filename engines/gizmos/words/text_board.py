"""All that the pictures show, in words."""

import re
from collections.abc import Iterator, Sequence
from typing import get_args

from engines.core import Passage
from engines.core.words.phrases import count, series
from engines.core.words.text_board import labelled, passage, score_line, sentences, spoken, title, who
from engines.gizmos.components.cards import Column, GizmosCard
from engines.gizmos.components.marbles import counted
from engines.gizmos.view import GizmosView
from engines.gizmos.words import cards, chain
from engines.gizmos.words.results import RESULTS
from engines.gizmos.words.summary import stage


def recite(view: GizmosView, names: Sequence[str]) -> list[Passage]:
    passages = [passage("The table", _table(view, names))]
    if view.seat is not None:
        passages[:0] = [
            passage("Your things", _mine(view, view.seat)),
            passage("Your gizmos", _gizmos(view, view.seat)),
        ]
    passages += [
        passage("Display", _display(view)),
        passage("Marbles", _all_marbles(view, names)),
        passage("All players", _everyone(view, names)),
    ]
    for seat, area in enumerate(view.areas):
        if seat != view.seat:
            archive = (f"Archived {_card(view, card)}" for card in area.archive)
            lines = [_ring(view, seat), *_figures(view, seat), *archive, *_gizmos(view, seat)]
            passages.append(passage(title(names, seat), lines))
    return passages


def _mine(view: GizmosView, seat: int) -> Iterator[str]:
    affordable = view.affordable()
    yield _ring(view, seat)
    if draft := view.draft:
        yield f"You are paying for {_card(view, view.parts.cards[draft.card], priced=True)}"
        yield f"Chosen to pay with so far: {_marbles(draft.marbles)}"
    if seat == view.turn:
        yield from _effects(view)
    if view.research:
        yield f"You are researching level {view.research.level}. The cards, top first, are yours alone to see"
        yield from (f"Drawn {_card(view, card, card in affordable, True)}" for card in view.reachable())
        yield from (f"Archived {_card(view, card)}" for card in view.mine.archive)
    else:
        yield _row(view)
        yield from (f"Archived {_card(view, card, card in affordable, True)}" for card in view.mine.archive)
        shown = [card for card in view.on_display() if card in affordable]
        yield from (f"You can afford {_card(view, card, priced=True)}" for card in shown)
        yield "You can afford no card on display" * (not shown)
        yield from (f"You may build for free {_card(view, card)}" for card in chain.free_cards(view))
    converters = (card for card in view.mine.machine.cards if card.type == "converter")
    yield labelled(
        "Unused converters",
        (_power(card) for card in converters if seat != view.turn or card.id not in view.used),
        joint="; ",
    )
    yield from _figures(view, seat)


def _table(view: GizmosView, names: Sequence[str]) -> Iterator[str]:
    yield stage(view)
    yield "The game is over" if view.over else f"In turn: {who(names, view.turn)}"
    if view.researching:
        yield f"Being researched: {count(view.researching[1], 'card')} of level {view.researching[0]}"
    if view.seat != view.turn:
        yield from _effects(view)
    for seat, area in enumerate(view.areas):
        first = ", the first player" * (seat == 0)
        yield f"{who(names, seat)}{first}: {count(area.score, 'point')}, {_progress(view, seat)}"
    yield _row(view)
    yield _hopper(view)
    end, changes = view.parts.end, view.changes
    yield f"The round in which someone reaches {end.gizmos} gizmos, or {end.level_3} of level 3, is the last"
    if changes.seat is not None:
        news = [f"gained {_marbles(changes.marbles)}"] * any(changes.marbles)
        if changes.cards:
            news.append(f"built, filed or turned up {series([str(card) for card in changes.cards])}")
        yield labelled(f"Latest turn, by {who(names, changes.seat)}", news, joint="; ")


def _display(view: GizmosView) -> Iterator[str]:
    priced = view.seat is not None and not view.research
    affordable = view.affordable() if priced else []
    for level, row in view.display.items():
        empty = f", and {count(row.count(None), 'empty slot')}" * (None in row)
        yield f"Level {level} has {count(view.deck_sizes[level], 'card')} in its deck{empty}"
        for card in filter(None, row):
            lead = "New" if card.id in view.changes.cards else "Display"
            yield f"{lead} {_card(view, card, card in affordable, priced)}"


def _all_marbles(view: GizmosView, names: Sequence[str]) -> Iterator[str]:
    yield _row(view)
    yield _hopper(view)
    yield from (sentences(who(names, seat), _ring(view, seat)) for seat in range(len(view.areas)))


def _everyone(view: GizmosView, names: Sequence[str]) -> Iterator[str]:
    """Side by side, in brief."""
    for seat, area in enumerate(view.areas):
        yield sentences(
            f"{who(names, seat)}: {count(area.score, 'point')}, {_progress(view, seat)}",
            _ring(view, seat),
            labelled("Archive", (f"card {card.id}" for card in area.archive), "empty"),
        )
    yield "Each player's own page has their gizmos"


def _hopper(view: GizmosView) -> str:
    if view.hopper:
        return f"The hopper holds {count(view.hopper_size, 'marble')}: {_marbles(view.hopper)}"
    return f"The hopper holds {count(view.hopper_size, 'marble')}"


def _effects(view: GizmosView) -> Iterator[str]:
    """Of the player in turn."""
    if view.running:
        done = f", with {view.running.done} taken so far" * bool(view.running.done)
        yield f"Effect under way: {_effect(view.parts.cards[view.running.gizmo])}{done}"
    stuck = [gizmo for gizmo in view.pending if gizmo not in view.usable]
    for label, gizmos in ("Effects ready to use", view.usable), ("Not possible now", stuck):
        yield labelled(label, (f"{_effect(view.parts.cards[gizmo])} (gizmo {gizmo})" for gizmo in gizmos))


def _ring(view: GizmosView, seat: int) -> str:
    area = view.areas[seat]
    return f"Ring, {sum(area.ring)} of {area.machine.storage}: {_marbles(area.ring)}"


def _row(view: GizmosView) -> str:
    return f"Row to pick from: {_marbles(counted(view.row))}"


def _progress(view: GizmosView, seat: int) -> str:
    machine, end = view.areas[seat].machine, view.parts.end
    return f"{len(machine.cards)} of {end.gizmos} gizmos, {machine.level_3} of {end.level_3} at level 3"


def _figures(view: GizmosView, seat: int) -> Iterator[str]:
    area = view.areas[seat]
    machine, printed = area.machine, sum(card.vp for card in area.machine.cards)
    yield sentences(
        f"Archive: {len(area.archive)} of {machine.archive}",
        f"Research draws {count(machine.research, 'card')}",
        labelled("Forbidden", map(str.capitalize, machine.forbidden)),
    )
    bonus = area.score - printed - area.tokens
    yield score_line({"cards": printed, "tokens": area.tokens, "end_bonus": bonus}, RESULTS)
    yield f"Built: {_progress(view, seat)}"


def _gizmos(view: GizmosView, seat: int) -> Iterator[str]:
    for column in get_args(Column):
        for card in (card for card in view.areas[seat].machine.cards if card.type == column):
            name = f"{card.id}, level {card.level}, {cards.points_text(card)}" if card.level else str(card.id)
            used = seat == view.turn and card.id in view.used
            yield sentences(f"{column.capitalize()} gizmo {name}", _power(card), "Used this turn" * used)


def _card(view: GizmosView, card: GizmosCard, affordable: bool = False, priced: bool = False) -> str:
    facts = _aloud(cards.card_facts(card)).lower().replace(" ·", ",")
    cheaper = priced and view.price(card).least < card.cost
    return sentences(
        f"card {card.id}: {facts}",
        _power(card),
        f"You pay only {cards.price_text(view.price(card))}" if cheaper else "",
        "You can afford it" * affordable,
    )


def _power(card: GizmosCard) -> str:
    if card.trigger:
        return f"When you {_aloud(cards.trigger_text(card.trigger)).lower()}, {_effect(card)}"
    return _aloud(cards.effect_text(card))


def _effect(card: GizmosCard) -> str:
    """Only a free Build has a condition, which the sum of effects leaves out."""
    return _aloud(cards.effect_text(card)) if card.effect.op == "free_build" else cards.effects_text([card])


def _marbles(marbles: Sequence[int]) -> str:
    return spoken(cards.marbles_text(marbles))


def _aloud(text: str) -> str:
    """Screen readers spell Roman numerals out as letters."""
    return re.sub(r"(?<=evel )I+\b", lambda found: str(len(found[0])), text)
