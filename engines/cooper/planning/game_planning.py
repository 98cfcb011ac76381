"""The game's `Planning`."""

from collections.abc import Sequence

from engines.cooper import upgrades
from engines.cooper.components.parts import CooperParts
from engines.cooper.planning.terms import CooperTerms, deal_of
from engines.cooper.rules import flow
from engines.cooper.state import CooperState
from engines.cooper.view import CooperView
from engines.cooper.words import deals
from engines.core import Move, Planning


class CooperPlanning(Planning[CooperState, CooperView]):
    """Lets a player queue their next worker turn."""

    terms_type = CooperTerms
    ahead = staticmethod(flow.ahead)
    deal_text = staticmethod(deals.deal_text)

    def terms(self, view: CooperView, moves: Sequence[Move], move: Move) -> CooperTerms:
        return CooperTerms(deal=deal_of(view, move))

    def upgrade_terms(self, parts: CooperParts, move: Move, deal: str, setting: str) -> CooperTerms:
        return CooperTerms(deal=upgrades.read_deal(parts, move, deal))
