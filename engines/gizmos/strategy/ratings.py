"""How a computer player rates its moves, in rough points."""

from collections.abc import Iterable, Sequence
from typing import Any

from engines.core import Move
from engines.gizmos.components.cards import GizmosCard, Origin
from engines.gizmos.components.marbles import INDEX
from engines.gizmos.rules.flow import is_last_round
from engines.gizmos.state import GizmosState

MARBLE = 0.55  # what one is worth, until the last turns
ROOM = 0.3  # in the archive, which a Build from there frees
# What one unit of each triggered effect is worth.
EFFECTS = {"draw": 0.45, "pick": 0.65, "vp": 1.0, "file": 0.6, "research": 1.5, "free_build": 1.8}
# How often a turn sets off each trigger; for those that name colours, per colour.
RATES = {"file": 0.15, "pick": 0.2, "build": 0.14, "build_from_archive": 0.14, "build_level": 0.22}
# What a gizmo with no trigger earns a turn.
PASSIVE = {"convert": 0.06, "double": 0.09, "limits": 0.04, "discount": 0.1, "forbid": -0.08}
USE_ORDER = {"vp": 9, "free_build": 6, "pick": 5, "draw": 4, "file": 3, "research": 2}


def rate(state: GizmosState, seat: int, moves: Sequence[Move]) -> list[float]:
    judge = Judge(state)
    return [judge.rate(move) for move in moves]


class Judge:
    """Rates the moves of the player whose turn it is, from figures that it works out once."""

    def __init__(self, state: GizmosState) -> None:
        self.state, self.player, self.machine = state, state.player, state.machine
        self.cards = state.parts.cards
        self.room = self.machine.storage - sum(self.player.ring)
        self.reachable = state.reachable()
        end = state.parts.end
        # Either end may come first. A gizmo of level III takes about 2.5 builds, after 4 to get going.
        builds_left = min(
            min(end.gizmos - len(player.gizmos), 2.5 * (end.level_3 - state.machine_of(player).level_3) + 4)
            for player in state.players
        )
        self.turns_left = 0.0 if is_last_round(state) else 1.5 * builds_left
        self.marble = MARBLE * min(1.0, self.turns_left / 3) + 0.01

    def rate(self, move: Move) -> float:
        argument: Any = move.args[0] if move.args else None
        match move.verb:
            case "pick":
                triggers = self.triggered(self.machine.on_pick(argument), self.room - 1)
                return self.marble * (1.6 + self.need(argument)) + triggers
            case "build":
                return self.build(self.cards[argument], self.reachable[argument])
            case "file":
                return self.file(self.cards[argument])
            case "research":
                return self.research(argument)
            case "use":
                return USE_ORDER[self.cards[argument].effect.op]
            case "pay" | "draw":
                return 1 - len(move.args)
            case "take" | "stop" | "end" | "pass":
                return -5
        return -9

    def worth(self, card: GizmosCard) -> float:
        """The card's points, and what it should earn in the turns left."""
        effect = card.effect
        if effect.op == "end_score":
            tokens = self.player.tokens + 0.2 * self.turns_left
            return tokens if effect.per == "tokens" else min(self.turns_left, 4)
        if card.trigger is None:
            return card.vp + PASSIVE[effect.op] * self.turns_left
        rate = RATES[card.trigger.on] * max(1, len(card.trigger.colours))
        return card.vp + rate * self.once(card) * self.turns_left

    def once(self, gizmo: GizmosCard) -> float:
        """What one use of a gizmo's effect is worth."""
        effect = gizmo.effect
        amount = effect.n if effect.op == "vp" else max(1, gizmo.marbles_given)
        return EFFECTS[effect.op] * amount

    def triggered(self, gizmos: Iterable[GizmosCard], room: int) -> float:
        """What the idle ones among these gizmos would give, with so much room in the ring."""
        total = 0.0
        for gizmo in gizmos:
            if gizmo.id in self.state.used or gizmo.id in self.state.pending:
                continue
            if wanted := gizmo.marbles_given:
                taken = max(0, min(wanted, room))
                room -= taken
                total += self.once(gizmo) * taken / wanted * self.marble / MARBLE
            else:
                total += self.once(gizmo)
        return total

    def build(self, card: GizmosCard, origin: Origin) -> float:
        spent = 0 if self.state.running else self.machine.price(card, origin).least
        triggers = self.triggered(self.machine.on_build(card, origin), self.room + spent)
        freed = ROOM if origin == "archive" else 0.0
        return self.worth(card) + freed + triggers - self.marble * spent

    def shortfall(self, card: GizmosCard, origin: Origin) -> int:
        """How many marbles the ring lacks for the card, leaving converters aside."""
        price, ring = self.machine.price(card, origin), self.player.ring
        return price.least - (sum(ring) if price.colour is None else ring[price.colour])

    def need(self, colour: object) -> float:
        """How much nearer a marble of this colour brings a good card, from 0 to about 1."""
        # A card counts for less the more marbles it lacks, and for more in the archive, where it is safe.
        wants = [
            self.worth(self.cards[card]) / (1 + short) ** 1.5 * (1.3 if origin == "archive" else 1)
            for card, origin in self.reachable.items()
            if self.cards[card].colour == colour
            and 0 < (short := self.shortfall(self.cards[card], origin)) <= self.room
        ]
        return max(wants, default=0) / 2 + 0.05 * self.player.ring[INDEX[colour]]

    def file(self, card: GizmosCard) -> float:
        short = max(0, self.shortfall(card, "archive"))
        if card.cost > self.machine.storage or short > self.turns_left:
            promise = -1.5
        else:
            promise = 0.3 * (self.worth(card) - self.marble * card.cost) - 0.25 * short - 0.2
        return promise + self.triggered(self.machine.on_file(), self.room)

    def research(self, level: int) -> float:
        """The best Build to be expected from a hand of this deck."""
        purse, state = self.state.purse, self.state
        finds = sorted(
            (
                self.build(self.cards[card], "research")
                for card in state.decks[level]
                if purse.can_pay(self.machine.price(self.cards[card], "research"))
            ),
            reverse=True,
        )
        expected, missed, left = 0.0, 1.0, len(state.decks[level])
        for find in finds:
            odds = min(1.0, self.machine.research / left)
            expected += missed * odds * find
            missed, left = missed * (1 - odds), left - 1
        return expected - 0.2
