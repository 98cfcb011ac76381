"""`make languages`: what a move's words and pictures cost in each language, side by side in one run."""

from collections import Counter
from time import process_time

from engines import GAMES
from engines.core.i18n import LANGUAGES, speaking
from render import PAINTERS, Scene
from tests.conformance.playouts import positions
from tests.render.messages import NAMES

MOVES = 150  # of each game


def show(game, state, seat, move, names):
    """The story, the mover's next panel and the channel's post, as far as their encoded pictures."""
    after, painter = game.copy(state), PAINTERS[game.id]
    events = game.apply(after, seat, move).events
    own, public = game.view(after, seat), game.view(after, None)
    list(game.words.story(public, events, names))
    game.words.describe(public, names)
    scene = Scene.of(names, game.waiting(after), game.result(after))
    focus = game.words.prompt(own, game.moves(after, seat)).focus
    for sheet in (
        *painter.panel(own, scene, focus),
        *painter.post(public, scene, game.view(state, None), seat),
    ):
        sheet.png()


if __name__ == "__main__":
    print(f"| Game | {' | '.join(each.name for each in LANGUAGES.values())} |")
    for game in GAMES.values():
        players, seconds = min(3, game.players[-1]), Counter()
        for code, language in LANGUAGES.items():
            # The first game loads the fonts and fills the caches, as a running bot has long since done.
            for seed in 1, 3:
                seconds[code] = 0
                for state, seat, move in positions(game, players, seed, MOVES):
                    with speaking(language):
                        began = process_time()
                        if move:
                            show(game, state, seat, move, NAMES[:players])
                        seconds[code] += process_time() - began
        told = (
            f"{1000 * each / MOVES:.1f} ms ({each / seconds['en'] - 1:+.0%})" for each in seconds.values()
        )
        print(f"| {game.title} | {' | '.join(told)} |", flush=True)
