"""A choice is marked final just when it cannot then be undone, after the table's own moves."""

import pytest

from engines import GAMES
from engines.core.notation import shortcuts
from engines.galaxy.components.dice import ASSIGN
from tests.conformance.playouts import menus, positions


def stands(game, state, seat, text):
    """With the default automatic choices, since a prompt does not know the player's own."""
    played = shortcuts.play(game, state, seat, text)
    assert not played.stopped
    after, undoable = played.state, all(outcome.undoable for _, outcome in played.steps)
    while undoable and seat in game.waiting(after):
        move = game.automatic.move(game.view(after, seat), game.moves(after, seat), game.automatic.choices())
        if not move:
            break
        undoable = game.apply(after, seat, move).undoable
    return not undoable


def marks(game, state, seat):
    """Each tap, whether it is marked final, and whether it stands."""
    for _, prompt in menus(game, game.view(state, seat), game.moves(state, seat), 20):
        for group in prompt.groups:
            together = [group.choices[: group.exactly]] if group.exactly else [[c] for c in group.choices]
            for chosen in together:
                if text := ";".join(filter(None, (choice.play for choice in chosen))):
                    yield text, chosen[0].final, stands(game, state, seat, text)


def turns_on_the_others(game, state, text):
    """A view does not show who has locked, so a lock that could be the last is marked final."""
    return game.id == "galaxy" and text.endswith("lock") and state.frontier == ASSIGN


@pytest.mark.parametrize(
    ("name", "seeds"), [("gizmos", range(1, 9)), ("galaxy", [1, 3]), ("metazoo", [2, 3])]
)
def test_a_choice_is_marked_final_just_when_it_stands(name, seeds):
    game, seen = GAMES[name], set()
    for seed in seeds:
        for state, seat, move in positions(game, game.players[seed % len(game.players)], seed, 120):
            for text, marked, stood in marks(game, state, seat) if move else ():
                assert marked == (stood or turns_on_the_others(game, state, text)), (seed, text)
                seen.add(marked)
    assert seen == {True, False}
