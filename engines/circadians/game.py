"""Circadians: First Light behind the engine contract."""

from engines.circadians.components.parts import CircadiansParts
from engines.circadians.planning.game_planning import CircadiansPlanning
from engines.circadians.rules import deal, flow, invariants, scoring
from engines.circadians.rules.automatic import CircadiansAutoChoices, automatic
from engines.circadians.state import CircadiansOptions, CircadiansState
from engines.circadians.strategy.game_strategy import CircadiansStrategy
from engines.circadians.view import CircadiansView, view
from engines.circadians.words.game_words import CircadiansWords
from engines.circadians.words.info import INFO
from engines.core import AutoPlay, Game, SaveFormat
from engines.core.chance import with_new_chance


class Circadians(Game[CircadiansState, CircadiansView]):
    """The game's rules, and its other parts."""

    id = "circadians"
    players = range(1, 5)
    rules_version = 1
    parts_type = CircadiansParts
    options = CircadiansOptions

    info = INFO
    saves = SaveFormat(CircadiansState)
    words = CircadiansWords()
    strategy = CircadiansStrategy()
    automatic = AutoPlay(automatic, CircadiansAutoChoices)
    planning = CircadiansPlanning()

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(flow.waiting)
    moves = staticmethod(flow.moves)
    apply = staticmethod(flow.apply)
    apply_legal = staticmethod(flow.apply_legal)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(with_new_chance)
    standing = staticmethod(scoring.standing)
    check = staticmethod(invariants.check)
