"""The game's `Planning`."""

from engines.core import Move, Planning, Terms
from engines.metazoo.rules import flow
from engines.metazoo.state import MetaZooState
from engines.metazoo.view import MetaZooView
from engines.metazoo.words import labels


class MetaZooTerms(Terms):  # TO GO: facts, not sentences
    deal: str | None = None
    setting: str | None = None


class MetaZooPlanning(Planning[MetaZooState, MetaZooView]):
    turns = 5
    terms_type = MetaZooTerms
    ahead = staticmethod(flow.ahead)
    interrupts = staticmethod(flow.interrupts)

    def terms(self, view: MetaZooView, moves: list[Move], move: Move) -> MetaZooTerms:  # type: ignore[override]
        told = labels.terms(view, moves, move)
        return MetaZooTerms(deal=told.deal or None, setting=told.setting or None)

    def deal_text(self, parts: object, move: Move, deal: str) -> str:
        return deal

    def setting_text(self, parts: object, move: Move, setting: str) -> str:
        return setting

    def upgrade_terms(self, parts: object, move: Move, deal: str, setting: str) -> MetaZooTerms:
        return MetaZooTerms(deal=deal or None, setting=setting or None)
