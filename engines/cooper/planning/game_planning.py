"""The game's `Planning`."""

from engines.cooper.rules import flow
from engines.cooper.state import CooperState
from engines.cooper.view import CooperView
from engines.cooper.words import labels
from engines.core import Move, Planning, Terms


class CooperTerms(Terms):  # TO GO: facts, not sentences
    deal: str | None = None
    setting: str | None = None


class CooperPlanning(Planning[CooperState, CooperView]):
    terms_type = CooperTerms
    ahead = staticmethod(flow.ahead)

    def terms(self, view: CooperView, moves: list[Move], move: Move) -> CooperTerms:  # type: ignore[override]
        told = labels.terms(view, moves, move)
        return CooperTerms(deal=told.deal or None, setting=told.setting or None)

    def deal_text(self, parts: object, move: Move, deal: str) -> str:
        return deal

    def setting_text(self, parts: object, move: Move, setting: str) -> str:
        return setting

    def upgrade_terms(self, parts: object, move: Move, deal: str, setting: str) -> CooperTerms:
        return CooperTerms(deal=deal or None, setting=setting or None)
