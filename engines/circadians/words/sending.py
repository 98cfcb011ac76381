"""The prompts for the die that is up. A menu names a place, a value, and an item or a launch and a tile."""

from dataclasses import replace

from engines.circadians import launches, perks, refusals, turns
from engines.circadians.components import FARM, PLACES, UPGRADE
from engines.circadians.goods import ALGAE
from engines.circadians.words.asking import Asking
from engines.circadians.words.things import card_text, clan_text, goods, place_name, power, the
from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import capital, count, series
from engines.core.prompts import not_now

EMOJI = dict(zip(PLACES, ("🛠️", "🧪", "⚖️", "🎓", "🧭", "⛏️", "🏛️", "📦", "🤝"), strict=True))
TRACK_EMOJI = {"green": "🟢", "yellow": "🟡", "red": "🔴"}
BUTTONS = 6
AT_A_GLANCE = 6  # with more ways to go to a place than this, one value's are shown at a time


def prompt(ask: Asking, menu: str) -> Prompt:
    if ask.view.screen.market:
        return _market(ask).teaching("market")
    place, *rest = menu.split() or [""]
    moves = [move for move, launch in ask.launches.items() if launch.place == place]
    if not moves:
        return _places(ask)
    items = dict.fromkeys(filter(None, (ask.launches[move].item for move in moves)))
    return _place(ask, place, moves, rest).teaching(place, *items)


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
    detail = f"Fee: {one.fee} algae. " * bool(one.fee) + _holding(ask)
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
        which = series(items, "or") if len(items) < 4 else "an item"
        return f"play {which}, and take a reward; {_for_good(ask)}"
    if effect and effect.op in ("take_farm", "take_upgrade"):
        prices = series(list(dict.fromkeys(goods(launch.price, "+") for launch in found)), "or")
        tiles = filter(None, ask.board.offer[FARM if effect.op == "take_farm" else UPGRADE])
        names = series(list(dict.fromkeys(ask.parts.tiles[tile].name for tile in tiles)), "or")
        return f"{names}, for {prices}" + "; it takes this die and the next" * (place == "laboratory")
    usual = [ask.label(move) for move in moves if ask.launches[move].value == found[0].value]
    adjusted = ", or more by adjusting the die" * (len(usual) < len(moves))
    return (
        series(usual, "or")
        + adjusted
        + "; the die then acts first next round" * (place == "hq" and not _last(ask))
    )


def _for_good(ask: Asking) -> str:
    return f"you lose the die for good, and keep {ask.view.base.active - 1}"


def _last(ask: Asking) -> bool:
    return ask.board.round == ask.parts.figures.rounds


def _holding(ask: Asking) -> str:
    return f"You hold {goods(ask.view.base.stock)}."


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
        choices.append(
            ask.choice(
                launches.STOP, label=f"Stop all {waiting} dice: {gain}" if waiting > 1 else f"Cantina: {gain}"
            )
        )
    return Group("Or the cantina", tuple(choices))


def _place(ask: Asking, place: str, moves: list[Move], menu: list[str]) -> Prompt:
    values = list(dict.fromkeys(ask.launches[move].value for move in moves))
    value = next((value for value in values if [str(value)] == menu[:1]), values[0])
    here, others = f"{place} {value}", []
    if len(moves) > AT_A_GLANCE or place not in ("market", "academy", "control", "mining", "hq"):
        moves = [move for move in moves if ask.launches[move].value == value]
        turned = tuple(
            Choice(f"Use as {each}", menu=f"{place} {each}", emoji="🎲")
            for each in sorted(values)
            if each != value
        )
        others = [Group("Or adjust the die", turned)] if turned else []
    launch = ask.launches[moves[0]]
    detail = f"Fee: {launch.pad.fee} algae. " * bool(launch.pad.fee) + _holding(ask)
    effect = ask.effect_of(launch)
    if place == "depository":
        chosen = [move for move in moves if list(move.args[1:2]) == menu[1:]]
        if chosen:
            return _rows(ask, chosen, detail, here)
        question, group = f"Which item do you play with the {value}?", _items(ask, moves, here)
    elif place == "negotiation":
        question, group = f"Which space does the {value} take, for good?", _spaces(ask, moves)
        detail += "".join(_clan_line(ask, track) for track in ask.board.clans)
    elif all(
        (each := ask.effect_of(ask.launches[move])) and each.op.startswith("take") and each == effect
        for move in moves
    ):
        for number, move in enumerate(moves):
            if menu[1:2] == [str(number)] and menu[2:] and menu[2] in ask.board.offer[UPGRADE]:
                return garages(ask, menu[2], (move,), here)
        question, group = "Which tile do you buy, and with what?", _tiles(ask, moves, here)
    else:
        question, group = f"What do you do at {the(ask.parts, place)}?", Group("", ask.choices(moves))
    return Prompt(question, (group, *others), detail, back="", focus=place)


def _clan_line(ask: Asking, track: str) -> str:
    clan = ask.parts.clans[ask.board.clans[track]]
    return f"\n{TRACK_EMOJI[track]} The {clan.name} ({track}) then let you {clan_text(ask.parts, clan)}."


def _spaces(ask: Asking, moves: list[Move]) -> Group:
    spaces = ask.parts.spaces[ask.board.size]
    dearer = len(moves) < len(spaces) - len(ask.board.negotiated)
    choices = [
        ask.choice(move, hint=capital(ask.hint(move)), emoji=TRACK_EMOJI[spaces[str(move.args[1])].track])
        for move in sorted(moves, key=lambda move: -spaces[str(move.args[1])].vp)
    ]
    return Group.answering(
        "Choose a space", choices, BUTTONS, "The other free spaces cost more than you hold." * dearer
    )


def _items(ask: Asking, moves: list[Move], here: str) -> Group:
    prices = {ask.launches[move].item: ask.launches[move].price for move in moves}
    choices = [
        Choice(
            f"{ask.parts.items[item].name}, for {goods(price, '+')}",
            menu=f"{here} {item}",
            hint=_worth(ask, item),
        )
        for item, price in prices.items()
    ]
    dearer = [ask.parts.items[item].name for item in ask.view.screen.hand if item not in prices]
    return Group.answering(
        "Choose an item", choices, BUTTONS, f"You cannot pay for {series(dearer)}." * bool(dearer)
    )


def _worth(ask: Asking, item: str) -> str:
    return ". ".join(filter(None, [count(ask.parts.items[item].vp, "point"), power(ask.parts, item)]))


def _rows(ask: Asking, moves: list[Move], detail: str, back: str) -> Prompt:
    launch = ask.launches[moves[0]]
    labels = (f"Row {ask.launches[move].spot.upper()}: {ask.hint(move)}"[:80] for move in moves)
    rows = tuple(ask.choice(move, label=label, hint="") for move, label in zip(moves, labels, strict=True))
    which = ": which row" * (len(moves) > 1)
    question = f"Play {ask.parts.items[launch.item].name} for {goods(launch.price)}{which}?"
    detail = f"{_worth(ask, launch.item)}.\n{detail}"
    return Prompt(question, (Group("", rows),), detail, back=back, focus="depository")


def _tiles(ask: Asking, moves: list[Move], here: str) -> Group:
    effect = ask.effect_of(ask.launches[moves[0]])
    kind, choices = FARM if effect and effect.op == "take_farm" else UPGRADE, []
    for tile in filter(None, ask.board.offer[kind]):
        for number, move in enumerate(moves):
            label = f"{ask.offered(tile)}, for {goods(ask.launches[move].price, '+')}"
            if kind == FARM:
                choices.append(ask.choice(move, Move("take", (tile,)), label=label))
            else:
                choices.append(Choice(label, menu=f"{here} {number} {tile}", hint=card_text(ask.parts, tile)))
    return Group.answering("Choose a tile", choices, BUTTONS)


def garages(ask: Asking, tile: str, first: tuple[Move, ...], back: str) -> Prompt:
    """`first` is the launch that buys the upgrade, if it is still to be made."""
    base, choices = ask.view.base, []
    for at in (at for at, fitted in enumerate(base.upgrades) if not fitted):
        waiting = base.gone + (bool(first) and not ask.board.early) <= at < len(base.garages)
        hint = f"your {base.garages[at]} waits there" if waiting else ""
        choices.append(ask.choice(*first, Move("take", (tile, at + 1)), label=f"Garage {at + 1}", hint=hint))
    detail = f"{card_text(ask.parts, tile)}. It works only for the die in its garage."
    question = f"Which garage gets the {ask.parts.tiles[tile].name}?"
    return Prompt(question, (Group("", tuple(choices)),), detail, back=back, focus="foundry")


def _repeats(ask: Asking, launch: launches.Launch) -> list[Group]:
    """Each trade as often as the die and the player's stock allow."""
    made, choices = ask.view.screen.trades, []
    stock = turns.traded(ask.board, launch, made)
    for move in ask.of("trade"):
        trade = ask.parts.trades[ask.parts.trade_moves.index(move)]
        affordable = (held // price for held, price in zip(stock, trade.pay, strict=False) if price)
        if (times := min([launch.value - len(made), *affordable])) > 1:
            pay, get = (goods([times * amount for amount in each], "+") for each in (trade.pay, trade.get))
            amounts = zip(filter(None, (*trade.pay, *trade.get)), trade.words, strict=True)
            choices.append(
                Choice(f"{pay} → {get}", "trade " + " ".join(f"{times * n} {kind}" for n, kind in amounts))
            )
    return [Group("Or repeat one", tuple(choices[:10]))] * bool(choices)


def _market(ask: Asking) -> Prompt:
    screen = ask.view.screen
    launch = turns.market_launch(ask.board, screen)
    groups = [Group("", ask.choices(ask.of("trade")))] if ask.of("trade") else []
    groups += _repeats(ask, launch)
    groups += [Group("", (replace(ask.choice(turns.DONE), suggested=True),))] if screen.trades else []
    stock = goods(turns.traded(ask.board, launch, screen.trades))
    left = launch.value - len(screen.trades)
    question = (
        f"You may make {count(left, 'more trade' if screen.trades else 'trade')}."
        if left
        else "Finish trading?"
    )
    return Prompt(
        question,
        tuple(groups),
        f"You {'would then ' * bool(screen.trades)}hold {stock}.",
        resets=True,
        focus="market",
    )
