"""The prompt for where the die that is up goes."""

from dataclasses import replace

from engines.circadians import launches, refusals
from engines.circadians.components import PLACES
from engines.circadians.goods import ALGAE
from engines.circadians.words import marking, trading, visiting
from engines.circadians.words.asking import Asking, Reward, rewards_text
from engines.circadians.words.things import goods, place_name
from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import series
from engines.core.prompts import not_now

EMOJI = dict(zip(PLACES, ("🛠️", "🧪", "⚖️", "🎓", "🧭", "⛏️", "🏛️", "📦", "🤝"), strict=True))
# With no more ways to go there than this, each has a button, unless it needs the map.
AT_ONE_TAP = {"market": 1, "academy": 1, "control": 1, "mining": 1, "hq": 2}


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
    one, shared = launches.pad(ask.board), _shared_rewards(ask)
    menus, direct, note = list[Choice](), list[Choice](), ""
    obstacles: dict[str, list[str]] = {}
    for place in PLACES:
        name, moves = place_name(ask.parts, place), [move for move in ask.launches if move.args[0] == place]
        if not moves:
            obstacles.setdefault(refusals.obstacle(ask.board, ask.view.screen.hand, place), []).append(name)
        elif len(moves) <= AT_ONE_TAP.get(place, 0) and not any(map(ask.steers, moves)):
            direct += [_launch(ask, move, shared) for move in moves]
            if place == "hq" and not ask.is_last_round:
                note = f"A die in {name} acts first next round."
        else:
            menus.append(Choice(f"{name}…", menu=place, emoji=EMOJI[place], symbol=place))
    # The short labels go together, to share rows.
    groups = [Group("", (*menus, *direct), note=note)] if ask.launches else []
    groups += not_now({series(names): reason for reason, names in obstacles.items()})
    facts = [f"Fee: {one.fee} algae."] if one.fee else []
    if shared:
        facts.append(f"Wherever it goes, {rewards_text(shared)}.")
    origin = f"garage {ask.view.base.gone + 1}" if one.garages else "Headquarters"
    question = f"Where does your {marking.face(one.rolled[0])} from {origin} go?"
    return Prompt(question, (*groups, _cantina(ask)), " ".join(facts))


def _shared_rewards(ask: Asking) -> list[Reward]:
    """Those that come wherever the die goes, and so are said only once."""
    rewards = [list(ask.rewards(launch)) for launch in ask.launches.values()]
    if len({launch.place for launch in ask.launches.values()}) < 2:
        return []
    return [reward for reward in rewards[0] if all(reward in others for others in rewards)]


def _launch(ask: Asking, move: Move, told: list[Reward]) -> Choice:
    place, hint = move.subject, ask.launch_hint(ask.launches[move], told)
    label = f"{place_name(ask.parts, place)}: {ask.label(move)}"
    return replace(ask.choice(move, label=label, hint=hint, emoji=EMOJI[place]), symbol=place)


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
