"""The game's `Planning`."""

from engines.circadians.rules import flow
from engines.circadians.state import CircadiansState
from engines.circadians.view import CircadiansView
from engines.circadians.words import labels
from engines.core import Move, Planning, Terms


class CircadiansTerms(Terms):  # TO GO: facts, not sentences
    deal: str | None = None
    setting: str | None = None


class CircadiansPlanning(Planning[CircadiansState, CircadiansView]):
    terms_type = CircadiansTerms
    ahead = staticmethod(flow.ahead)
    interrupts = staticmethod(flow.interrupts)

    def terms(self, view: CircadiansView, moves: list[Move], move: Move) -> CircadiansTerms:  # type: ignore[override]
        told = labels.terms(view, moves, move)
        return CircadiansTerms(deal=told.deal or None, setting=told.setting or None)

    def deal_text(self, parts: object, move: Move, deal: str) -> str:
        return deal

    def setting_text(self, parts: object, move: Move, setting: str) -> str:
        return setting

    def upgrade_terms(self, parts: object, move: Move, deal: str, setting: str) -> CircadiansTerms:
        return CircadiansTerms(deal=deal or None, setting=setting or None)
