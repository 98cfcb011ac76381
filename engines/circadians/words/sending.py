"""The prompt for where the die that is up goes."""

from dataclasses import replace

from engines.circadians.components.parts import PLACES
from engines.circadians.rules import launches, refusals
from engines.circadians.rules.goods import ALGAE
from engines.circadians.words import marking, trading, visiting
from engines.circadians.words.prompter import CircadiansPrompter, Reward, total
from engines.circadians.words.things import goods, place_name
from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import series
from engines.core.words.prompts import not_now

EMOJI = dict(zip(PLACES, ("🛠️", "🧪", "⚖️", "🎓", "🧭", "⛏️", "🏛️", "📦", "🤝"), strict=True))
# With no more ways to go there than this, each has a button, unless it needs the map.
AT_ONE_TAP = {"market": 1, "academy": 1, "control": 1, "mining": 1, "hq": 2}
CANTINA = "cantina"  # its menu
IN_A_ROW, HALF_WIDTH = 5, 16  # buttons; and the characters of a label that can stand beside another
BRIEFLY = {
    "closed this round": "closed",
    "no free space": "full",
    "no free space for this value": "no space for this value",
    "you cannot pay there": "too dear",
    "you cannot pay for any open space": "too dear",
    "you cannot pay for an item in your hand": "your items are too dear",
    "you have no item in hand": "no item in hand",
    "it takes two equal dice from neighbouring garages": "needs two equal dice in a row",
    "a die cannot return to Headquarters": "it came from there",
    "your harvester cannot go that way": "that way is barred",
}


def prompt(ask: CircadiansPrompter, menu: str) -> Prompt:
    if ask.view.screen.market:
        return trading.prompt(ask).teaching("market")
    if menu == CANTINA:
        question = f"Send your {marking.face(launches.pad(ask.board).rolled[0])} to the cantina?"
        detail = "Skip sends this die. Stop sends every die left in your garages, with no fee."
        return Prompt(question, (Group("", _cantina(ask)),), detail, back="")
    place, *rest = menu.split() or [""]
    moves = [move for move, launch in ask.launches.items() if launch.place == place]
    if not moves:
        return _places(ask)
    items = dict.fromkeys(filter(None, (ask.launches[move].item for move in moves)))
    return visiting.at_place(ask, place, moves, rest).teaching(place, *items)


def _places(ask: CircadiansPrompter) -> Prompt:
    one, shared = launches.pad(ask.board), _shared_rewards(ask)
    choices, note = list[Choice](), ""
    obstacles: dict[str, list[str]] = {}
    # Headquarters comes first, so that its two buttons stand together under its note.
    for place in sorted(PLACES, key=lambda place: place != "hq"):
        name, moves = place_name(ask.parts, place), [move for move in ask.launches if move.args[0] == place]
        if not moves:
            reason = refusals.obstacle(ask.board, ask.view.screen.hand, place)
            obstacles.setdefault(BRIEFLY.get(reason, reason), []).append(name)
        elif len(moves) <= AT_ONE_TAP.get(place, 0) and not any(map(ask.steers, moves)):
            choices += [_launch(ask, move, shared) for move in moves]
            if place == "hq" and not ask.is_last_round:
                note = f"A die in {name} acts first next round."
        else:
            choices.append(Choice(f"{name}…", menu=place, emoji=EMOJI[place], symbol=place))
    closed = not_now({series(names): reason for reason, names in obstacles.items()})
    die = marking.face(one.rolled[0])
    question = f"Send your {die} where?" if one.garages else f"Send your {die} from HQ where?"
    if one.fee:
        question += f" Fee: {one.fee} algae."
    detail = f"Any visit: also {goods(total(shared))}." if shared else ""
    # The cantina has a group of its own, since more than ten choices in one become a list.
    places = [Group("", _in_rows(choices), note=note)] if choices else []
    return Prompt(question, (*places, Group("", _way_out(ask)), *closed), detail)


def _in_rows(choices: list[Choice]) -> tuple[Choice, ...]:
    """A phone shows a row of five as two pairs and one more, so that is where a long label goes."""
    found = [choice for choice in choices if len(choice.label) <= HALF_WIDTH]
    for row, choice in enumerate((each for each in choices if len(each.label) > HALF_WIDTH), 1):
        found.insert(row * IN_A_ROW - 1, choice)
    return tuple(found)


def _shared_rewards(ask: CircadiansPrompter) -> list[Reward]:
    """Those that come wherever the die goes, and so are said only once."""
    rewards = [list(ask.rewards(launch)) for launch in ask.launches.values()]
    if len({launch.place for launch in ask.launches.values()}) < 2:
        return []
    return [reward for reward in rewards[0] if all(reward in others for others in rewards)]


def _launch(ask: CircadiansPrompter, move: Move, told: list[Reward]) -> Choice:
    place, launch = move.subject, ask.launches[move]
    name, facts = place_name(ask.parts, place), [ask.launch_hint(launch, with_rewards=False)]
    if rewards := [each for each in ask.rewards(launch) if each not in told]:
        facts.append(f"also {goods(total(rewards))}")
    labels = {"market": f"{name}…", "hq": f"HQ: {ask.label(move)}"}
    label = labels.get(place, f"{name}: {ask.label(move)}")
    choice = ask.choice(move, label=label, hint="; ".join(filter(None, facts)), emoji=EMOJI[place])
    return replace(choice, symbol=place)


def _way_out(ask: CircadiansPrompter) -> tuple[Choice, ...]:
    """Beside the places, the cantina is one quiet button, since it is seldom wanted."""
    ways = _cantina(ask)
    if not ask.launches:
        return ways
    if len(ways) == 1:
        return (replace(ways[0], gives_up=False),)
    return (Choice("Cantina…", menu=CANTINA, symbol=marking.CANTINA),)


def _cantina(ask: CircadiansPrompter) -> tuple[Choice, ...]:
    base, one, reward = ask.view.base, launches.pad(ask.board), ask.parts.figures.cantina
    waiting, choices = len(base.garages) - base.gone, []
    if not one.garages:
        choices.append(ask.choice(launches.SKIP, label=f"Cantina: {goods(reward)}"))
    elif waiting > 1 and one.left[ALGAE] >= 0:
        fee = f"pay {one.fee} algae, " * bool(one.fee)
        choices.append(ask.choice(launches.SKIP, label=f"Skip: {fee}gain {goods(reward)}"))
    if one.garages:
        gain = goods([waiting * amount for amount in reward])
        label = {1: "Cantina: {gain}", 2: "Stop both: gain {gain}"}.get(
            waiting, "Stop all {dice}: gain {gain}"
        )
        choices.append(ask.choice(launches.STOP, label=label.format(gain=gain, dice=waiting)))
    return tuple(replace(choice, symbol=marking.CANTINA) for choice in choices)
