"""The game's `Planning`."""

from engines.core import Planning
from engines.gizmos import upgrades
from engines.gizmos.planning.terms import GizmosTerms, terms_of
from engines.gizmos.rules import flow
from engines.gizmos.state import GizmosState
from engines.gizmos.view import GizmosView
from engines.gizmos.words import labels


class GizmosPlanning(Planning[GizmosState, GizmosView]):
    """Lets a player queue the moves of their next turn."""

    terms_type = GizmosTerms
    ahead = staticmethod(flow.ahead)
    terms = staticmethod(terms_of)
    deal_text = staticmethod(labels.deal_text)
    upgrade_terms = staticmethod(upgrades.upgrade_terms)
