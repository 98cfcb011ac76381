from random import Random

from engines import GAMES, Move
from engines.core.words import lines
from engines.core.words.phrases import runs
from tests.playtest.tables import play_out

COOPER = GAMES["cooper"]


def test_a_long_line_is_told_by_its_main_moves_and_the_step_at_which_it_parts():
    state, parts, checked = COOPER.setup(2, 1), COOPER.parts(), 0
    moves, before, mover = [], None, None
    for seat, line in play_out(COOPER, state, Random(1)):
        every = lines.phrases(COOPER, parts, before, mover, moves) if moves and seat != mover else {}
        works = [phrase for nth, phrase in every.items() if moves[nth].verb == "work"]
        if len(every) > lines.MOST_MOVES + 2 and works and moves[0].verb in COOPER.words.minor_verbs:
            told = lines.told(COOPER, parts, before, mover, moves)
            assert works[0] in told
            assert told[-1] == f"and {len(every) - len(told) + 1} other steps"
            first = next(iter(every.values()))
            assert first != told[0]
            assert lines.told(COOPER, parts, before, mover, moves, [Move("other")])[0] == first
            assert lines.told(COOPER, parts, before, mover, moves, room=1000) == runs(every.values())
            checked += 1
        if seat != mover:
            moves, before, mover = [], COOPER.copy(state), seat
        moves += line
    assert checked
