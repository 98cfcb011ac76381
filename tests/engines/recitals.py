"""A position in words, for tests to search."""


def recited(game, state, seat=0):
    """Each passage's lines, by title. The players are Ann, Bob and so on."""
    names = ["Ann", "Bob", "Cy", "Di", "Ed"][: len(game.standing(state).scores)]
    passages = game.words.recite(game.view(state, seat), names)
    return {passage.title: "\n".join(passage.lines) for passage in passages}
