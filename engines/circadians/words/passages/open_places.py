"""What each place offers the die that is up, for those who do not see the picture of it."""

from collections.abc import Iterator

from engines.circadians.components.goods import DIE
from engines.circadians.components.parts import FARM, PLACES, UPGRADE
from engines.circadians.rules import flow, launches
from engines.circadians.view import CircadiansView
from engines.circadians.words.amounts import algae, amount_of, points, summed
from engines.circadians.words.labels import launch_label
from engines.circadians.words.names import TRACKS_AFTER_ON, card_name, place_name
from engines.circadians.words.prompter import CircadiansPrompter
from engines.core import Move
from engines.core.i18n import _, from_data
from engines.core.words.phrases import any_of, semicolons
from engines.core.words.text_board import listing

MOST_ITEMS_NAMED = 3


def lines(view: CircadiansView) -> Iterator[str]:
    ask = CircadiansPrompter(view, flow.moves_from(view.board, view.me, view.screen))
    for place in PLACES:
        if moves := [move for move in ask.launches if move.subject == place]:
            yield listing(place_name(ask.parts, place), _clauses(ask, place, moves), join=semicolons)
    spaces = ask.parts.spaces[ask.board.size]
    tracks = (spaces[each.spot].track for each in ask.launches.values() if each.place == "negotiation")
    for track in dict.fromkeys(tracks):
        clan = ask.parts.clans[ask.board.clans[track]]
        yield _(
            "On the {track}, the {clan} then let you {ability}.",
            track=TRACKS_AFTER_ON[track](),
            clan=from_data(clan.name),
            ability=ask.ability(clan),
        )


def _clauses(ask: CircadiansPrompter, place: str, moves: list[Move]) -> Iterator[str]:
    effect = ask.effect_of(moves[0])
    if place in ("negotiation", "depository"):
        yield _best_space(ask, moves) if place == "negotiation" else _items(ask, moves)
        yield _("you lose the die for good, and keep {dice}", dice=amount_of(DIE, ask.dice_kept))
    elif effect and effect.op in ("take_farm", "take_upgrade"):
        yield _tiles(ask, moves, FARM if effect.op == "take_farm" else UPGRADE)
        if place == "laboratory":
            yield _second_die(ask.launches[moves[0]].pad.fee - launches.pad(ask.board).fee)
    else:
        yield _deals(ask, moves)
        if place == "hq" and not ask.is_last_round:
            yield _("the die then acts first next round")


def _best_space(ask: CircadiansPrompter, moves: list[Move]) -> str:
    spaces = ask.parts.spaces[ask.board.size]
    best = max((ask.launches[move] for move in moves), key=lambda launch: spaces[launch.spot].vp)
    return _("at best {points} for {price}", points=points(spaces[best.spot].vp), price=summed(best.price))


def _items(ask: CircadiansPrompter, moves: list[Move]) -> str:
    items = dict.fromkeys(ask.launches[move].item for move in moves)
    if len(items) > MOST_ITEMS_NAMED:
        return _("play an item card, and take a reward")
    return _("play {items}, and take a reward", items=any_of(card_name(ask.parts, item) for item in items))


def _tiles(ask: CircadiansPrompter, moves: list[Move], kind: str) -> str:
    prices = dict.fromkeys(ask.launches[move].price for move in moves)
    tiles = dict.fromkeys(ask.parts.first_copy[tile] for tile in ask.board.offer[kind] if tile)
    names = any_of(card_name(ask.parts, tile) for tile in tiles)
    return _("{tile}, for {price}", tile=names, price=any_of(map(summed, prices)))


def _second_die(fee: int) -> str:
    if fee:
        return _("it takes this die and the next, with its fee of {fee}", fee=algae(fee))
    return _("it takes this die and the next")


def _deals(ask: CircadiansPrompter, moves: list[Move]) -> str:
    """The deals for the first value, and whether other values offer any that it does not."""
    usual = [move for move in moves if ask.launches[move].value == ask.launches[moves[0]].value]
    deals = any_of(launch_label(ask.parts, move, ask.launch_deal(move), in_full=True) for move in usual)
    effect = ask.effect_of(moves[0])
    if effect and effect.op == "move" and len(usual) < len(moves):
        return _("{deals}, or another direction by adjusting the die", deals=deals)
    # Another space for the same option is nothing new.
    known = {ask.launches[move].option for move in usual}
    others = [move for move in moves if ask.launches[move].option not in known]
    if not others:
        return deals
    if _most_gained(ask, others) > _most_gained(ask, usual):
        return _("{deals}, or more by adjusting the die", deals=deals)
    return _("{deals}, or another deal by adjusting the die", deals=deals)


def _most_gained(ask: CircadiansPrompter, moves: list[Move]) -> int:
    effects = map(ask.effect_of, moves)
    return max((sum(effect.get) for effect in effects if effect and effect.op == "gain"), default=0)
