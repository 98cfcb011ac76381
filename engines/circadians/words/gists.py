"""What each place offers the die that is up, for those who do not see the picture of it."""

from collections.abc import Iterator

from engines.circadians.components.parts import FARM, PLACES, UPGRADE
from engines.circadians.rules import flow, launches
from engines.circadians.rules.launches import Launch
from engines.circadians.view import CircadiansView
from engines.circadians.words.prompter import CircadiansPrompter
from engines.circadians.words.things import clan_text, goods, in_full, place_name
from engines.core import Move
from engines.core.words.phrases import count, series


def open_places(view: CircadiansView) -> Iterator[str]:
    ask = CircadiansPrompter(view, flow.moves(view.board, view.me, view.screen))
    for place in PLACES:
        if moves := [move for move in ask.launches if move.subject == place]:
            yield f"{place_name(ask.parts, place)}: {_gist(ask, moves)}"
    spaces = ask.parts.spaces[ask.board.size]
    tracks = (spaces[each.spot].track for each in ask.launches.values() if each.place == "negotiation")
    for track in dict.fromkeys(tracks):
        clan = ask.clan(ask.board.clans[track])
        yield f"On the {track} track, the {clan.name} then let you {clan_text(ask.parts, clan)}"


def _gist(ask: CircadiansPrompter, moves: list[Move]) -> str:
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
    return (
        f"{deals}; the die then acts first next round" if place == "hq" and not ask.is_last_round else deals
    )


def _by_adjusting(ask: CircadiansPrompter, found: list[Launch]) -> str:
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


def _amount(ask: CircadiansPrompter, launch: Launch) -> int:
    effect = ask.effect_of(launch)
    return sum(effect.get) if effect and effect.op == "gain" else 0


def _for_good(ask: CircadiansPrompter) -> str:
    return f"you lose the die for good, and keep {count(ask.dice_kept, 'die', 'dice')}"
