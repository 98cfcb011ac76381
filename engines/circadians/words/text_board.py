"""All that the pictures show, in words. The larger passages have their files in `passages`."""

from collections.abc import Iterator, Sequence

from engines.circadians.rules import scoring
from engines.circadians.view import CircadiansView
from engines.circadians.words.amounts import goods, points
from engines.circadians.words.names import place_name
from engines.circadians.words.passages import bases, own_things, planet, rival, town
from engines.circadians.words.passages.owners import PieceOwners
from engines.circadians.words.summary import stage
from engines.core import Passage
from engines.core.i18n import _, aloud, ngettext
from engines.core.words.phrases import full_stop, semicolons, sentences
from engines.core.words.text_board import listing, passage, title, who


def text_board(view: CircadiansView, names: Sequence[str]) -> list[Passage]:
    with aloud():
        return list(_passages(view, names))


def _passages(view: CircadiansView, names: Sequence[str]) -> Iterator[Passage]:
    board, owners = view.board, PieceOwners(names, view.seat)
    if view.seat is not None:
        yield passage(_("Your things"), own_things.lines(view), view.me)
        yield passage(_("Your base"), bases.layout(board, view.me, *own_things.assigned(view)), view.me)
        yield passage(_("Your harvester"), planet.ways(board, view.me, owners), view.me)
    others = [place for place in board.parts.sites if place not in town.TILES]
    yield passage(_("The table"), _table(view, names))
    yield passage(_("Other locations"), town.locations(board, others, owners), "locations")
    yield passage(_("Foundry and Laboratory"), town.locations(board, town.TILES, owners), "tiles")
    yield passage(place_name(board.parts, "depository"), town.depository(board, owners), "depository")
    yield passage(_("Negotiation board"), town.clans(board, owners), "negotiation")
    yield passage(_("Planet: the inner rings"), planet.rings(board, owners, rim=False), "planet")
    yield passage(_("Planet: the rim"), planet.rings(board, owners, rim=True), "planet")
    for seat in range(len(board.bases)):
        if seat != view.seat:
            yield passage(title(names, seat), bases.whole(board, seat), seat)
    if board.rival:
        yield passage(_("The Rival"), rival.lines(board, board.rival), "rival")


def _table(view: CircadiansView, names: Sequence[str]) -> Iterator[str]:
    board, figures = view.board, view.board.parts.figures
    yield sentences(full_stop(stage(view)), _("The game is over.") if board.phase == "over" else "")
    yield own_things.event(board) or _("Everyone drafts items and chooses a leader, in secret.")
    if board.phase == "action":
        yield _("In turn: {player}.", player=who(names, board.tasks[0].seat if board.tasks else board.turn))
    if not board.rival:
        yield _("Start player: {player}.", player=who(names, board.start))
    result = scoring.standing_on(board)
    for seat, base in enumerate(board.bases):
        yield listing(who(names, seat), [points(result.scores[seat]), goods(base.stock)], join=semicolons)
    if board.rival:
        yield listing(_("The Rival"), [points(result.automata[0].score)])
    yield full_stop(piles(view))
    limits = [
        ngettext("{count} active die", "{count} active dice", figures.dice_limit),
        ngettext("{count} item in hand", "{count} items in hand", figures.hand_limit),
    ]
    yield listing(_("Limits when a round ends"), limits)


def piles(view: CircadiansView) -> str:
    return _("Items: {deck} in the deck, {discards} discarded", deck=view.deck, discards=view.discards)
