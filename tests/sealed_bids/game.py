from engines.core import (
    Box,
    Chance,
    Event,
    Game,
    GameInfo,
    IllegalMove,
    Move,
    Outcome,
    Result,
    SaveFormat,
    Strategy,
)
from engines.core.chance import with_new_chance
from engines.core.game import require
from engines.core.i18n import N_, _
from tests.sealed_bids.state import Options, State, View
from tests.sealed_bids.words import BidWords


class BidStrategy(Strategy[State]):
    def rate(self, state, seat, moves):
        return [move.args[0] for move in moves]


class SealedBids(Game[State, View]):
    id = "bids"
    players = range(2, 4)
    rules_version = 1
    options = Options
    box = Box("{}")

    info = GameInfo(
        title=N_("Sealed Bids"),
        blurb=N_("The highest secret bid wins the round."),
        summary=(N_("Bid less than your secret limit."),),
        credit=N_("Made for Longtable's tests."),
        provenance=N_("All of it is a house design."),
    )
    saves = SaveFormat(State)
    words = BidWords()
    strategy = BidStrategy()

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
            raise IllegalMove(_("You cannot bid that."))
        state.bids[seat] = move.args[0]
        if self.waiting(state):
            return Outcome([], True)
        for each, bid in enumerate(state.bids):
            if bid == max(state.bids):
                state.scores[each] += 1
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
        return Result.by_score([{"bids_won": score} for score in state.scores])

    def check(self, state):
        require(max(state.scores) <= state.round, "more than a point a round")


def deal(state):
    state.round += 1
    state.limits = [30 + state.chance.below("limits", 30) for _score in state.scores]
    state.bids = [None] * len(state.scores)
    return [Event("dealt", seat, {"limit": limit}, (seat,)) for seat, limit in enumerate(state.limits)]
