from engines.core import Box, Chance, Event, Game, IllegalMove, Move, Outcome, Result, Verb
from engines.core.chance import with_new_chance
from engines.core.game import require
from tests.sealed_bids.state import Options, State, View
from tests.sealed_bids.words import BidWords


class SealedBids(Game[State, View]):
    id, title = "bids", "Sealed Bids"
    blurb, summary = "The highest secret bid wins the round.", ("Bid less than your secret limit.",)
    credit, provenance = "Made for Longtable's tests.", "All of it is a house design."
    players, rules_version = range(2, 4), 1
    verbs = (Verb("bid", "Make your bid", "amount", "How much"),)
    words, box, state_type, options = BidWords(), Box("{}"), State, Options
    reshuffle = staticmethod(with_new_chance)

    def lay_out(self, parts, seats, seed, options):
        state = State(options.rounds, Chance.seeded(seed), [0] * len(seats))
        deal(state)
        return state

    def waiting(self, state):
        return tuple(seat for seat, bid in enumerate(state.bids) if bid is None)

    def moves(self, state, seat):
        return [Move("bid", (bid,)) for bid in range(state.limits[seat]) if seat in self.waiting(state)]

    def apply(self, state, seat, move):
        if move not in self.moves(state, seat):
            raise IllegalMove("You cannot bid that.")
        state.bids[seat] = move.args[0]
        if self.waiting(state):
            return Outcome([], True)
        for each, bid in enumerate(state.bids):
            state.scores[each] += bid == max(state.bids)
        revealed = Event("revealed", None, {"bids": list(state.bids)})
        return Outcome([revealed, *(deal(state) if state.round < state.rounds else [])], False)

    def view(self, state, seat):
        secrets = (None, None) if seat is None else (state.limits[seat], state.bids[seat])
        return View(state.round, tuple(state.scores), *secrets)

    def redeal(self, state, seat, seed):
        fresh = State(state.rounds, Chance.seeded(seed, "redeal"), list(state.scores), state.round - 1)
        deal(fresh)
        if not self.waiting(state):
            fresh.bids = list(state.bids)
        if seat is not None:
            fresh.limits[seat], fresh.bids[seat] = state.limits[seat], state.bids[seat]
        return fresh

    def standing(self, state):
        return Result.by_score([{"Bids won": score} for score in state.scores])

    def check(self, state):
        require(max(state.scores) <= state.round, "more than a point a round")

    def rate(self, state, seat, moves):
        return [move.args[0] for move in moves]


def deal(state):
    state.round += 1
    state.limits = [30 + state.chance.below("limits", 30) for _ in state.scores]
    state.bids = [None] * len(state.scores)
    return [Event("dealt", seat, {"limit": limit}, (seat,)) for seat, limit in enumerate(state.limits)]
