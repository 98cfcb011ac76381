"""What bears on a seat's final lead as a turn begins. No card is known by name: servers bring their own."""

from functools import lru_cache
from math import tanh

from engines.core.strategy.contract import Features
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules.actions import soar_key
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooState, MetaZooTable
from engines.metazoo.strategy.appraisal import LaneTotals, judge_totals, lane_totals

LANE_FACTS = (
    "open", "lead", "narrow lead", "at stake", "losses at stake", "lasting lead", "mine is empty",
    "theirs is empty",
)  # fmt: skip
LANES = [[f"lane {rank} {fact}" for fact in LANE_FACTS] for rank in range(1, 5)]
ABILITIES = {
    **dict.fromkeys(("win", "overwhelm", "mp"), "rewards"),
    **dict.fromkeys(("declare", "resolve", "lose"), "mission abilities"),
    **dict.fromkeys(("round_start", "round_end", "turn_end"), "regular abilities"),
    **dict.fromkeys(("dispelled", "instead", "cannot", "armor"), "defences"),
    **dict.fromkeys(("influence", "side", "keyword", "destruction", "cost"), "statics"),
    **dict.fromkeys(
        ("moved", "unit_entered", "unit_moved", "unit_dispelled", "card_played", "enhance"), "watchers"
    ),
}
UNIT_FACTS = (
    "units", "cost of units", "tokens", "soar", "gigantic", "destruction", "activated",
    *dict.fromkeys(ABILITIES.values()),
)  # fmt: skip
SIDE_FACTS = (
    *UNIT_FACTS, "influence", "uses left", "soars left", "may enhance", "hand", "few cards", "aura",
    "ready aura", "aura to spend", "allied aura", "caster to play", "terras", "points to go", "last points",
)  # fmt: skip
SIDES = [[f"{whose} {fact}" for fact in SIDE_FACTS] for whose in ("my", "their")]


def features(state: MetaZooState, seat: int) -> Features:
    table = state.table
    facts, mine, theirs = TableFacts(table), table.sides[seat], table.sides[1 - seat]
    totals, to_play, lead = lane_totals(facts, seat), table.turn == seat, mine.mp - theirs.mp
    hope = judge_totals(state, seat, facts, totals) - lead
    to_go = table.options.target_mp - max(mine.mp, theirs.mp)
    found = {
        "progress": max(0, 1 - to_go / 30),  # a short game is like the end of a full one
        "standing": lead,
        "round": min(table.round, 12),
        "to play": to_play,
        "first next round": table.priority != seat,
        "hope to play": hope * to_play,
        "hope having played": 0 if to_play else hope,
        "material": totals.material,
        **_lanes(facts, seat, totals, to_play),
        **_hand(state, seat, facts),
    }
    for whose, each in enumerate((seat, 1 - seat)):
        influence = sum([lane[whose] for lane in totals.later])
        found.update(zip(SIDES[whose], _side(table, each, influence), strict=True))
    return found


def _lanes(facts: TableFacts, seat: int, totals: LaneTotals, to_play: bool) -> Features:
    """The lanes, the open ones first and each by the seat's lead, and then what they add up to."""
    table, figures, rows = facts.table, facts.table.parts.figures, []
    seats = seat, 1 - seat
    for lane in range(4):
        creatures, harm = totals.creature[lane], totals.harm[lane]
        bonus = [facts.side_bonus("side", each, lane) for each in seats]
        later = [totals.later[lane][at] * (1 if creatures[at] else 0.5) + bonus[at] for at in (0, 1)]
        lead = stake = losses = 0.0
        if is_open := not table.closed[lane]:
            aura = [sum(table.sides[each].lanes[lane]) for each in seats]
            now = [(totals.now[lane][at] if creatures[at] > 0 else 0) + aura[at] + bonus[at] for at in (0, 1)]
            if lead := now[0] - now[1]:
                winner, sign = (0, 1) if lead > 0 else (1, -1)
                points = figures.mission_mp if creatures[1 - winner] else figures.unopposed_mp
                stake = sign * (points + facts.side_bonus("mp", seats[winner], lane))
                destroys = harm[winner] + (1 if aura[winner] >= table.options.aura_destruction_at else 0)
                losses = sign * min(destroys, creatures[1 - winner])
        lasting = tanh((later[0] - later[1]) / 4.5)
        rows.append(
            (
                is_open,
                tanh(lead / 6),
                tanh(lead / 2),
                stake,
                losses,
                lasting,
                not creatures[0],
                not creatures[1],
            )
        )
    rows.sort(reverse=True)
    found: Features = {}
    for names, row in zip(LANES, rows, strict=True):
        found.update(zip(names, row, strict=True))
    opens, leads, narrow, stakes, losses_, lastings, mine_empty, theirs_empty = zip(*rows, strict=True)
    gains = [stake + 0.8 * loss for stake, loss in zip(stakes, losses_, strict=True)]
    open_lanes = sum(opens)
    return found | {
        "open lanes": open_lanes,
        "last word": (open_lanes % 2 == 1) == to_play,
        "points at stake": sum(stakes),
        "losses at stake": sum(losses_),
        "sure gain": max(0, *gains) if to_play else min(0, *gains),
        "lanes led": sum([stake > 0 for stake in stakes]),
        "lanes trailed": sum([stake < 0 for stake in stakes]),
        "open leads": sum(leads),
        "narrow leads": sum(narrow),
        "lasting leads": sum(lastings),
        "lasting lanes": sum([tanh(3 * each) for each in lastings]),
        "empty lanes": sum(theirs_empty) - sum(mine_empty),
    }


def _hand(state: MetaZooState, seat: int, facts: TableFacts) -> Features:
    side, hand = state.table.sides[seat], [facts.cards[card] for card in state.secrets[seat].hand]
    ready, aura = sum(side.ready), sum(side.ready + side.tapped) + sum(map(sum, side.lanes))
    has_ally = side.ready[1] + side.tapped[1] + sum([lane[1] for lane in side.lanes]) > 0
    playable = [
        card for card in hand if card.cost <= ready and side.ready[0 if card.aura == side.aura[0] else 1]
    ]
    influences = sorted([card.influence for card in playable if card.is_unit])
    return {
        "creatures in hand": sum([card.is_creature for card in hand]),
        "strategies in hand": sum([card.type == "strategy" for card in hand]),
        "terras in hand": sum([card.type == "terra" for card in hand]),
        "influence in hand": sum([card.influence for card in hand]),
        "cost of the hand": sum([card.cost for card in hand]),
        "too dear next round": sum([card.cost > aura + 1 for card in hand]),
        "stranded": 0 if has_ally else min(3, sum([card.aura != side.aura[0] for card in hand])),
        "playable": min(4, len(playable)),
        "playable strategies": min(2, sum([card.type == "strategy" for card in playable])),
        "playable influence": sum(influences[-1:]),
        "playable cost": min(ready, sum([card.cost for card in playable])),
        "dearest playable": max([card.cost for card in playable], default=0),
    }


def _side(table: MetaZooTable, seat: int, influence: float) -> list[float]:
    """The figures of `SIDE_FACTS`."""
    side, cards = table.sides[seat], table.parts.cards
    units = [unit for unit in table.units.values() if unit.owner == seat]
    free = [(unit, cards[unit.card]) for unit in units if not table.closed[unit.lane]]
    traits = map(
        sum, zip((0,) * len(UNIT_FACTS), *[_traits(cards[unit.card]) for unit in units], strict=True)
    )
    ready, to_go = sum(side.ready), table.options.target_mp - side.mp
    return [
        *traits,
        influence,
        sum([bool(card.activated) and not unit.tapped for unit, card in free]),
        sum(
            [
                card.influence
                for unit, card in free
                if card.keywords.get("soar") and soar_key(unit, card) not in table.used
            ]
        ),
        min(ready, 4) if any(card.symbol for _, card in free) else 0,
        min(side.hand, 8),
        max(0, 3 - side.hand),
        ready + sum(side.tapped) + sum(map(sum, side.lanes)) - side.loans,
        ready,
        min(ready, 3 * side.hand + 1),
        min(2, side.ready[1] + side.tapped[1]),
        cards[side.caster].influence if side.caster_at != "lane" else 0,
        sum([terra.owner == seat for terra in table.terras if terra]),
        min(to_go, 30),
        max(0, 6 - to_go),
    ]


@lru_cache(maxsize=1024)
def _traits(card: MetaZooCard) -> tuple[int, ...]:
    """The figures of `UNIT_FACTS`."""
    found = dict.fromkeys(UNIT_FACTS, 0)
    found |= {"units": 1, "cost of units": card.cost, "tokens": card.token, "activated": len(card.activated)}
    for keyword, times in card.keywords.items():
        if keyword in found:
            found[keyword] = times
    for kind in card.ability_kinds & ABILITIES.keys():
        found[ABILITIES[kind]] += 1
    return tuple(found.values())
