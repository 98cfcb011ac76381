"""What bears on a seat's final score, between any two launches.

A confirmed assignment is judged by how its launches would go if nobody else were playing. A roll that is not
yet assigned counts only by its number of dice.
"""

from engines.circadians.components.goods import ALGAE, DIE, KINDS
from engines.circadians.rules import harvest, negotiation, perks, scoring
from engines.circadians.state import Board, CircadiansState
from engines.circadians.strategy import ratings
from engines.circadians.strategy.appraisal import CircadiansAppraisal
from engines.core.counts import Counts, plus
from engines.core.strategy.contract import Features

HARVEST = [f"{kind} at harvest" for kind in KINDS]
INCOME = [f"{kind} in income" for kind in KINDS]
AFTER = [f"first {kind} after harvest" for kind in KINDS[:DIE]]
PLENTY = (10, 4, 4, 2)
PERKS = ("fee", "adjust", "discount", "surcharge", "on_visit", "closed", "score", "farm_boost")
NEAR = 0.6  # what is left of being able to pay, for each point's worth that is short


def features(state: CircadiansState, seat: int) -> Features:
    screen, phase = state.screens[seat], state.board.phase
    planned, farm_dice = phase == "plan" and screen.confirmed, state.board.bases[seat].farm_dice
    if planned:
        state, farm_dice = ratings.rehearse(state, seat), screen.farm_dice
    board, hand = state.board, tuple(item for item in state.screens[seat].hand if item not in screen.picks)
    base, appraisal, rounds = (
        board.bases[seat],
        CircadiansAppraisal(board, seat, hand),
        board.parts.figures.rounds,
    )
    in_actions = planned or phase == "action"
    later, early = base.garages[base.gone :], [die.value for die in board.early if die.owner == seat]
    fees = sum([perks.fee(board, seat, garage) for garage in range(base.gone, len(base.garages))])
    crop = harvest.forecast(board, seat, farm_dice) if phase != "rest" else (0,) * len(KINDS)
    income, launches = harvest.standing_income(board, seat)[0], len(later) + len(early)
    stock = plus(base.stock[:DIE], crop[:DIE]) if in_actions else base.stock[:DIE]
    score = sum(scoring.breakdown(board, seat).values())
    rivals = board.bases[:seat] + board.bases[seat + 1 :]
    dice = min(base.active - base.owed + crop[DIE], board.parts.figures.dice_limit)
    return {
        "progress": (board.round - 1 + (in_actions or phase == "rest") / (1 + launches / 3)) / rounds,
        "standing": score + crop[DIE - 1] * board.parts.figures.gem_vp + _cache(board, seat),
        "players": len(board.bases),
        "rounds": appraisal.rounds,
        "last round": not appraisal.rounds,
        "last but one": appraisal.rounds == 1,
        "planned": planned,
        "rolled": 0 if in_actions or phase == "rest" else base.rolled + harvest.at_headquarters(board, seat),
        "launches": launches,
        "last launches": 0 if appraisal.rounds else launches,
        "done": in_actions and not launches,
        "fees": fees,
        "fees short": max(0, fees - base.stock[ALGAE]),
        "pair": len(later) > len(set(later)),
        "pips": sum(later) + sum(early),
        "firsts": len({value for value in (*later, *early) if negotiation.is_first(board, value)}),
        "advancements left": len(negotiation.free_slots(board, "advancement")),
        "rivals' launches": sum([len(each.garages) - each.gone for each in rivals]) if launches else 0,
        "starts next": board.round % len(board.bases) == seat,
        **dict(zip(KINDS, base.stock[:DIE], strict=False)),
        **dict(zip(HARVEST, crop, strict=True)),
        **{name: min(amount, most) for name, amount, most in zip(AFTER, stock, PLENTY, strict=True)},
        **{name: amount * appraisal.rounds for name, amount in zip(INCOME, income, strict=True)},
        "worth of stock": appraisal.held(stock),
        "worth of stock now": appraisal.stock(base.stock, launches, fees) if launches else 0,
        "dice": dice,
        "few dice": max(0, 4 - dice),
        "spare dice": max(0, base.active - base.owed - dice),
        "reserve": base.reserve,
        "in headquarters": harvest.at_headquarters(board, seat),
        "cards": len(hand),
        "first cards": min(2, len(hand)),
        "items": len(base.items),
        "negotiations": sum([die.owner == seat for die in board.negotiated.values()]),
        "spaces taken": len(board.negotiated) / board.size,
        "deposits": sum(map(len, board.deposited.values())) / board.size,
        "ring": board.parts.hexes[base.hex].ring,
        "on a cache": base.hex in board.caches,
        "worth of hex": appraisal.hex_worth(base.hex),
        **_belongings(appraisal),
        **_purchases(appraisal, stock, bool(launches)),
    }


def _cache(board: Board, seat: int) -> float:
    """The points to expect of a cache that the harvester is on, until it is turned over."""
    spot = board.bases[seat].hex
    if spot not in board.caches or board.cache_points:
        return 0
    backs = [cache.vp for cache in board.parts.caches if cache.get == board.caches[spot]]
    return sum(backs) / len(backs)


def _belongings(appraisal: CircadiansAppraisal) -> Features:
    """What the seat's cards and tiles should bring, by the kind of effect."""
    base, parts = appraisal.base, appraisal.parts
    found: Features = dict.fromkeys(PERKS, 0.0)
    held = [(card, None) for card in (base.leader, *base.items, *base.farms)]
    for card, garage in (*held, *zip(base.upgrades, range(len(base.upgrades)), strict=True)):
        for effect in parts.cards[card].effects if card else ():
            if effect.op == "score":
                found["score"] += min(effect.max, effect.vp / effect.each * appraisal.rounds)
            elif effect.op in found:
                found[effect.op] += appraisal.effect(effect, garage)
    tables = harvest.tables(appraisal.board, appraisal.seat)
    crops = sorted([appraisal.income(table[3]) for table in tables if table])
    return found | {
        "best farm": crops[-1] if crops else 0,
        "other farms": sum(crops[-3:-1]),
        "farm tiles": sum(map(bool, base.farms)),
        "upgrades": sum(map(bool, base.upgrades)),
    }


def _purchases(appraisal: CircadiansAppraisal, after_harvest: Counts, launching: bool) -> Features:
    """The best spaces and items: by their points now, and by how near they are after the harvest."""
    board, base, found = appraisal.board, appraisal.base, {}
    spaces = [
        (each.vp + 0.0, each.pay)
        for each in board.parts.spaces[board.size].values()
        if each.id not in board.negotiated
    ]
    items = [(appraisal.card_worth(item), board.parts.items[item].pay) for item in appraisal.hand]
    for name, offers in ("space", spaces), ("item", items):
        now, soon, profits = [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]
        for worth, pay in offers:
            profits.append(worth - appraisal.cost(pay))
            soon.append(worth * NEAR ** _short(appraisal, after_harvest, pay))
            if launching:
                now.append(worth * NEAR ** (2 * _short(appraisal, base.stock, pay)))
        for kind, figures in ("now", now), ("soon", soon), ("profit", profits):
            figures.sort()
            found[f"best {name} {kind}"], found[f"second {name} {kind}"] = figures[-1], figures[-2]
    return found


def _short(appraisal: CircadiansAppraisal, stock: Counts, price: Counts) -> float:
    short = 0.0
    for held, due, rate in zip(stock, price, appraisal.rates, strict=False):
        if due > held:
            short += (due - held) * rate
    return short
