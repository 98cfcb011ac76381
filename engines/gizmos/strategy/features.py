"""What bears on a seat's final lead, at any point of a turn. A Research counts only by its level."""

from functools import lru_cache

from engines.core.strategy.contract import Features
from engines.gizmos.components.cards import Origin
from engines.gizmos.components.marbles import INDEX
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.rules.machine import assemble
from engines.gizmos.state import GizmosPlayer, GizmosState
from engines.gizmos.strategy.ratings import EFFECTS, PASSIVE, RATES

PENDING = {op: f"{op} pending" for op in EFFECTS}
LEVELS = (1, 2, 3)


def features(state: GizmosState, seat: int) -> Features:
    parts, end, player = state.parts, state.parts.end, state.players[seat]
    rivals = state.players[:seat] + state.players[seat + 1 :]
    own, engine = state.machine_of(player), _engine(parts, player.gizmos)
    score, scores = _score(parts, player), [_score(parts, rival) for rival in rivals]
    leader = rivals[scores.index(max(scores))]
    theirs = _engine(parts, leader.gizmos)
    most_gizmos = max([len(rival.gizmos) for rival in rivals])
    most_level_3 = max([state.machine_of(rival).level_3 for rival in rivals])
    progress = max(
        max(most_gizmos, len(player.gizmos)) / end.gizmos, max(most_level_3, own.level_3) / end.level_3
    )
    in_turn, last_round = seat == state.turn, progress >= 1
    to_act = seat > state.turn or (in_turn and not state.acted)
    marbles = sorted(player.ring, reverse=True)
    return {
        "progress": progress,
        "standing": score - sum(scores) / len(scores),
        "score": score,
        "lead over the leader": score - max(scores),
        "players": len(state.players),
        "round": state.round,
        "last round": last_round,
        "finished": last_round and seat < state.turn,
        "last action": last_round and to_act,
        "to act": to_act,
        "in turn": in_turn,
        "rivals to act": (len(state.players) - state.turn - (1 if seat >= state.turn else 0)) / len(rivals),
        "rivals after": (len(rivals) - seat) / len(rivals),
        "last gizmos": max(0, len(player.gizmos) + 4 - end.gizmos),
        "last of level 3": max(0, own.level_3 + 2 - end.level_3),
        "rivals' last gizmos": max(0, most_gizmos + 4 - end.gizmos),
        "rivals' last of level 3": max(0, most_level_3 + 2 - end.level_3),
        "tokens": player.tokens,
        "marbles": sum(marbles),
        "of one colour": marbles[0],
        "of a second colour": marbles[1],
        "room": min(4, own.storage - sum(marbles)),
        "ring full": sum(marbles) >= own.storage,
        "archived": len(player.archive),
        "may file": own.can_file(player.archive),
        "archived points": sum([parts.cards[card].vp for card in player.archive]),
        "archived cost": sum([parts.cards[card].cost for card in player.archive]),
        **engine,
        **_turn(state, in_turn),
        **_prospects(state, player),
        "rival's gizmos": len(leader.gizmos),
        "rival's level 3": theirs["level 3"],
        "rival's engine": theirs["engine"],
        "rival's points a turn": theirs["vp"],
        "rival's passives": theirs["passives"],
        "rival's marbles": sum(leader.ring),
        "rival's of one colour": max(leader.ring),
        "rival's archived points": sum([parts.cards[card].vp for card in leader.archive]),
        "rival's best build": _best_build(state, leader),
    }


def _score(parts: GizmosParts, player: GizmosPlayer) -> float:
    engine = _engine(parts, player.gizmos)
    return (
        engine["printed"]
        + player.tokens * (1 + engine["for tokens"])
        + sum(player.ring) * engine["for energy"]
    )


@lru_cache(maxsize=4096)
def _engine(parts: GizmosParts, gizmos: tuple[int, ...]) -> Features:
    machine = assemble(parts, gizmos)
    found: Features = dict.fromkeys(
        [*EFFECTS, *PASSIVE, *(f"on {kind}" for kind in RATES), "for tokens", "for energy"], 0
    )
    for card in machine.cards:
        if card.trigger:
            often = RATES[card.trigger.on] * max(1, len(card.trigger.colours))
            amount = card.effect.n if card.effect.op == "vp" else max(1, card.marbles_given)
            found[card.effect.op] += 5 * often * amount
            found[f"on {card.trigger.on}"] += amount * EFFECTS[card.effect.op]
        else:
            found[f"for {card.effect.per}" if card.effect.op == "end_score" else card.effect.op] += 1
    picks, builds = (sorted(gains.values()) for gains in _by_colour(parts, gizmos))
    return found | {
        "printed": sum(card.vp for card in machine.cards),
        "gizmos": len(gizmos),
        "level 3": machine.level_3,
        "storage": machine.storage,
        "archive": machine.archive,
        "cards researched": machine.research,
        "engine": sum(found[op] * worth for op, worth in EFFECTS.items()),
        "passives": sum(found[op] for op in PASSIVE),
        "best pick": picks[-1],
        "second pick": picks[-2],
        "best colour to build": builds[-1],
        "second colour to build": builds[-2],
    }


@lru_cache(maxsize=4096)
def _by_colour(
    parts: GizmosParts, gizmos: tuple[int, ...]
) -> tuple[dict[object, float], dict[object, float]]:
    """What a Pick of each colour sets off, and what a Build does."""
    found = {on: dict[object, float].fromkeys(INDEX, 0.0) for on in ("pick", "build")}
    for card in assemble(parts, gizmos).cards:
        if card.trigger and card.trigger.on in found:
            amount = card.effect.n if card.effect.op == "vp" else max(1, card.marbles_given)
            for colour in card.trigger.colours:
                found[card.trigger.on][colour] += amount * EFFECTS[card.effect.op]
    return found["pick"], found["build"]


def _turn(state: GizmosState, in_turn: bool) -> Features:
    """What is left of the seat's own turn."""
    found: Features = dict.fromkeys(PENDING.values(), 0)
    if in_turn:
        effects = [(gizmo, 0) for gizmo in state.pending]
        if state.running and not state.research:
            effects.append(state.running)
        for gizmo, done in effects:
            card = state.parts.cards[gizmo]
            amount = card.effect.n if card.effect.op == "vp" else max(1, card.marbles_given)
            found[PENDING[card.effect.op]] += amount - done
    research = state.research.level if in_turn and state.research else 0
    return found | {f"researching {level}": level == research for level in LEVELS}


def _prospects(state: GizmosState, player: GizmosPlayer) -> Features:
    """The cards that the player can pay for or nearly can, and the marbles that they could pick."""
    cards, machine = state.parts.cards, state.machine_of(player)
    picks, builds = _by_colour(state.parts, player.gizmos)
    purse, total = machine.purse(player.ring, ()), sum(player.ring)
    places: list[tuple[int, Origin]] = [(card, "display") for card in state.on_display()]
    places += [(card, "archive") for card in player.archive]
    payable, near, dearest, safe, missing = [0.0, 0.0], [0.0, 0.0], 0, 0.0, 0
    for number, origin in places:
        card, price = cards[number], machine.prices[origin][number]
        worth = card.vp + 1 + builds.get(card.colour, 0)
        short = price.least - (total if price.colour is None else player.ring[price.colour])
        if short <= 0 or (purse.converters and short <= len(purse.converters) * 2 and purse.can_pay(price)):
            payable.append(worth)
            dearest, short = max(dearest, card.cost), 0
        elif card.cost <= machine.storage:
            near.append(worth * 0.6**short)
        if origin == "archive":
            safe, missing = max(safe, worth * 0.6**short), missing + short
    payable.sort()
    near.sort()
    return {
        "best build": payable[-1],
        "second build": payable[-2],
        "builds": min(4, len(payable) - 2),
        "dearest in reach": dearest,
        "nearest build": near[-1],
        "second nearest": near[-2],
        "best in the archive": safe,
        "short for the archive": missing,
        "best pick in the row": max([picks[colour] for colour in state.row], default=0),
        "marbles that set off builds": sum(
            [builds[colour] * player.ring[at] for colour, at in INDEX.items()]
        ),
    }


def _best_build(state: GizmosState, player: GizmosPlayer) -> int:
    """The most points that a rival could build without converting."""
    cards, total, best = state.parts.cards, sum(player.ring), 0
    for number in (*state.on_display(), *player.archive):
        card = cards[number]
        if card.vp > best and card.cost <= (
            player.ring[INDEX[card.colour]] if card.colour in INDEX else total
        ):
            best = card.vp
    return best
