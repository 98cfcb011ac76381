"""MetaZoo behind the engine contract."""

from engines.core import Box, Game, IllegalMove, Kit, Move, Outcome, Result
from engines.core.foresight import SearchStyle
from engines.metazoo import deal, evaluation, invariants, refusals, rounds, sets, strategy
from engines.metazoo.components import MetaZooParts
from engines.metazoo.habits import Habits, automatic
from engines.metazoo.state import Options, State
from engines.metazoo.view import View, view
from engines.metazoo.words.cards import deck_text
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
        "Your Caster waits beside the lanes, can be played like a creature, and comes back if Dispelled.",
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
    state_type, parts_type = State, MetaZooParts
    search = SearchStyle(steps=84, width=4, margin=1.0, trust=2, heed=0.3, noise=2)
    plans_ahead = 5
    has_hands = True
    brings = "deck"
    options = Options
    first_game = Options.model_validate({"target_mp": 15})
    habits = Habits

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(rounds.waiting)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    ahead = staticmethod(rounds.ahead)
    interrupts = staticmethod(rounds.interrupts)
    check = staticmethod(invariants.check)
    rate = staticmethod(strategy.rate)
    features = staticmethod(evaluation.features)
    automatic = staticmethod(automatic)
    with_sets = staticmethod(sets.added)

    def moves(self, state: State, seat: int) -> list[Move]:
        return rounds.moves(state.table, seat, state.secrets[seat]) if seat in (0, 1) else []

    def apply(self, state: State, seat: int, move: Move) -> Outcome:
        self.check_turn(state, seat)
        if move not in rounds.moves(state.table, seat, state.secrets[seat], move.verb):
            seen = view(state, seat)
            raise IllegalMove(refusals.why(seen.table, seat, seen.secrets, move))
        return rounds.apply(state, seat, move)

    def standing(self, state: State) -> Result:
        return Result.by_score({"Missions": side.mp} for side in (state.shown or state.table).sides)

    def round_of(self, state: State, seat: int) -> int:
        return state.table.round

    def kits(self, box: Box) -> list[Kit]:
        return [Kit(deck.name, deck.plan, deck.id) for deck in MetaZooParts.of(box).decks.values()]

    def kit(self, box: Box, text: str) -> Kit:
        parts = MetaZooParts.of(box)
        deck = deal.brought_deck(parts, text)
        return Kit(deck.name, deck_text(parts, deck), text)
