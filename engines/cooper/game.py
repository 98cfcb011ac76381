"""Cooper Island behind the engine contract."""

from engines.cooper import upgrades
from engines.cooper.components.parts import CooperParts
from engines.cooper.planning.game_planning import CooperPlanning
from engines.cooper.rules import deal, flow, invariants, scoring
from engines.cooper.rules.automatic import CooperAutoChoices, automatic
from engines.cooper.state import CooperState
from engines.cooper.strategy.game_strategy import CooperStrategy
from engines.cooper.view import CooperView, view
from engines.cooper.words.game_words import CooperWords
from engines.cooper.words.info import INFO
from engines.core import AutoPlay, Game, SaveFormat


class Cooper(Game[CooperState, CooperView]):
    """Wires the game's rules, words, strategy and planning together."""

    id = "cooper"
    players = range(2, 5)
    rules_version = 2
    parts_type = CooperParts

    info = INFO
    saves = SaveFormat(CooperState, (upgrades.add_shares,), upgrades.use_rules)
    words = CooperWords()
    strategy = CooperStrategy()
    automatic = AutoPlay(automatic, CooperAutoChoices)
    planning = CooperPlanning()

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(flow.waiting)
    moves = staticmethod(flow.moves)
    apply = staticmethod(flow.apply)
    apply_legal = staticmethod(flow.make)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    standing = staticmethod(scoring.standing)
    check = staticmethod(invariants.check)
