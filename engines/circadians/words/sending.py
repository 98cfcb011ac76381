"""The prompt for where the die that is up goes."""

from dataclasses import replace

from engines.circadians import launches, refusals
from engines.circadians.components import PLACES
from engines.circadians.goods import ALGAE
from engines.circadians.words import marking, trading, visiting
from engines.circadians.words.asking import Asking
from engines.circadians.words.things import goods, place_name
from engines.core import Choice, Group, Prompt
from engines.core.phrases import series
from engines.core.prompts import not_now

EMOJI = dict(zip(PLACES, ("🛠️", "🧪", "⚖️", "🎓", "🧭", "⛏️", "🏛️", "📦", "🤝"), strict=True))
AT_ONE_TAP = ("market", "academy", "control", "mining")  # if there is one way to go, and it needs no map


def prompt(ask: Asking, menu: str) -> Prompt:
    if ask.view.screen.market:
        return trading.prompt(ask).teaching("market")
    place, *rest = menu.split() or [""]
    moves = [move for move, launch in ask.launches.items() if launch.place == place]
    if not moves:
        return _places(ask)
    items = dict.fromkeys(filter(None, (ask.launches[move].item for move in moves)))
    return visiting.at_place(ask, place, moves, rest).teaching(place, *items)


def _places(ask: Asking) -> Prompt:
    board, base, one = ask.board, ask.view.base, launches.pad(ask.board)
    choices, direct, obstacles = [], [], dict[str, list[str]]()
    for place in PLACES:
        name, moves = place_name(ask.parts, place), [move for move in ask.launches if move.args[0] == place]
        if not moves:
            obstacles.setdefault(refusals.obstacle(board, ask.view.screen.hand, place), []).append(name)
        elif len(moves) == 1 and place in AT_ONE_TAP and not ask.steers(moves[0]):
            label = f"{name}: {ask.label(moves[0])}"
            direct.append(replace(ask.choice(moves[0], label=label, emoji=EMOJI[place]), symbol=place))
        else:
            choices.append(Choice(f"{name}…", menu=place, emoji=EMOJI[place], symbol=place))
    groups = [Group("", (*choices, *direct))] if choices or direct else []
    groups += not_now({series(names): reason for reason, names in obstacles.items()})
    origin = f"garage {base.gone + 1}" if one.garages else "Headquarters"
    question = f"Where does your {marking.face(one.rolled[0])} from {origin} go?"
    return Prompt(question, (*groups, _cantina(ask)), f"Fee: {one.fee} algae." if one.fee else "")


def _cantina(ask: Asking) -> Group:
    base, one, reward = ask.view.base, launches.pad(ask.board), ask.parts.figures.cantina
    waiting, choices = len(base.garages) - base.gone, []
    if not one.garages:
        choices.append(ask.choice(launches.SKIP, label=f"Cantina: gain {goods(reward)}"))
    elif waiting > 1 and one.left[ALGAE] >= 0:
        fee = f"pay {one.fee} algae, " * bool(one.fee)
        choices.append(ask.choice(launches.SKIP, label=f"Skip: {fee}gain {goods(reward)}"))
    if one.garages:
        gain = f"gain {goods([waiting * amount for amount in reward])}"
        name = {1: "Cantina", 2: "Stop both"}.get(waiting, f"Stop all {waiting}")
        choices.append(ask.choice(launches.STOP, label=f"{name}: {gain}"))
    return Group("", tuple(replace(choice, symbol=marking.CANTINA) for choice in choices))
