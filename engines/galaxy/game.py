"""Roll for the Galaxy behind the engine contract."""

from engines.core import AutoPlay, Game, SaveFormat
from engines.galaxy import upgrades
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.rules import deal, flow, invariants, scoring
from engines.galaxy.rules.automatic import automatic
from engines.galaxy.state import GalaxyOptions, GalaxyState
from engines.galaxy.strategy.game_strategy import GalaxyStrategy
from engines.galaxy.view import GalaxyView, view
from engines.galaxy.words.game_words import GalaxyWords
from engines.galaxy.words.info import INFO


class Galaxy(Game[GalaxyState, GalaxyView]):
    id = "galaxy"
    players = range(2, 6)
    rules_version = 2
    parts_type = GalaxyParts
    options = GalaxyOptions

    info = INFO
    saves = SaveFormat(GalaxyState, (upgrades.upgrade_save,), upgrades.use_rules)
    words = GalaxyWords()
    strategy = GalaxyStrategy()
    automatic = AutoPlay(automatic)

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(flow.waiting)
    moves = staticmethod(flow.moves)
    apply = staticmethod(flow.apply)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    standing = staticmethod(scoring.standing)
    check = staticmethod(invariants.check)
