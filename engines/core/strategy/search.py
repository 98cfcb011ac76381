"""The search that all games share: the best lines are played on in the same deals, by sequential halving."""

from collections.abc import Callable, Sequence
from math import ceil, log2
from random import Random
from typing import Any, NamedTuple

from engines.core.moves import IllegalMove, Move
from engines.core.strategy.contract import SearchStyle
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.lines import Line, longer_lines, whole_lines


class Budget(NamedTuple):
    """How much work a search may do. With no effort, it takes whichever candidate is judged best."""

    effort: float = 1.0  # times the game's own measure of work, so that a search can be repeated exactly
    out_of_time: Callable[[], bool] = lambda: False


class Search:
    """One seat's search from one position. It is given a redeal, and deals afresh for every play-out."""

    def __init__(
        self,
        judge: PositionJudge,
        guess: Any,
        seat: int,
        rng: Random,
        budget: Budget,
        style: SearchStyle | None = None,
    ) -> None:
        self.judge, self.game, self.guess, self.seat = judge, judge.game, guess, seat
        self.rng, self.budget = rng, budget
        self.style = style or judge.strategy.search_style(guess, seat)

    def ranked(self) -> list[Line]:
        """The lines that were considered, the best first."""
        style, lines = self.style, self.lines()
        close = [line for line in lines[: style.finalists] if line.merit >= lines[0].merit - style.margin]
        return self.halving(close) + lines[len(close) :]

    def lines(self) -> list[Line]:
        """The lines as the evaluation alone ranks them."""
        beam = round(self.style.beam * self.budget.effort**0.5)
        if not beam:
            return longer_lines(self.judge, self.seat, Line((), self.guess), self.style.heed)
        return whole_lines(self.judge, self.seat, self.guess, self.style.heed, beam, self.budget.out_of_time)

    def halving(self, lines: Sequence[Line]) -> list[Line]:
        """Rank lines by playing them on. Each heat has as many steps, and drops the worse half."""
        heats, steps = ceil(log2(len(lines))), self.style.steps * self.budget.effort
        totals = {line.moves: self.style.trust * line.merit for line in lines}
        running, dropped, began = list(lines), list[Line](), self.judge.steps
        for heat in range(1, heats + 1):
            while self.judge.steps - began < steps * heat / heats and not self.budget.out_of_time():
                ends = self.play_on([line.moves for line in running])
                for line, verdict in zip(running, self.judge.verdicts(ends, self.seat), strict=True):
                    totals[line.moves] += verdict.value - line.doubt
            running.sort(key=lambda line: -totals[line.moves])
            kept = ceil(len(running) / 2)
            running, dropped = running[:kept], running[kept:] + dropped
        return running + dropped

    def play_on(self, lines: Sequence[Sequence[Move]]) -> list[Any]:
        """Where each line leads in one fresh deal, which is the same for all."""
        game, seat = self.game, self.seat
        deal = game.redeal(self.guess, seat, self.rng.getrandbits(64))
        self.judge.steps += 1
        # What the others decide at the same time is the same for every line, so it is played once.
        while self.style.sittings and (others := [each for each in game.waiting(deal) if each != seat]):
            self.judge.play_best_rated(deal, others[0])
        return [self._to_horizon(self._after(deal, moves)) for moves in lines]

    def _after(self, deal: Any, moves: Sequence[Move]) -> Any:
        state = self.game.copy(deal)
        for move in moves:
            self.judge.steps += 1
            try:
                self.game.apply(state, self.seat, move)
            except IllegalMove:  # in this deal something came up that did not in the guess
                break
        return state

    def _to_horizon(self, state: Any) -> Any:
        """Play on. The seat takes what is judged best, and the others what is rated best."""
        game, seat, style, strategy = self.game, self.seat, self.style, self.game.strategy
        last_round = strategy.round_of(self.guess, seat) + style.rounds
        sittings, has_waited = style.sittings, False
        while waiting := game.waiting(state):
            if seat not in waiting:
                if not sittings:
                    break
                has_waited = True
                self.judge.play_best_rated(state, waiting[0])
                continue
            if has_waited and strategy.unsettled_by(state, seat) is None:
                sittings, has_waited = sittings - 1, False
                if not sittings:
                    break
            if strategy.round_of(state, seat) >= last_round or self.budget.out_of_time():
                break
            state = longer_lines(self.judge, seat, Line((), state), style.heed)[0].state
        return state
