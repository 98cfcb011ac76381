"""MetaZoo behind the engine contract."""

from engines.core import AutoPlay, Game, SaveFormat
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.deck_lists.game_decks import MetaZooDecks
from engines.metazoo.planning.game_planning import MetaZooPlanning
from engines.metazoo.rules import deal, flow, invariants, resolution, scoring
from engines.metazoo.rules.automatic import MetaZooAutoChoices, automatic
from engines.metazoo.state import MetaZooOptions, MetaZooState
from engines.metazoo.strategy.game_strategy import MetaZooStrategy
from engines.metazoo.view import MetaZooView, view
from engines.metazoo.words.game_words import MetaZooWords
from engines.metazoo.words.info import INFO


class MetaZoo(Game[MetaZooState, MetaZooView]):
    """MetaZoo's rules, words, strategy, plans and decks, as the rest of the program uses them."""

    id = "metazoo"
    players = range(2, 3)
    rules_version = 1
    parts_type = MetaZooParts
    options = MetaZooOptions

    info = INFO
    saves = SaveFormat(MetaZooState)
    words = MetaZooWords()
    strategy = MetaZooStrategy()
    automatic = AutoPlay(automatic, MetaZooAutoChoices)
    planning = MetaZooPlanning()
    decks = MetaZooDecks()

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(flow.waiting)
    moves = staticmethod(flow.moves)
    apply = staticmethod(flow.apply)
    apply_legal = staticmethod(resolution.make_move)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    standing = staticmethod(scoring.standing)
    check = staticmethod(invariants.check)
