"""The prompt for where the die that is up goes."""

from engines.circadians import launches, perks, refusals
from engines.circadians.components import FARM, PLACES, UPGRADE
from engines.circadians.goods import ALGAE
from engines.circadians.launches import Launch
from engines.circadians.words import trading, visiting
from engines.circadians.words.asking import Asking
from engines.circadians.words.things import goods, in_full, place_name
from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import count, series
from engines.core.prompts import not_now

EMOJI = dict(zip(PLACES, ("🛠️", "🧪", "⚖️", "🎓", "🧭", "⛏️", "🏛️", "📦", "🤝"), strict=True))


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
    choices, obstacles = [], dict[str, list[str]]()
    for place in PLACES:
        name, moves = place_name(ask.parts, place), [move for move in ask.launches if move.args[0] == place]
        if not moves:
            obstacles.setdefault(refusals.obstacle(board, ask.view.screen.hand, place), []).append(name)
        elif len(moves) == 1 and place in ("market", "academy", "control", "mining"):
            label = f"{name}: {ask.label(moves[0])}"
            choices.append(ask.choice(moves[0], label=label, emoji=EMOJI[place]))
        else:
            choices.append(Choice(f"{name}…", menu=place, hint=_gist(ask, moves), emoji=EMOJI[place]))
    groups = [Group("", tuple(choices))] if choices else []
    groups += not_now({series(names): reason for reason, names in obstacles.items()})
    origin = f"garage {base.gone + 1}" if one.garages else "Headquarters"
    later = range(base.gone + len(one.garages), len(base.garages))
    queue = [f"{base.garages[at]} (fee {perks.fee(board, ask.view.me, at)})" for at in later]
    detail = f"Fee: {one.fee} algae. " * bool(one.fee) + ask.holding
    detail += f"\nStill waiting: {', '.join(queue)}." * bool(queue)
    return Prompt(f"Where does your {one.rolled[0]} from {origin} go?", (*groups, _cantina(ask)), detail)


def _gist(ask: Asking, moves: list[Move]) -> str:
    found = [ask.launches[move] for move in moves]
    place, effect = found[0].place, ask.effect_of(found[0])
    if place == "negotiation":
        spaces = ask.parts.spaces[ask.board.size]
        best = max(found, key=lambda launch: spaces[launch.spot].vp)
        return (
            f"at best {count(spaces[best.spot].vp, 'point')} for {goods(best.price, '+')}; {_for_good(ask)}"
        )
    if place == "depository":
        items = list(dict.fromkeys(ask.parts.items[launch.item].name for launch in found))
        which = series(items, "or") if len(items) < 4 else "an item card"
        return f"play {which}, and take a reward; {_for_good(ask)}"
    if effect and effect.op in ("take_farm", "take_upgrade"):
        prices = series(list(dict.fromkeys(goods(launch.price, "+") for launch in found)), "or")
        tiles = filter(None, ask.board.offer[FARM if effect.op == "take_farm" else UPGRADE])
        names = series(list(dict.fromkeys(ask.parts.tiles[tile].name for tile in tiles)), "or")
        if place != "laboratory":
            return f"{names}, for {prices}"
        if fee := found[0].pad.fee - launches.pad(ask.board).fee:
            return f"{names}, for {prices}; it takes this die and the next, with its fee of {fee} algae"
        return f"{names}, for {prices}; it takes this die and the next"
    usual = [in_full(ask.label(move)) for move in moves if ask.launches[move].value == found[0].value]
    deals = ", or ".join(filter(None, [series(usual, "or"), _by_adjusting(ask, found)]))
    return f"{deals}; the die then acts first next round" if place == "hq" and not _last(ask) else deals


def _by_adjusting(ask: Asking, found: list[Launch]) -> str:
    """What other values offer that the first one does not. Another space for the same deal is nothing new."""
    usual = [launch for launch in found if launch.value == found[0].value]
    effect = ask.effect_of(found[0])
    if effect and effect.op == "move" and len(usual) < len(found):
        return "another direction by adjusting the die"
    others = [launch for launch in found if all(launch.option != each.option for each in usual)]
    if not others:
        return ""
    more = max(_amount(ask, launch) for launch in others) > max(_amount(ask, launch) for launch in usual)
    return "more by adjusting the die" if more else "another deal by adjusting the die"


def _amount(ask: Asking, launch: Launch) -> int:
    effect = ask.effect_of(launch)
    return sum(effect.get) if effect and effect.op == "gain" else 0


def _for_good(ask: Asking) -> str:
    return f"you lose the die for good, and keep {max(0, ask.view.base.dice - 1)}"


def _last(ask: Asking) -> bool:
    return ask.board.round == ask.parts.figures.rounds


def _cantina(ask: Asking) -> Group:
    base, one, reward = ask.view.base, launches.pad(ask.board), ask.parts.figures.cantina
    waiting, choices = len(base.garages) - base.gone, []
    if not one.garages:
        choices.append(ask.choice(launches.SKIP, label=f"Cantina: gain {goods(reward)}"))
    elif waiting > 1 and one.left[ALGAE] >= 0:
        fee = f"pay {one.fee} algae, " * bool(one.fee)
        choices.append(ask.choice(launches.SKIP, label=f"Skip this die: {fee}gain {goods(reward)}"))
    if one.garages:
        gain = f"gain {goods([waiting * amount for amount in reward])}"
        name = {1: "Cantina", 2: "Stop both dice"}.get(waiting, f"Stop all {waiting} dice")
        choices.append(ask.choice(launches.STOP, label=f"{name}: {gain}"))
    return Group("Or the cantina", tuple(choices))
