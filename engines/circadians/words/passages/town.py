"""The places that dice are sent to, in words."""

from collections.abc import Iterable, Iterator

from engines.circadians.components.parts import FARM, TRACKS, UPGRADE
from engines.circadians.components.records import Site
from engines.circadians.rules import negotiation, perks
from engines.circadians.state import Board
from engines.circadians.words.amounts import a_die, goods, points, values_text
from engines.circadians.words.descriptions import (
    card_sentences,
    effect_text,
    priced,
    purchase_text,
    trade_text,
)
from engines.circadians.words.joining import chained
from engines.circadians.words.names import COLOURS, TRACK_NAMES, place_name
from engines.circadians.words.passages.owners import PieceOwners
from engines.core.i18n import N_, NP_, _, from_data, ngettext
from engines.core.words.phrases import capital, full_stop, labelled, semicolons, sentences
from engines.core.words.text_board import listing

TILES = {"foundry": UPGRADE, "laboratory": FARM}
STACKS = {UPGRADE: N_("Upgrade stack {number}"), FARM: N_("Farm stack {number}")}
INCIDENTS = {"advancement": N_("Advancements to choose from"), "setback": N_("Setbacks to choose from")}
NONE = NP_("an empty list", "none")
OR = NP_("the options at a place", "{first}; or {second}")


def locations(board: Board, places: Iterable[str], owners: PieceOwners) -> Iterator[str]:
    for place in places:
        site = board.parts.sites[place]
        yield sentences(*_spaces(board, site, owners))
        if site.options:
            yield full_stop(capital(chained(OR, _options(board, site))))
        yield listing(_("Trades, as many as the die's value"), map(trade_text, site.trades), join=semicolons)
        if place in TILES:
            yield from _stacks(board, TILES[place])


def _closure(board: Board, place: str) -> str:
    return _("It is closed this round.") if place in perks.of_event(board).closed else ""


def _spaces(board: Board, site: Site, owners: PieceOwners) -> Iterator[str]:
    dice = board.placed[site.id]
    free = [values for values, die in zip(site.spaces[board.size], dice, strict=True) if not die]
    yield ngettext(
        "{place}: {free} of {count} space free.",
        "{place}: {free} of {count} spaces free.",
        len(dice),
        place=place_name(board.parts, site.id),
        free=len(free),
    )
    yield _closure(board, site.id)
    if any(len(values) < 6 for values in free):
        takes = (a_die(values_text(values)) if len(values) < 6 else _("any value") for values in free)
        yield _("Free for: {dice}.", dice=semicolons(takes))
    if site.id == "laboratory":
        yield _("A space takes two equal dice.")
    yield listing(_("Taken by"), (owners.die(die) for die in dice if die))
    if site.id == "hq":
        yield listing(_("Still to act first"), map(owners.die, board.early))


def _options(board: Board, site: Site) -> Iterator[str]:
    for option in site.options:
        deal = purchase_text(board.parts, perks.of_event(board).price(site.id, option.pay), option.effect)
        if len(option.values) < 6:
            deal = _("with a {values}, {deal}", values=values_text(option.values), deal=deal)
        yield deal


def _stacks(board: Board, kind: str) -> Iterator[str]:
    for number, (tile, height) in enumerate(zip(board.offer[kind], board.heights[kind], strict=True), 1):
        stack = STACKS[kind](number=number)
        if tile:
            yield labelled(
                _("{stack}, {height} high", stack=stack, height=height), card_sentences(board.parts, tile)
            )
        else:
            yield _("{stack}: empty.", stack=stack)


def depository(board: Board, owners: PieceOwners) -> Iterator[str]:
    yield _closure(board, "depository")
    yield _("Give up a die for good on a free space of its value, and pay for an item from your hand.")
    for row in board.parts.rows[board.size].values():
        dice = board.deposited[row.id]
        free = (str(value) for value in row.values if all(die.value != value for die in dice))
        yield sentences(
            full_stop(
                _("Row {row}: {reward}", row=row.id.upper(), reward=effect_text(board.parts, row.reward))
            ),
            listing(_("Free values"), free, NONE()),
            listing(_("Taken by"), map(owners.die, dice)),
        )


def clans(board: Board, owners: PieceOwners) -> Iterator[str]:
    parts = board.parts
    yield _closure(board, "negotiation")
    for track in TRACKS:
        yield sentences(*_track(board, track))
        yield from _track_spaces(board, track, owners)
    firsts = (str(value) for value in range(1, 7) if negotiation.is_first(board, value))
    yield listing(_("Values that still earn an advancement"), firsts, NONE())
    for kind, label in INCIDENTS.items():
        effects = (
            effect_text(parts, parts.incidents[slot].effect) for slot in negotiation.free_slots(board, kind)
        )
        yield listing(label(), effects, NONE(), semicolons)


def _track(board: Board, track: str) -> Iterator[str]:
    """A track's clan, and how near its setbacks are."""
    clan, values = board.parts.clans[board.clans[track]], negotiation.track_values(board, track)
    yield _(
        "{track}, the {clan}: you may then {ability}.",
        track=capital(TRACK_NAMES[track]()),
        clan=from_data(clan.name),
        ability=purchase_text(board.parts, clan.pay, clan.effect),
    )
    if sum(values) > negotiation.sum_limit(board):
        yield _("Its sum setback is paid.")
    else:
        yield _("Sum: {sum}, with a limit of {limit}.", sum=sum(values), limit=negotiation.sum_limit(board))
    yield _("Its pair setback is paid.") if len(set(values)) < len(values) else _("No pair yet.")


def _track_spaces(board: Board, track: str, owners: PieceOwners) -> Iterator[str]:
    free, taken = [], []
    for space in board.parts.spaces[board.size].values():
        if space.track != track:
            continue
        if die := board.negotiated.get(space.id):
            taken.append(_("{points}, by {die}", points=points(space.vp), die=owners.die(die)))
        else:
            free.append(
                priced(points(space.vp), goods(perks.of_event(board).price("negotiation", space.pay)))
            )
    yield listing(_("Free on {colour}", colour=COLOURS[track]()), free, NONE(), semicolons)
    yield listing(_("Taken on {colour}", colour=COLOURS[track]()), taken, join=semicolons)
