"""`make languages`: what a move's words and pictures cost in each language, side by side in one run."""

from collections import Counter, deque
from time import process_time

from engines import GAMES
from engines.core.i18n import LANGUAGES, speaking
from render import PAINTERS, Scene
from tests.conformance.playouts import positions
from tests.render.messages import NAMES

MOVES, SEEDS = 150, range(3, 6)  # in one game, chance decides which language draws the costliest pieces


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


def seconds_taken(game, seed):
    """By language. They take turns to go first, since that one draws the pieces that all share."""
    players, seconds, order = min(3, game.players[-1]), Counter(), deque(LANGUAGES.values())
    for state, seat, move in positions(game, players, seed, MOVES):
        order.rotate()
        for language in order if move else ():
            with speaking(language):
                began = process_time()
                show(game, state, seat, move, NAMES[:players])
                seconds[language.code] += process_time() - began
    return seconds


if __name__ == "__main__":
    print(f"| Game | {' | '.join(each.name for each in LANGUAGES.values())} |")
    for game in GAMES.values():
        seconds_taken(game, 1)  # it loads the fonts, as a running bot has long since done
        seconds = sum((seconds_taken(game, seed) for seed in SEEDS), Counter())
        told = (
            f"{1000 * seconds[code] / MOVES / len(SEEDS):.1f} ms ({seconds[code] / seconds['en'] - 1:+.0%})"
            for code in LANGUAGES
        )
        print(f"| {game.title} | {' | '.join(told)} |", flush=True)
