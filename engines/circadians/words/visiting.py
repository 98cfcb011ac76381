"""The prompts for what a die does at one place. A menu names a value, and an item or a launch and a tile."""

from engines.circadians import tasks
from engines.circadians.components import FARM, UPGRADE
from engines.circadians.effects import Instant
from engines.circadians.words.asking import Asking
from engines.circadians.words.things import card_text, clan_text, goods, power, the
from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import capital, clip, count, series
from engines.core.prompts import LONGEST_LABEL

TRACK_EMOJI = {"green": "🟢", "yellow": "🟡", "red": "🔴"}
BUTTONS = 6
AT_A_GLANCE = 6  # with more ways to go to a place than this, one value's are shown at a time


def at_place(ask: Asking, place: str, moves: list[Move], menu: list[str]) -> Prompt:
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
    detail = f"Fee: {launch.pad.fee} algae. " * bool(launch.pad.fee) + ask.holding
    effect = ask.effect_of(launch)
    if place == "depository":
        chosen = [move for move in moves if list(move.args[1:2]) == menu[1:]]
        if chosen:
            return _rows(ask, chosen, detail, here)
        question, group = f"Which item card do you play with the {value}?", _items(ask, moves, here)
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
        gains = (ask.effect_of(ask.launches[move]) for move in moves)
        if any(each and each.op == "gain" and each.get.card for each in gains):
            detail += " Cards are items, to play at the Depository."
    return Prompt(question, (group, *others), detail, back="", focus=place)


def _clan_line(ask: Asking, track: str) -> str:
    clan = ask.clan(ask.board.clans[track])
    return f"\n{TRACK_EMOJI[track]} The {clan.name} ({track}) then let you {clan_text(ask.parts, clan)}."


def _spaces(ask: Asking, moves: list[Move]) -> Group:
    spaces = ask.parts.spaces[ask.board.size]
    dearer = len(moves) < len(spaces) - len(ask.board.negotiated)
    choices = [
        ask.choice(move, hint=capital(ask.hint(move)), emoji=TRACK_EMOJI[spaces[str(move.args[1])].track])
        for move in sorted(moves, key=lambda move: -spaces[str(move.args[1])].vp)
    ]
    note = "The other free spaces cost more than you hold."
    if ask.launches[moves[0]].pad.fee:
        note = "The other free spaces cost more than you have left after the fee."
    return Group.answering("Choose a space", choices, BUTTONS, note if dearer else "")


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
    facts = [count(ask.parts.items[item].vp, "point"), power(ask.parts, item)]
    deeds = [effect for effect in ask.parts.items[item].effects if isinstance(effect, Instant)]
    # A gain or a loss can still happen in part.
    if deeds and not any(
        deed.op in ("gain", "lose") or tasks.possible(ask.board, ask.view.me, deed) for deed in deeds
    ):
        facts.append("That would do nothing now")
    return ". ".join(filter(None, facts))


def _rows(ask: Asking, moves: list[Move], detail: str, back: str) -> Prompt:
    launch = ask.launches[moves[0]]
    labels = (
        clip(f"Row {ask.launches[move].spot.upper()}: {ask.hint(move)}", LONGEST_LABEL) for move in moves
    )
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
