"""Moves queued for a coming turn: imagining that turn, and following the plan when it comes."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

from engines.core import shortcuts
from engines.core.game import AnyGame, Switches
from engines.core.moves import IllegalMove, Move, Outcome, verbs_of
from engines.core.words import Terms

GUESSES = 3  # a position counts as foreseen if it looks the same on this many deals


class Agreed(NamedTuple):
    notation: str
    terms: Terms


Step = Sequence[Agreed]  # the moves of one tap


class Made(NamedTuple):
    move: Move
    outcome: Outcome
    automatic: bool = False


class Followed(NamedTuple):
    state: Any
    made: list[Made]
    left: list[Step]  # for a later turn
    stopped: str = ""  # why the plan ends here


class Planner(NamedTuple):
    game: AnyGame
    seat: int
    habits: Switches
    regardless: bool = False  # of a change in a move's setting

    def foresee(self, state: Any, steps: Sequence[Step]) -> Any | None:
        """An imagined position after these steps, unless chance or the rules keep it from being known."""
        game, seat = self.game, self.seat
        guesses = [self._imagine(game.redeal(state, seat, seed), list(steps)) for seed in range(GUESSES)]
        if any(guess is None for guess in guesses):
            return None
        first, *others = (game.view(guess, seat) for guess in guesses)
        return guesses[0] if all(other == first for other in others) else None

    def agree(self, imagined: Any, text: str, whole: bool = False) -> Step:
        """Raises `IllegalMove`. What follows a move that reveals something is left out, unless `whole`."""
        game, seat, state, step = self.game, self.seat, self.game.copy(imagined), []
        played = shortcuts.play(game, state, seat, text)
        for move, outcome in played.steps:
            step.append(Agreed(str(move), self._terms(state, move)))
            game.apply(state, seat, move)
            if not outcome.undoable:
                break
        if whole and (played.stopped or len(step) < len(played.steps)):
            raise IllegalMove(f"A plan can go only as far as “{step[-1].notation}”, which reveals something.")
        return step

    def follow(self, state: Any, steps: Sequence[Step], begun: bool = False) -> Followed:
        """Play one turn's steps on a copy: all or nothing, up to the first that cannot be undone."""
        game, seat, left = self.game, self.seat, list(steps)
        after, made = game.copy(state), list[Made]()
        while left and seat in game.waiting(after) and not self._waits(after, left[0], begun or bool(made)):
            step = left.pop(0)
            for at, agreed in enumerate(step):
                named = (each.terms.deal for each in chain(step[at:], *left) if each.terms.deal)
                if why := self._broken(after, agreed, next(named, agreed.notation)):
                    stands = not all(each.outcome.undoable for each in made)
                    return Followed(after, made, [], why) if stands else Followed(state, [], [], why)
                move = Move.parse(agreed.notation)
                made.append(Made(move, game.apply(after, seat, move)))
            while seat in game.waiting(after) and (automatic := self._automatic(after)):
                made.append(Made(automatic, game.apply(after, seat, automatic), automatic=True))
        return Followed(after, made, left)

    def _imagine(self, state: Any, steps: list[Step]) -> Any | None:
        game, seat = self.game, self.seat
        for _ in range(game.plans_ahead):
            if seat not in game.waiting(state) and (state := game.ahead(state, seat)) is None:
                return None
            state, made, steps, stopped = self.follow(state, steps)
            if stopped:
                return None
            if seat in game.waiting(state):
                return state if not steps and all(each.outcome.undoable for each in made) else None
        return None

    def _waits(self, state: Any, step: Step, begun: bool) -> bool:
        """For a question that the plan did not foresee, which its owner must answer first."""
        if not self.game.interrupts(state, self.seat):
            return False
        verbs = verbs_of(self.game.moves(state, self.seat))
        return not begun or Move.parse(step[0].notation).verb not in verbs

    def _broken(self, state: Any, agreed: Agreed, name: str) -> str:
        """`name` is the deal of the move, or of the one that sums it up."""
        move, then = Move.parse(agreed.notation), agreed.terms
        if move not in self.game.moves(state, self.seat):
            try:
                self.game.apply(state, self.seat, move)
            except IllegalMove as reason:
                return f"“{name}” is not possible now. {reason}"
        now = self._terms(state, move)
        if now.deal != then.deal:
            return f"You planned “{name}”, which " + (
                f"is now “{now.deal}”." if now.deal else "now needs more."
            )
        if now.setting != then.setting and not self.regardless:
            return f"You planned “{name}” with “{then.setting}”, which is now “{now.setting}”."
        return ""

    def _terms(self, state: Any, move: Move) -> Terms:
        return self.game.words.terms(
            self.game.view(state, self.seat), self.game.moves(state, self.seat), move
        )

    def _automatic(self, state: Any) -> Move | None:
        view, moves = self.game.view(state, self.seat), self.game.moves(state, self.seat)
        return self.game.automatic(view, moves, self.habits)
