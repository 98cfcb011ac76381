"""The passages about what all players share, and about all of them side by side."""

from collections.abc import Iterator, Sequence

from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import all_of, full_stop, semicolons, sentences
from engines.core.words.text_board import listing, who
from engines.gizmos.view import GizmosView
from engines.gizmos.words.marbles import marbles_text
from engines.gizmos.words.passages.cards import card_line, price_remarks
from engines.gizmos.words.passages.lines import effect_lines, progress_text, ring_line, row_line
from engines.gizmos.words.summary import stage
from engines.gizmos.words.symbols import points_text

ON_DISPLAY = N_("Display card {card}: {facts}.")
NEW_ON_DISPLAY = N_("New card {card}: {facts}.")
STANDING = N_("{player}: {points}, {gizmos}.")
FIRST_PLAYERS_STANDING = N_("{player}, the first player: {points}, {gizmos}.")


def overview(view: GizmosView, names: Sequence[str]) -> Iterator[str]:
    yield full_stop(stage(view))
    yield _("The game is over.") if view.over else _("In turn: {player}.", player=who(names, view.turn))
    if view.researching:
        level, cards = view.researching
        yield ngettext(
            "Being researched: {count} card of level {level}.",
            "Being researched: {count} cards of level {level}.",
            cards,
            level=level,
        )
    if view.seat != view.turn:
        yield from effect_lines(view)
    for seat in range(len(view.areas)):
        yield _standing(view, names, seat, first=seat == 0)
    yield row_line(view)
    yield _hopper(view)
    yield ngettext(
        "The round in which someone reaches {count} gizmo, or {level_3} of level 3, is the last.",
        "The round in which someone reaches {count} gizmos, or {level_3} of level 3, is the last.",
        view.parts.end.gizmos,
        level_3=view.parts.end.level_3,
    )
    yield _latest_turn(view, names)


def display(view: GizmosView) -> Iterator[str]:
    """The decks and their face-up cards, with the reader's prices unless a Research is open."""
    priced = view.seat is not None and not view.research
    for level, row in view.display.items():
        yield _deck(level, view.deck_sizes[level], row.count(None))
        for card in filter(None, row):
            opening = NEW_ON_DISPLAY if card.id in view.changes.cards else ON_DISPLAY
            remarks = price_remarks(view, card) if priced else []
            yield card_line(opening, card, *remarks)


def marbles(view: GizmosView, names: Sequence[str]) -> Iterator[str]:
    yield row_line(view)
    yield _hopper(view)
    for seat in range(len(view.areas)):
        yield sentences(full_stop(who(names, seat)), ring_line(view, seat))


def all_players(view: GizmosView, names: Sequence[str]) -> Iterator[str]:
    for seat, area in enumerate(view.areas):
        if area.archive:
            cards = [_("card {card}", card=card.id) for card in area.archive]
            archive = listing(pgettext("a player's filed cards", "Archive"), cards)
        else:
            archive = _("Archive: empty.")
        yield sentences(_standing(view, names, seat), ring_line(view, seat), archive)
    yield _("Each player's own page has their gizmos.")


def _standing(view: GizmosView, names: Sequence[str], seat: int, first: bool = False) -> str:
    sentence = FIRST_PLAYERS_STANDING if first else STANDING
    points = points_text(view.areas[seat].score)
    return sentence(player=who(names, seat), points=points, gizmos=progress_text(view, seat))


def _hopper(view: GizmosView) -> str:
    if view.hopper is None:
        return ngettext(
            "The hopper holds {count} marble.", "The hopper holds {count} marbles.", view.hopper_size
        )
    return ngettext(
        "The hopper holds {count} marble: {colours}.",
        "The hopper holds {count} marbles: {colours}.",
        view.hopper_size,
        colours=marbles_text(view.hopper),
    )


def _deck(level: int, cards: int, empty_slots: int) -> str:
    if not empty_slots:
        return ngettext(
            "Level {level} has {count} card in its deck.",
            "Level {level} has {count} cards in its deck.",
            cards,
            level=level,
        )
    return ngettext(
        "Level {level} has {count} card in its deck, and {empty_slots}.",
        "Level {level} has {count} cards in its deck, and {empty_slots}.",
        cards,
        level=level,
        empty_slots=ngettext("{count} empty slot", "{count} empty slots", empty_slots),
    )


def _latest_turn(view: GizmosView, names: Sequence[str]) -> str:
    """What the pictures mark as changed. It is empty if nothing has."""
    changes, deeds = view.changes, []
    if any(changes.marbles):
        deeds.append(pgettext("what a turn did", "gained {marbles}", marbles=marbles_text(changes.marbles)))
    if changes.cards:
        deeds.append(
            pgettext("what a turn did", "built, filed or turned up {cards}", cards=all_of(changes.cards))
        )
    if changes.seat is None or not deeds:
        return ""
    return _("Latest turn, by {player}: {deeds}.", player=who(names, changes.seat), deeds=semicolons(deeds))
