"""Whatever a player types is played, or refused with a reason."""

from random import Random

import pytest

from engines import IllegalMove
from engines.core.notation import shortcuts
from tests.conformance.playouts import positions
from tests.games import EVERY_GAME

NUMBERS = ["0", "1", "2", "4", "7", "100", "-1", "1.5", "2x", "x2", "²"]
STRAYS = [*NUMBERS, "all", "none", "any", "with", "for", "to", "as", "a", "the", "from", "?", ",", "🎲"]


def muddled(offers, verbs, rng):
    """A suggestion with a stray word in it, or any verb with the words of the suggestions."""
    known = [word for offer in offers for word in f"{offer.notation} {offer.label}".split()]
    if rng.random() < 0.5:
        words = rng.choice(offers).notation.split()
        words.insert(rng.randint(1, len(words)), rng.choice(STRAYS))
    else:
        words = [
            rng.choice(verbs),
            *(rng.choice(rng.choice([known, STRAYS])) for _ in range(rng.randrange(5))),
        ]
    return " ".join(words)


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
def test_a_muddled_move_is_played_or_refused_in_words(game):
    rng, refused = Random(0), 0
    verbs = [*(verb.name for verb in game.words.verbs), *game.words.synonyms]
    for state, seat, move in positions(game, 2, 1, 80):
        offers = game.words.offers(game.view(state, seat), game.moves(state, seat)) if move else []
        for text in [muddled(offers, verbs, rng) for _ in range(30 * bool(offers))]:
            try:
                game.check(shortcuts.play(game, state, seat, text).state)
            except IllegalMove:
                refused += 1
                assert set(shortcuts.near_matches(game, state, seat, text)) <= {o.notation for o in offers}
    assert refused
