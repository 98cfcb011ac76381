"""One stretch of resolution: its events, and the asking of players.

A frame or step gathers all its choices before it changes anything. When an answer is missing it is abandoned,
and run again from its beginning once the answer has come, so nothing half-done is ever stored.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engines.core import Event, Move
from engines.core.moves import cached_move
from engines.metazoo.components import limits
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import Ask, Frame, Ids, MetaZooState, MetaZooTable, Unit

SKIP, ACCEPT = Move("skip"), Move("accept")


class Unanswered(Exception):
    """Raised when a player must answer before resolution can go on."""

    def __init__(self, ask: Ask, offered: Ids = ()) -> None:
        self.ask, self.offered = ask, offered


def card_moves(verb: str, cards: Ids, picked: Sequence[Move]) -> list[Move]:
    """A move for each distinct card that has not been picked yet."""
    left = Counter(cards) - Counter(move.subject for move in picked if move.args)
    return [Move(verb, (card,)) for card in sorted(left)]


class Run:
    """One stretch of resolution. It collects the events, and gives out the players' answers."""

    def __init__(self, state: MetaZooState) -> None:
        self.state, self.table, self.cards = state, state.table, state.table.parts.cards
        self.events: list[Event] = []
        self.facts = TableFacts(self.table)
        self._answered = 0

    def changed(self) -> None:
        """Forget what was worked out about the table. Call it after each change."""
        self.table.work += self.facts.work + 1 + len(self.table.units) // 4
        self.facts.forget()

    def settle(self) -> None:
        """Use up the answers, once a frame or step has all its choices."""
        self.table.answers, self._answered = (), 0
        for secrets in self.state.secrets:
            secrets.offered, secrets.picked = (), ()

    @property
    def exhausted(self) -> bool:
        return self.table.work > limits.WORK

    def tell(self, kind: str, seat: int | None, **data: Any) -> None:
        """Record a public event."""
        self.events.append(Event(kind, seat, data))

    def tell_of(self, kind: str, frame: Frame, units: Sequence[Unit], **data: Any) -> None:
        """Record a public event about units."""
        self.table.fresh += tuple(unit.uid for unit in units if unit.uid not in self.table.fresh)
        self.tell(kind, frame.seat, units=[[unit.card, unit.owner] for unit in units], by=frame.card, **data)

    def push(self, *frames: Frame) -> None:
        self.table.frames = (*frames, *self.table.frames)

    def ask(self, seat: int, kind: str, moves: Sequence[Move], left: int = 1, about: int = 0) -> Move:
        """The player's answer. Raises `Unanswered` if they have a choice and have not made it yet."""
        if len(moves) == 1:
            return moves[0]
        if self._answered == len(self.table.answers):
            raise Unanswered(Ask(seat, kind, tuple(moves), left, about))
        self._answered += 1
        return self.table.answers[self._answered - 1]

    def ask_number(self, seat: int, kind: str, verb: str, numbers: Sequence[int], about: int = 0) -> int:
        if len(numbers) == 1:
            return numbers[0]
        return int(
            self.ask(seat, kind, [cached_move(verb, number) for number in numbers], about=about).args[0]
        )

    def ask_lane(self, seat: int, kind: str, lanes: Sequence[int], about: int = 0) -> int:
        return self.ask_number(seat, kind, "lane", [lane + 1 for lane in lanes], about) - 1

    def ask_units(
        self, seat: int, kind: str, units: Sequence[Unit], n: int, upto: bool = False
    ) -> list[Unit]:
        """The units that a player chooses. A compulsory choice with one distinct outcome is made at once."""
        left = {unit.uid: unit for unit in units}
        chosen: list[Unit] = []
        while left and len(chosen) < n:
            if not upto and (
                len(left) <= n - len(chosen)
                or len({likeness(self.table, unit) for unit in left.values()}) == 1
            ):
                return chosen + list(left.values())[: n - len(chosen)]
            moves = [cached_move("target", uid) for uid in left]
            if upto:
                moves.append(SKIP)
            move = self.ask(seat, kind, moves, n - len(chosen))
            if move == SKIP:
                break
            chosen.append(left.pop(int(move.args[0])))
        return chosen

    def ask_hidden(self, seat: int, kind: str, cards: Ids, n: int, upto: bool = False) -> list[str]:
        """The hidden cards that a player chooses.

        They are asked even with one choice, or who is awaited would tell what the cards are.
        """
        picked = self.state.secrets[seat].picked
        more = len(picked) < len(cards) or not picked or kind == "search"
        if len(picked) < n and SKIP not in picked and more:
            raise Unanswered(Ask(seat, kind, (SKIP,) if upto else (), n - len(picked)), cards)
        return [move.subject for move in picked if move != SKIP]


def likeness(table: MetaZooTable, unit: Unit) -> object:
    """A value that is the same for units that nothing tells apart."""
    return unit[1:], tuple(key.partition(" ")[2] for key in table.used if key.startswith(f"{unit.uid} "))
