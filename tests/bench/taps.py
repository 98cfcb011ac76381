"""`make taps`: what games between computer players would take to play through the real prompts.

A sitting's moves are found among the panel's choices, menu by menu. The taps on the way are counted as a
phone takes them: one for a button, two for a list, and one more for each answer where a list takes several.
"""

import sys
from collections import Counter
from heapq import heappop, heappush
from itertools import count
from multiprocessing import Pool
from random import Random
from statistics import mean, median, quantiles

from bot.ui.choices import is_list
from bot.ui.controls import MOST_OPTIONS
from engines import GAMES, IllegalMove
from engines.core.notation import shortcuts
from engines.core.strategy import computer

SEATS_PLAYED = 20  # at each size of table, by each level


def settle(game, state):
    """The moves that the table makes for players who have the default automatic choices."""
    while True:
        for seat in game.waiting(state):
            if move := game.automatic.move(
                game.view(state, seat), game.moves(state, seat), game.automatic.choices()
            ):
                game.apply(state, seat, move)
                break
        else:
            return state


class Sitting:
    def __init__(self, game, state, seat, level, rng):
        self.game, self.seat, self.states, self.moves = game, seat, [state], []
        while seat in game.waiting(state):
            state = game.copy(state)
            self.moves.append(computer.choose(game, state, seat, level, rng))
            game.apply(state, seat, self.moves[-1])
            self.states.append(settle(game, state))

    def taps(self):
        """By the kind of decision. Opening the panel is a tap, unless the notice is the panel."""
        spent, at, menu = Counter({"open": int(not self.game.info.played_by_dm)}), 0, ""
        while at < len(self.moves):
            at, menu, way = self._next(at, menu)
            for lesson, taps, _ in way:
                spent[lesson] += taps
        return spent

    def panels(self):
        """How far into the sitting each panel on the way is, and its menu."""
        at, menu = 0, ""
        while at < len(self.moves):
            reached, then, way = self._next(at, menu)
            yield from ((at, shown) for _, _, shown in way)
            at, menu = reached, then

    def _next(self, at, menu):
        """The first choice found that gets further. Menus with the coming moves' words go first."""
        view, moves = self.game.view(self.states[at], self.seat), self.game.moves(self.states[at], self.seat)
        coming = " ".join(map(str, self.moves[at : at + 8])).split()
        queue, seen, order = [(0, 0, menu, ())], {menu}, count(1)
        while queue:
            rank, _, menu, way = heappop(queue)
            prompt, found = self.game.words.prompt(view, moves, menu), []
            doors = [] if prompt.back is None else [(prompt.back, 1)]
            for group in prompt.groups:
                for place, choice in enumerate(group.choices):
                    paged = place // (MOST_OPTIONS - 1) * (len(group.choices) > MOST_OPTIONS)
                    taps = 2 + 2 * paged if is_list(group) else 1
                    if not choice.play:
                        doors.append((choice.menu, taps))
                    elif reached := self._reached(at, choice.play):
                        if group.several or group.exactly > 1:
                            reached, picks = self._several(reached, group, choice)
                            taps += picks
                        found.append((reached, -taps, choice.menu))
            if found:
                reached, taps, then = max(found)
                return reached, then, (*way, (prompt.lesson, -taps, menu))
            for door, taps in doors:
                if door not in seen:
                    seen.add(door)
                    strange = sum(word not in coming for word in door.split()[-4:])
                    heappush(
                        queue,
                        (rank + taps + 2 * strange, next(order), door, (*way, (prompt.lesson, taps, menu))),
                    )
        return at + 1, "", (("typed", 4, ""),)  # /move, its box, a suggestion, and Send

    def _reached(self, at, play):
        """How far into the sitting the choice leads, if it stays on its course."""
        try:
            played = shortcuts.play(self.game, self.states[at], self.seat, play)
        except IllegalMove:
            return 0
        after = settle(self.game, played.state)
        return next((later for later in range(len(self.moves), at, -1) if self.states[later] == after), 0)

    def _several(self, at, group, first):
        """The further answers that can go with the first, and the taps for them and for closing the list."""
        left, picks = [choice for choice in group.choices if choice != first], 1
        while at < len(self.moves):
            choice = next((each for each in left if each.play == str(self.moves[at])), None)
            if choice is None:
                break
            left.remove(choice)
            at, picks = at + 1, picks + 1
        return at, picks


def played(job):
    """Every sitting's taps. Each began with one notice."""
    name, players, level, seed = job
    game, rng, sittings = GAMES[name], Random(f"taps {job}"), []
    state = settle(game, game.setup(players, seed))
    while waiting := game.waiting(state):
        sitting = Sitting(game, state, rng.choice(waiting), level, rng)
        sittings.append(sitting.taps())
        state = sitting.states[-1]
    return sittings


def report(game, players, games, careless):
    """`normal` takes most of the panel's suggestions, which share its ratings; `easy` often does not."""
    sittings, seats = [sitting for each in games for sitting in each], len(games) * players
    totals, flows = [sitting.total() for sitting in sittings], sum(sittings, Counter())
    figures = [median(totals), round(mean(totals), 1), round(quantiles(totals, n=10)[-1])]
    figures += [median(sitting.total() for each in careless for sitting in each), round(len(totals) / seats)]
    most = [f"{kind} {taps / seats:.0f}" for kind, taps in flows.most_common() if kind != "open"]
    row = [game.title, players, *(f"{each:g}" for each in figures), ", ".join(most[:3])]
    print(f"| {' | '.join(map(str, row))} | {flows['typed'] / flows.total():.1%} typed", flush=True)


if __name__ == "__main__":
    with Pool() as pool:
        for game in (GAMES[name] for name in sys.argv[1:] or GAMES):
            for players in dict.fromkeys([2, game.players[-1]]):
                seeds = range(SEATS_PLAYED // players)
                jobs = ([(game.id, players, level, seed) for seed in seeds] for level in ("normal", "easy"))
                report(game, players, *(pool.map(played, each, 1) for each in jobs))
