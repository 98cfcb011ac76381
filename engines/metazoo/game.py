"""MetaZoo behind the engine contract."""

from collections.abc import Sequence

from engines.core import Box, Game, IllegalMove, Kit, Move, Outcome, Result, Switches, Topic
from engines.core.foresight import Features, SearchStyle
from engines.core.rulebook import read_lessons, read_rules
from engines.metazoo import deal, evaluation, invariants, refusals, rounds, sets, strategy
from engines.metazoo.components import MetaZooParts, unpack
from engines.metazoo.habits import Habits, automatic
from engines.metazoo.state import Options, State
from engines.metazoo.view import View, view
from engines.metazoo.words.cards import card_topics, deck_text
from engines.metazoo.words.notation import VERBS
from engines.metazoo.words.voice import MetaZooWords


class MetaZoo(Game[State, View]):
    id = "metazoo"
    title = "MetaZoo"
    blurb = (
        "A card duel over four lanes: play creatures, then declare Missions where you are stronger. "
        "The first to 30 points wins, in about 100 turns; a short game is to 15."
    )
    summary = (
        "The first to 30 Mission Points (MP) wins, or to 15 in a short game, such as /learn's. "
        "Each round you draw a card and gain an aura. Aura pays for cards, and untaps when the round ends.",
        "Take one action a turn; you may not pass. Play a card into a lane, use an ability, enhance a lane "
        "with aura, trade for your allied type of aura, or declare a Mission.",
        "A Mission totals the Influence in one lane. The higher side scores 1 Mission Point, or 2 against "
        "no creature, whoever declared. The lane then closes.",
        "Tapped units count nothing, nor does equipment without a creature beside it. For each Destruction "
        "that the winner has, the loser loses a unit.",
        "The round ends when all four lanes are closed. Units stay, and damage heals.",
        "Your Caster waits on its field, can be played like a creature, and comes back if it is Dispelled.",
        "Choose a deck in the lobby, or save your own with /deck import. "
        "For symbols, look up “MetaZoo icons”.",
    )
    credit = "MetaZoo belongs to its publisher; this follows the 2025 edition."
    provenance = (
        "The main rules are the published game's, and some keywords' meanings ours. Every card and deck is a "
        "house design, tested only by computers; a server can add the cards that it owns."
    )
    players = range(2, 3)
    rules_version = 1
    verbs = VERBS
    words = MetaZooWords()
    lessons = read_lessons("engines.metazoo")
    box = Box.shipped("engines.metazoo")
    state_type = State
    search = SearchStyle(steps=84, width=4, margin=1.0, trust=2, heed=0.3, noise=2)
    plans_ahead = 5
    has_hands = True
    brings = "deck"
    options = Options
    first_game = Options.model_validate({"target_mp": 15})
    habits = Habits

    def parts(self, box: Box | None = None) -> MetaZooParts:
        return unpack(box or self.box)

    def kits(self, box: Box) -> list[Kit]:
        return [Kit(deck.name, deck.plan, deck.id) for deck in self.parts(box).decks.values()]

    def kit(self, box: Box, text: str) -> Kit:
        deck = deal.brought_deck(self.parts(box), text)
        return Kit(deck.name, deck_text(self.parts(box), deck), text)

    def with_sets(self, box: Box, texts: Sequence[str]) -> Box:
        return sets.added(box, texts)

    def setup(
        self,
        players: int,
        seed: int,
        options: Switches | None = None,
        brought: Sequence[object] | None = None,
        box: Box | None = None,
    ) -> State:
        brought = brought or (None, None)
        if players != 2 or len(brought) != 2:
            raise ValueError("MetaZoo takes 2 players, each with a deck or none.")
        return deal.setup(self.parts(box), seed, Options.model_validate(options or {}), brought)

    def waiting(self, state: State) -> tuple[int, ...]:
        return rounds.waiting(state)

    def moves(self, state: State, seat: int) -> list[Move]:
        return rounds.moves(state.table, seat, state.secrets[seat]) if seat in (0, 1) else []

    def apply(self, state: State, seat: int, move: Move) -> Outcome:
        if seat not in (0, 1):
            raise IllegalMove("There is no such seat.")
        if move not in rounds.moves(state.table, seat, state.secrets[seat], move.verb):
            seen = view(state, seat)
            raise IllegalMove(refusals.why(seen.table, seat, seen.secrets, move))
        return rounds.apply(state, seat, move)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def redeal(self, state: State, seat: int | None, seed: int) -> State:
        return deal.imagine(view(state, seat), seed)

    def reshuffle(self, state: State, seed: int) -> State:
        return deal.reshuffle(state, seed)

    def ahead(self, state: State, seat: int) -> State | None:
        return rounds.ahead(state, seat)

    def standing(self, state: State) -> Result:
        return Result.by_score({"Missions": side.mp} for side in (state.shown or state.table).sides)

    def check(self, state: State) -> None:
        invariants.check(state)

    def rate(self, state: State, seat: int, moves: Sequence[Move]) -> list[float]:
        return strategy.rate(state, seat, moves)

    def round_of(self, state: State, seat: int) -> int:
        return state.table.round

    def features(self, state: State) -> Features:
        return evaluation.features(state)

    def topics(self, box: Box | None = None) -> list[Topic]:
        return [*read_rules("engines.metazoo"), *card_topics(self.parts(box))]

    def automatic(self, view: View, moves: Sequence[Move], habits: Switches) -> Move | None:
        return automatic(view, moves, Habits.model_validate(habits))
