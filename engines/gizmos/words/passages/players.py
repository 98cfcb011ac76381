"""The passages about one player: the reader's own things, and another player's."""

from collections.abc import Iterator

from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import semicolons, sentences
from engines.core.words.text_board import listing, score_line
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain
from engines.gizmos.words.marbles import marbles_text
from engines.gizmos.words.passages.cards import card_line, discount_remark, gizmo_line, price_remarks
from engines.gizmos.words.passages.lines import effect_lines, progress_text, ring_line, row_line
from engines.gizmos.words.powers import ACTION_NAMES, effect_text
from engines.gizmos.words.results import RESULTS

ARCHIVED = N_("Archived card {card}: {facts}.")
DRAWN = N_("Drawn card {card}: {facts}.")
AFFORDABLE = N_("You can afford card {card}: {facts}.")
FREE = N_("You may build for free card {card}: {facts}.")
BEING_PAID_FOR = N_("You are paying for card {card}: {facts}.")


def own_things(view: GizmosView) -> Iterator[str]:
    """All that the view's seat needs for its next decision."""
    seat = view.me
    yield ring_line(view, seat)
    if view.draft:
        card = view.parts.cards[view.draft.card]
        yield card_line(BEING_PAID_FOR, card, discount_remark(view, card))
        yield _("Chosen to pay with so far: {marbles}.", marbles=marbles_text(view.draft.marbles))
    if seat == view.turn:
        yield from effect_lines(view)
    if view.research:
        yield from _researched_cards(view, view.research.level)
    else:
        yield row_line(view)
        yield from _cards_to_build(view)
    converters = [card for card in view.mine.column("converter") if card.id not in view.used]
    yield listing(_("Unused converters"), map(effect_text, converters), join=semicolons)
    yield from _figures(view, seat)


def other_player(view: GizmosView, seat: int) -> Iterator[str]:
    yield ring_line(view, seat)
    yield from _figures(view, seat)
    for card in view.areas[seat].archive:
        yield card_line(ARCHIVED, card)
    yield from gizmos(view, seat)


def gizmos(view: GizmosView, seat: int) -> Iterator[str]:
    for card in view.areas[seat].by_column():
        yield gizmo_line(card, used=card.id in view.used)


def _researched_cards(view: GizmosView, level: int) -> Iterator[str]:
    yield _("You are researching level {level}. The cards, top first, are yours alone to see.", level=level)
    for card in view.reachable():
        yield card_line(DRAWN, card, *price_remarks(view, card))
    for card in view.mine.archive:
        yield card_line(ARCHIVED, card)


def _cards_to_build(view: GizmosView) -> Iterator[str]:
    for card in view.mine.archive:
        yield card_line(ARCHIVED, card, *price_remarks(view, card))
    on_display = [card for card in view.affordable() if view.origin(card) == "display"]
    for card in on_display:
        yield card_line(AFFORDABLE, card, discount_remark(view, card))
    if not on_display:
        yield _("You can afford no card on display.")
    for card in chain.free_cards(view):
        yield card_line(FREE, card)


def _figures(view: GizmosView, seat: int) -> Iterator[str]:
    """A player's limits, score and progress."""
    area = view.areas[seat]
    machine = area.machine
    forbidden = [ACTION_NAMES[action]() for action in machine.forbidden]
    yield sentences(
        _("Archive: {held} of {limit}.", held=len(area.archive), limit=machine.archive),
        ngettext("Research draws {count} card.", "Research draws {count} cards.", machine.research),
        listing(pgettext("before a list of actions", "Forbidden"), forbidden),
    )
    printed = sum(card.vp for card in machine.cards)
    bonus = area.score - printed - area.tokens
    yield score_line({"cards": printed, "tokens": area.tokens, "end_bonus": bonus}, RESULTS)
    yield _("Built: {gizmos}.", gizmos=progress_text(view, seat))
