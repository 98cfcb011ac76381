"""What each face-up card and tile does, since the sheets show only its symbols."""

from collections.abc import Iterator, Sequence

from engines.circadians.components.parts import FARM, TRACKS, UPGRADE, CircadiansParts
from engines.circadians.rules import scoring
from engines.circadians.state import Board, Rival
from engines.circadians.view import CircadiansView
from engines.circadians.words.amounts import points
from engines.circadians.words.descriptions import card_text, power, purchase_text
from engines.circadians.words.joining import closed
from engines.circadians.words.names import card_name, clan_title
from engines.circadians.words.passages import rival
from engines.circadians.words.symbols import pictured
from engines.core import Passage
from engines.core.i18n import N_, _, pgettext
from engines.core.words.phrases import capital, labelled, noted

ON_OFFER = {FARM: N_("Farm tiles on offer"), UPGRADE: N_("Upgrade tiles on offer")}


def cards_in_play(view: CircadiansView, names: Sequence[str]) -> list[Passage]:
    with pictured():
        return [passage for passage in _passages(view, names) if passage.lines]


def _passages(view: CircadiansView, names: Sequence[str]) -> Iterator[Passage]:
    board, parts, screen = view.board, view.board.parts, view.screen
    yield Passage(_("Your draft"), tuple(_line(parts, card) for card in (*screen.candidates, *screen.pack)))
    yield Passage(_("Your hand"), tuple(_line(parts, card) for card in screen.hand))
    yield Passage(
        pgettext("a round's card", "Event"), tuple(_line(parts, card) for card in board.events[-1:])
    )
    for seat in range(len(board.bases)):
        yield Passage(names[seat], tuple(_base(board, seat)), seat)
    if board.rival:
        yield Passage(_("The Rival"), tuple(_rival(board, board.rival)), "rival")
    for kind, tiles in board.offer.items():
        # Two stacks may show the same tile.
        yield Passage(ON_OFFER[kind](), tuple(dict.fromkeys(_line(parts, tile) for tile in tiles if tile)))
    yield Passage(_("Clans"), tuple(_clans(board)))


def _line(parts: CircadiansParts, card: str, role: str = "") -> str:
    return labelled(noted(card_name(parts, card), [role]), closed(card_text(parts, card)) or _("No effect."))


def _base(board: Board, seat: int) -> Iterator[str]:
    base, parts = board.bases[seat], board.parts
    if base.leader:
        yield _line(parts, base.leader, pgettext("what a card is", "leader"))
    for garage, tile in enumerate(base.upgrades, 1):
        if tile:
            yield _line(parts, tile, _("garage {garage}", garage=garage))
    for tile in filter(None, base.farms):
        yield _line(parts, tile, pgettext("what a card is", "farm"))
    for item in base.items:
        worth = points(scoring.item_points(board, seat, item))
        yield labelled(card_name(parts, item), closed(worth, power(parts, item)))


def _rival(board: Board, it: Rival) -> Iterator[str]:
    """The Rival's cards. Its items and upgrades give only their points (CF-75, CF-76)."""
    yield from rival.scheme_lines(board, it)
    for card, worth in scoring.rival_cards(board, it).items():
        yield labelled(card_name(board.parts, card), closed(points(worth)))


def _clans(board: Board) -> Iterator[str]:
    for track in TRACKS:
        clan = board.parts.clans[board.clans[track]]
        yield labelled(clan_title(clan), closed(capital(purchase_text(board.parts, clan.pay, clan.effect))))
