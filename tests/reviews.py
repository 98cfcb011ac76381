"""Computer games to review, with blunders planted in them."""

from random import Random

from engines.core.review.decisions import RecordedMove
from engines.core.review.findings import Review
from engines.core.review.reviewer import Reviewer
from engines.core.strategy import computer

ABSURD = 20  # ratings further apart than this only say which move to make first


def blunder(game, state, seat, rng):
    """A move that the written ratings, which a review does not go by, put a `slip` below their best."""
    if game.strategy.unsettled_by(state, seat) is not None:
        return None
    guess = game.redeal(state, seat, rng.getrandbits(64))
    candidates = game.strategy.candidates(guess, seat, game.moves(guess, seat))
    best = max(each.rating for each in candidates)
    poor = [each.moves for each in candidates if game.strategy.slip <= best - each.rating < ABSURD]
    return rng.choice(poor) if poor else None


def played(game, players, seed, blunders=0, effort=0, is_real=lambda *_blunder: True):
    """A game between `hard` players. Returns its moves, and the moves of each blunder."""
    state, rng, record, planted = game.setup(players, seed), Random(seed), [], []
    # Each comes at the first chance after a random point of the game.
    due, seat = sorted(rng.uniform(0.1, 0.85) for _blunder in range(blunders)), None
    while waiting := game.waiting(state):
        seat = seat if seat in waiting else rng.choice(waiting)
        is_settled = due and game.strategy.unsettled_by(state, seat) is None
        is_due = is_settled and game.strategy.features(state, seat)["progress"] >= due[0]
        poor = blunder(game, state, seat, rng) if is_due else None
        line, first = (
            computer.choose_line(game, state, seat, "hard", rng, computer.Budget(effort)),
            len(record),
        )
        if is_planted := poor and is_real(game, state, seat, (line, poor)):
            line = poor
        for move in computer.follow(game, game.copy(state), seat, line)[0]:
            record.append(RecordedMove(len(record) + 1, seat, move, game.copy(state)))
            game.apply(state, seat, move)
        if is_planted:
            due, planted = due[1:], [*planted, record[first:]]
    return record, planted


def reviewed(game, record, effort=1):
    reviewer = Reviewer(game, record, Review(), effort)
    while not reviewer.review.is_done:
        reviewer.advance()
    return reviewer


def is_found(reviewer, moves):
    """Whether a turning point that is called a mistake is in the same decision as these moves."""
    decision = next(each for each in reviewer.decisions if any(move is moves[0] for move in each.moves))
    numbers = {move.number for move in decision.moves}
    return any(
        comparison.is_clear and suspect.number in numbers
        for suspect, comparison in reviewer.review.turning_points()
    )
