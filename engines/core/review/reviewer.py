"""Reviewing a game, a small piece at a time.

Every decision is first searched quickly, from what its player could know. The few in which another line looks
much better are then examined, by playing both lines on in fresh deals.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from random import Random
from statistics import fmean
from typing import Any

from engines.core.game import AnyGame
from engines.core.moves import IllegalMove, Move
from engines.core.review import luck
from engines.core.review.decisions import Decision, RecordedMove, decisions
from engines.core.review.findings import Finding, Outlook, Review, Suspect, weight
from engines.core.strategy.comparison import LEAST_GAIN, Comparison, compare
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.search import Budget, Search
from engines.core.words.lines import shared_moves

MOST_SUSPECTS = 12
BEAM, GUESSES = 2, 4


class Reviewer:
    """Takes a game's `Review` further. A game always gets the same one, unless time runs out."""

    def __init__(
        self, game: AnyGame, record: Iterable[RecordedMove], review: Review, effort: float = 1
    ) -> None:
        self.game, self.judge, self.review, self.effort = game, PositionJudge(game), review, effort
        self.decisions = decisions(game, record)
        self.moves = {each.number: each for decision in self.decisions for each in decision.moves}
        review.decisions = len(self.decisions)

    def advance(self, out_of_time: Callable[[], bool] = lambda: False) -> None:
        """Do the next piece: one decision or one suspect. Out of time, it does only what the chart needs."""
        review = self.review
        if review.scanned < review.decisions:
            self._scan(self.decisions[review.scanned], out_of_time)
            review.scanned += 1
        elif review.suspects and not out_of_time():
            suspect = review.suspects.pop(0)
            review.findings.append(self.finding(suspect, Budget(self.effort, out_of_time)))
        else:
            review.is_cut_short |= bool(review.suspects)
            review.suspects, review.is_done = [], True

    def finding(self, suspect: Suspect, budget: Budget) -> Finding:
        """Where rounds are so short that `hard` looks through several, a mistake must last as long."""
        rng, strategy = Random(suspect.number), self.game.strategy
        comparison = self.examine(suspect, rng, budget)
        if comparison.is_clear and strategy.search.rounds > 1:
            later = self.examine(suspect, rng, budget, rounds=strategy.search.rounds)
            comparison = comparison._replace(is_clear=later.gain > LEAST_GAIN * strategy.slip)
        return Finding(suspect, comparison)

    def examine(self, suspect: Suspect, rng: Random, budget: Budget, **settings: Any) -> Comparison:
        guess = self.game.redeal(self.moves[suspect.number].before, suspect.seat, rng.getrandbits(64))
        return compare(self.judge, guess, suspect.seat, suspect.lines, rng, budget, **settings)

    def _scan(self, decision: Decision, out_of_time: Callable[[], bool]) -> None:
        review, first, last = self.review, decision.moves[0], decision.moves[-1]
        rng = Random(last.number)
        if not review.outlooks:
            review.outlooks.append(self._outlook(first.number - 1, first.before))
        review.outlooks.append(self._outlook(last.number, decision.after))
        if out_of_time():
            review.is_cut_short = True
            return
        if stroke := luck.stroke(self.judge, decision, rng):
            review.strokes.append(stroke)
        with suppress(IllegalMove):  # another seat's move came in between, and changed what could be done
            if suspect := self._suspect(decision, rng, out_of_time):
                review.suspects = sorted([*review.suspects, suspect], key=lambda each: -each.weight)[
                    :MOST_SUSPECTS
                ]

    def _outlook(self, number: int, state: object) -> Outlook:
        """Where players bring their own decks, the chart may be seen by those who may not see them."""
        game = self.game
        guesses = [game.redeal(state, None, seed) for seed in range(GUESSES)] if game.decks else [state]
        by_seat = zip(*map(self.judge.chances, guesses), strict=True)
        stage = game.words.stage_of(game.view(state, None))
        return Outlook(number, stage, tuple(round(fmean(each), 3) for each in by_seat))

    def _suspect(self, decision: Decision, rng: Random, out_of_time: Callable[[], bool]) -> Suspect | None:
        game, judge, seat, first = self.game, self.judge, decision.seat, decision.moves[0]
        played = tuple(each.move for each in decision.moves)
        guess = game.redeal(first.before, seat, rng.getrandbits(64))
        style = game.strategy.search_style(guess, seat)._replace(beam=BEAM)
        search = Search(judge, guess, seat, rng, Budget(1, out_of_time), style)
        better = (search.ranked() if game.strategy.turns_on_replies else search.lines())[0].moves
        shared = shared_moves(played, better)
        if shared == min(len(played), len(better)):
            return None

        # The search chose on one guess, and so partly by its luck. The gain is judged on others.
        gains, swings = [], []
        for _guess in range(GUESSES):
            ends = self._ends(search, (better, played))
            verdicts = judge.verdicts(ends, seat)
            gains.append(verdicts[0].value - verdicts[1].value)
            swings.append(judge.chances(ends[0])[seat] - judge.chances(ends[1])[seat])
        if fmean(gains) <= 0:
            return None
        # The two part where a whole move begins, so that each can be told and shown.
        while shared and game.strategy.unsettled_by(decision.moves[shared].before, seat) is not None:
            shared -= 1
        by_person = any(each.by_person for each in decision.moves)
        return Suspect(
            number=decision.moves[shared].number,
            seat=seat,
            by_person=by_person,
            played=tuple(map(str, played[shared:])),
            better=tuple(map(str, better[shared:])),
            weight=round(weight(max(0.0, fmean(swings)), fmean(gains), by_person), 4),
        )

    def _ends(self, search: Search, lines: Sequence[Sequence[Move]]) -> list[object]:
        """Where the lines lead, in one fresh deal."""
        game, seat = self.game, search.seat
        if game.strategy.turns_on_replies:
            return search.play_on(lines)
        deal = game.redeal(search.guess, seat, search.rng.getrandbits(64))
        ends = [game.copy(deal) for _line in lines]
        for state, line in zip(ends, lines, strict=True):
            for move in line:
                game.apply(state, seat, move)
        return ends
