"""Moves queued for a coming turn: imagining that turn, and following the plan when it comes."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

from engines.core.automatic import AutoChoices
from engines.core.game import AnyGame
from engines.core.i18n import _
from engines.core.moves import IllegalMove, Move, Outcome, verbs_of
from engines.core.notation import shortcuts
from engines.core.planning.contract import Planning, Terms
from engines.core.planning.steps import Agreed, PlanStep, PlanStop

GUESSES = 3  # a position counts as foreseen if it looks the same on this many deals


class MadeMove(NamedTuple):
    """A move that was made while following a plan."""

    move: Move
    outcome: Outcome
    automatic: bool = False


class FollowedPlan(NamedTuple):
    """What came of following a plan for one turn."""

    state: Any
    made: list[MadeMove]
    left: list[PlanStep]  # for a later turn
    stopped: PlanStop | None = None  # why the plan ends here


class Planner(NamedTuple):
    """Makes and follows the plans of one seat, in a game that has `planning`."""

    game: AnyGame
    seat: int
    auto_choices: AutoChoices
    regardless: bool = False  # make a move even if the `setting` of its terms has changed

    @property
    def planning(self) -> Planning[Any, Any]:
        assert self.game.planning
        return self.game.planning

    def foresee(self, state: Any, steps: Sequence[PlanStep]) -> Any | None:
        """An imagined position after these steps, unless chance or the rules keep it from being known."""
        game, seat = self.game, self.seat
        guesses = [self._imagine(game.redeal(state, seat, seed), list(steps)) for seed in range(GUESSES)]
        if any(guess is None for guess in guesses):
            return None
        first, *others = (game.view(guess, seat) for guess in guesses)
        return guesses[0] if all(other == first for other in others) else None

    def agree(self, imagined: Any, text: str, whole: bool = False) -> PlanStep:
        """Turn typed moves into a plan step, with the terms that they have in the imagined position.

        Raises `IllegalMove`. What follows a move that reveals something is left out, or with `whole` refused.
        """
        game, seat = self.game, self.seat
        state, step = game.copy(imagined), []
        played = shortcuts.play(game, state, seat, text)
        for move, outcome in played.steps:
            step.append(Agreed(str(move), self._terms(state, move)))
            game.apply(state, seat, move)
            if not outcome.undoable:
                break
        if whole and (played.stopped or len(step) < len(played.steps)):
            raise IllegalMove(
                _("A plan can go only as far as “{move}”, which reveals something.", move=step[-1].notation)
            )
        return step

    def follow(self, state: Any, steps: Sequence[PlanStep], begun: bool = False) -> FollowedPlan:
        """Play one turn's steps on a copy: all or nothing, up to the first that cannot be undone."""
        game, seat, left = self.game, self.seat, list(steps)
        after, made = game.copy(state), list[MadeMove]()
        while left and seat in game.waiting(after):
            if self._must_wait(after, left[0], begun or bool(made)):
                break
            step = left.pop(0)
            for at, agreed in enumerate(step):
                summaries = (each for each in chain(step[at:], *left) if each.terms.deal is not None)
                if stop := self._why_stop(after, agreed, next(summaries, agreed)):
                    if all(each.outcome.undoable for each in made):
                        taken_back = tuple(str(each.move) for each in made)
                        return FollowedPlan(state, [], [], stop._replace(taken_back=taken_back))
                    return FollowedPlan(after, made, [], stop)
                move = Move.parse(agreed.notation)
                made.append(MadeMove(move, game.apply(after, seat, move)))
            while seat in game.waiting(after) and (automatic := self._automatic(after)):
                made.append(MadeMove(automatic, game.apply(after, seat, automatic), automatic=True))
        return FollowedPlan(after, made, left)

    def _imagine(self, state: Any, steps: list[PlanStep]) -> Any | None:
        """The position at the seat's next decision after these steps, or None if it cannot be reached."""
        game, seat = self.game, self.seat
        for _turn in range(self.planning.turns):
            if seat not in game.waiting(state):
                state = self.planning.ahead(state, seat)
                if state is None:
                    return None
            state, made, steps, stopped = self.follow(state, steps)
            if stopped:
                return None
            if seat in game.waiting(state):
                is_foreseen = not steps and all(each.outcome.undoable for each in made)
                return state if is_foreseen else None
        return None

    def _must_wait(self, state: Any, step: PlanStep, begun: bool) -> bool:
        """Whether the plan must wait for its owner to answer a question that it did not foresee."""
        if not self.planning.interrupts(state, self.seat):
            return False
        verbs = verbs_of(self.game.moves(state, self.seat))
        return not begun or Move.parse(step[0].notation).verb not in verbs

    def _why_stop(self, state: Any, agreed: Agreed, named: Agreed) -> PlanStop | None:
        """Why the move can no longer be made as it was agreed, if it cannot."""
        move = Move.parse(agreed.notation)
        if move not in self.game.moves(state, self.seat):
            return PlanStop("impossible", named, agreed)
        now = Agreed(agreed.notation, self._terms(state, move))
        if now.terms.deal != agreed.terms.deal:
            return PlanStop("deal", named, agreed, now)
        if now.terms.setting != agreed.terms.setting and not self.regardless:
            return PlanStop("setting", named, agreed, now)
        return None

    def _terms(self, state: Any, move: Move) -> Terms:
        return self.planning.terms(self.game.view(state, self.seat), self.game.moves(state, self.seat), move)

    def _automatic(self, state: Any) -> Move | None:
        view, moves = self.game.view(state, self.seat), self.game.moves(state, self.seat)
        return self.game.automatic.move(view, moves, self.auto_choices)
