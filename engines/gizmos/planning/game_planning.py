"""The game's `Planning`."""

from engines.core import Move, Planning, Terms
from engines.gizmos.rules import flow
from engines.gizmos.state import GizmosState
from engines.gizmos.view import GizmosView
from engines.gizmos.words import labels


class GizmosTerms(Terms):  # TO GO: facts, not sentences
    deal: str | None = None
    setting: str | None = None


class GizmosPlanning(Planning[GizmosState, GizmosView]):
    terms_type = GizmosTerms
    ahead = staticmethod(flow.ahead)

    def terms(self, view: GizmosView, moves: list[Move], move: Move) -> GizmosTerms:  # type: ignore[override]
        told = labels.terms(view, moves, move)
        return GizmosTerms(deal=told.deal or None, setting=told.setting or None)

    def deal_text(self, parts: object, move: Move, deal: str) -> str:
        return deal

    def setting_text(self, parts: object, move: Move, setting: str) -> str:
        return setting

    def upgrade_terms(self, parts: object, move: Move, deal: str, setting: str) -> GizmosTerms:
        return GizmosTerms(deal=deal or None, setting=setting or None)
