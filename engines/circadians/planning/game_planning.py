"""The game's `Planning`: a player may queue their next launch of the round."""

from collections.abc import Sequence
from itertools import dropwhile

from engines.circadians import upgrades
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.planning.terms import CircadiansTerms, Deal, deal_of
from engines.circadians.rules import launches
from engines.circadians.state import CircadiansState
from engines.circadians.view import CircadiansView
from engines.circadians.words import labels
from engines.core import Move, Planning


class CircadiansPlanning(Planning[CircadiansState, CircadiansView]):
    """Queued moves. For the planning phase of the game's own rules, see `rules.assignment`."""

    terms_type = CircadiansTerms

    def ahead(self, state: CircadiansState, seat: int) -> CircadiansState | None:
        board, base = state.board, state.board.bases[seat]
        early = tuple(dropwhile(lambda die: die.owner != seat, board.early))
        if board.phase != "action" or not (early or base.gone < len(base.garages)):
            return None
        board.tasks, board.early, board.turn = (), early, seat
        return state

    def interrupts(self, state: CircadiansState, seat: int) -> bool:
        return state.board.phase == "action" and bool(state.board.tasks)

    def terms(self, view: CircadiansView, moves: Sequence[Move], move: Move) -> CircadiansTerms:
        launch = None
        if move.verb == "send":
            launch = launches.launches(view.board, view.screen.hand, move.subject)[move]
        return CircadiansTerms(deal=deal_of(view, move, launch))

    def deal_text(self, parts: CircadiansParts, move: Move, deal: Deal) -> str:
        return labels.deal_text(parts, move, deal)

    def upgrade_terms(self, parts: CircadiansParts, move: Move, deal: str, setting: str) -> CircadiansTerms:
        return CircadiansTerms(deal=upgrades.deal_from_english(parts, move, deal))
