"""Roll for the Galaxy behind the engine contract."""

from collections.abc import Sequence

from engines.core import Game, Move, Result, Switches
from engines.core.foresight import SearchStyle
from engines.galaxy import deal, evaluation, invariants, rounds, rules_1, scoring, strategy
from engines.galaxy.components import GalaxyParts
from engines.galaxy.dice import ASSIGN
from engines.galaxy.state import Options, State
from engines.galaxy.view import View, view
from engines.galaxy.words.notation import VERBS
from engines.galaxy.words.voice import GalaxyWords


class Galaxy(Game[State, View]):
    id = "galaxy"
    title = "Roll for the Galaxy"
    blurb = (
        "Everyone rolls in secret and selects a phase; the selected phases then happen for all. "
        "Score by building developments and worlds, and by shipping goods. "
        "The game ends at 12 tiles or an empty pool of chips."
    )
    summary = (
        "Each round you roll your cup in secret. A die works in the phase that its face shows.",
        "You select one phase, using any one die. Only phases that someone selected happen, but they happen "
        "for everyone. Dice in the other phases just return to your cup.",
        "A wild die (✳) works anywhere. To Dictate is to put one die back so as to move another. "
        "With two players, a neutral die adds a phase.",
        "Explore gives $2, or a new tile for one of your two stacks. Develop and Settle pile dice on your "
        "top development or world, which is built once it has as many as it costs.",
        "Produce turns dice into goods on coloured worlds. Ship trades a good for $3-6, or consumes it for "
        "1-3 chips: one more each if the good and the shipper match the world.",
        "Used dice go to your Citizenry, and cost $1 each to recruit back into your cup. "
        "You may also recall goods and piled dice, free.",
        "Tiles score their cost, and chips 1 each. The highest score wins.",
    )
    credit = "Designed by Wei-Hwa Huang and Tom Lehmann, and published by Rio Grande Games."
    provenance = (
        "All dice, tiles, factions and home worlds have their published figures; none is a house design."
    )
    published = True
    players = range(2, 6)
    rules_version = 2
    save_upgrades = (rules_1.upgrade_save,)
    verbs = VERBS
    words = GalaxyWords()
    state_type, parts_type = State, GalaxyParts
    search = SearchStyle(steps=30, width=4, margin=1.5, trust=1, heed=0.3, noise=1)
    assigning = SearchStyle(steps=230, width=4, margin=1.0, trust=2, heed=0.3, noise=2)
    slip = 1.9
    played_by_dm = True
    options = Options

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(rounds.waiting)
    moves = staticmethod(rounds.moves)
    apply = staticmethod(rounds.apply)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    check = staticmethod(invariants.check)
    rate = staticmethod(strategy.rate)
    features = staticmethod(evaluation.features)

    def automatic(self, view: View, moves: Sequence[Move], habits: Switches) -> Move | None:
        """The steps do all else that has no choice in it.

        A lone Lock is left to the player: making it at once would tell of their secret plan, and they may
        yet undo their selection.
        """
        return moves[0] if len(moves) == 1 and moves[0].verb == "recall" else None

    def standing(self, state: State) -> Result:
        return scoring.standing(state.as_seen_by(None))

    def use_rules(self, state: State, version: int) -> None:
        state.under_rules_1 = version == 1

    def search_style(self, state: State, seat: int) -> SearchStyle:
        return self.assigning if state.players[seat].step == ASSIGN else self.search

    def round_of(self, state: State, seat: int) -> int:
        return state.round + (state.players[seat].step == ASSIGN)
