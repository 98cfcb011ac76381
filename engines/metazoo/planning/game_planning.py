"""The game's `Planning`."""

from collections.abc import Sequence

from engines.core import Move, Planning
from engines.metazoo import upgrades
from engines.metazoo.planning import move_facts
from engines.metazoo.planning.terms import MetaZooTerms
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooState
from engines.metazoo.view import MetaZooView
from engines.metazoo.words import labels


class MetaZooPlanning(Planning[MetaZooState, MetaZooView]):
    """Lets a player queue actions for their coming turns."""

    turns = 5
    terms_type = MetaZooTerms
    deal_text = staticmethod(labels.deal_text)
    setting_text = staticmethod(labels.setting_text)
    upgrade_terms = staticmethod(upgrades.upgrade_terms)

    def ahead(self, state: MetaZooState, seat: int) -> MetaZooState | None:
        """Hand the turn over, but only between actions: one that is resolving cannot be left half done."""
        table = state.table
        if not table.ask or table.ask.kind != "turn":
            return None
        table.turn, table.ask = seat, table.ask._replace(seat=seat)
        return state

    def interrupts(self, state: MetaZooState, seat: int) -> bool:
        return state.table.ask is not None and state.table.ask.kind != "turn"

    def terms(self, view: MetaZooView, moves: Sequence[Move], move: Move) -> MetaZooTerms:
        facts = TableFacts(view.table)
        return MetaZooTerms(
            deal=move_facts.deal(facts, view.me, move), setting=move_facts.setting(facts, view.me, move)
        )
