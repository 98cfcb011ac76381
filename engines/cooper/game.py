"""Cooper Island behind the engine contract."""

from engines.cooper import deal, evaluation, invariants, refusals, rounds, rules_1, scoring, strategy
from engines.cooper.components import CooperParts
from engines.cooper.habits import Habits, automatic
from engines.cooper.state import State
from engines.cooper.view import View, view
from engines.cooper.words.notation import VERBS
from engines.cooper.words.voice import CooperWords
from engines.core import Game, IllegalMove, Move, Outcome, Result
from engines.core.foresight import SearchStyle


class Cooper(Game[State, View]):
    id = "cooper"
    title = "Cooper Island"
    blurb = (
        "Stack landscape tiles on your own peninsula: the higher a cube lies, the more it is worth. "
        "Spend the cubes through your workers, and score by sailing two ships round the island."
    )
    summary = (
        "Each of five rounds opens with income, taken by all at once: lay an islet and a double tile, then "
        "collect from your boats.",
        "Every hex that you cover gets a cube worth its level: wood on forest, food on meadow, stone or gold "
        "on mountain, cloth on settlement. Stack like on like, or a settlement on anything.",
        "A cube in the way must be spent, or stored, where it is worth 1. Cartographer steps pay for single "
        "tiles, and for a shim under the lower half of a double tile.",
        "Then you place workers in turn: to get and lay tiles, or to pay for boats, buildings, statues and "
        "cargo. Going on top of another's worker costs one item.",
        "Those earn helm points. Each moves one of your ships a stop and scores 1, and the ships collect "
        "from the islets and logbooks on their way.",
        "Your second boat, building, statue or delivery is a milestone: take a new worker, or send one to a "
        "royal order for points at the end.",
        "Clean-up: feed each worker or take an anchor, which cancels a helm point. Statues then score.",
        "At the end, every 5 of leftover cubes, steps and tiles score 1. The star already counts them.",
        "Whenever you are asked something, Anytime… lets you store, trade, or lay a single tile first.",
        "For the pictures' symbols, look up “icons”.",
    )
    credit = "Designed by Andreas “ode.” Odendahl, and published by Frosted Games and Capstone Games."
    provenance = (
        "The flow of play and the component counts are the published game's. The map, prices, points, "
        "islets, cards, boats, crates, orders and logbooks are house designs, tested only by computers."
    )
    players = range(2, 5)
    rules_version = 2
    save_upgrades = (rules_1.add_shares,)
    verbs = VERBS
    words = CooperWords()
    state_type, parts_type = State, CooperParts
    search = SearchStyle(steps=24, sittings=1, width=3, margin=0.42, trust=3, noise=1.5)
    plans_ahead = 1
    habits = Habits

    lay_out = staticmethod(deal.setup)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    ahead = staticmethod(rounds.ahead)
    check = staticmethod(invariants.check)
    rate = staticmethod(strategy.rate)
    features = staticmethod(evaluation.features)
    automatic = staticmethod(automatic)
    use_rules = staticmethod(rules_1.use_rules)

    def waiting(self, state: State) -> tuple[int, ...]:
        return rounds.waiting(state.table)

    def moves(self, state: State, seat: int) -> list[Move]:
        seated = 0 <= seat < len(state.drafts)
        return rounds.moves(state.table, seat, state.drafts[seat], state.drawn) if seated else []

    def apply(self, state: State, seat: int, move: Move) -> Outcome:
        self.check_turn(state, seat)
        if not rounds.is_legal(state, seat, move):
            raise IllegalMove(refusals.why(state.table, seat, state.drafts[seat], state.drawn, move))
        return rounds.apply(state, seat, move)

    def standing(self, state: State) -> Result:
        return scoring.standing(state.table)
