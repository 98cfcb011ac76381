"""What holds of every state that legal play can reach."""

from collections import Counter

from engines.core.counts import holds, plus
from engines.core.game import require
from engines.galaxy.components.dice import ASSIGN, DEVELOP, EXPLORE, MANAGE, SETTLE, total
from engines.galaxy.components.squares import Now
from engines.galaxy.rules import flow
from engines.galaxy.rules.steps import assign
from engines.galaxy.state import GalaxyPlayer, GalaxyState


def check(state: GalaxyState) -> None:
    parts, empires = state.parts, [player.empire for player in state.players]
    require(
        holds(tuple(die.count for die in parts.dice), total(each.dice for each in empires)),
        "the dice ran out",
    )
    tiles = [*state.bag, *state.heap, *(parts.tile_of[tile] for empire in empires for tile in empire.tiles)]
    require(sorted(tiles) == sorted(parts.tiles), "a tile is not in exactly one place")
    require(not state.heap or state.frontier == EXPLORE, "the heap outlasted Explore")
    shared = [tile for share in state.shares for tile in share]
    require(len(shared) == len(set(shared).intersection(state.bag)), "a share's tile is not its own to draw")
    require(not state.shares or state.frontier == EXPLORE, "the shares outlasted Explore")
    require(
        (state.neutral is not None) == (len(empires) == 2 and state.round > 0), "the neutral die is wrong"
    )
    require(len(state.selected) == (len(empires) if state.round else 0), "someone selected no phase")
    require(state.over or flow.waiting(state), "nobody is awaited")
    for player in state.players:
        _check_possessions(player)
        _check_progress(state, player)


def _check_possessions(player: GalaxyPlayer) -> None:
    empire, figures = player.empire, player.empire.parts.figures
    effects = [effect for square in empire.squares for effect in square.now]
    if player.building and player.building.effects_done is not None:
        effects = effects[: len(effects) - len(empire.squares[-1].now) + player.building.effects_done]
    gains = sum(map(_dice_gained, effects))
    require(sum(empire.dice) == figures.start_cup + figures.start_citizens + gains, "dice were made or lost")
    require(
        min(map(min, (empire.cup, empire.citizens, *empire.columns, *empire.piles))) >= 0, "a die is owed"
    )
    least_credits = 0 if player.step == MANAGE else 1
    require(least_credits <= empire.credits <= figures.most_credits, "credits are out of range")
    for stack, tiles in enumerate(empire.stacks):
        require(
            all(empire.parts.squares[tile].stack == stack for tile in tiles), "a tile is in the wrong stack"
        )
    for world, goods in Counter(good.world for good in empire.goods).items():
        require(world in empire.tableau and empire.parts.squares[world].holds_goods, "a good has no world")
        require(goods <= empire.limit("goods_limit"), "a world holds too many goods")


def _dice_gained(effect: Now) -> int:
    match effect.op:
        case "gain_die":
            return effect.n
        case "gain_good":
            return 1
        case "remove_die":
            return -1
    return 0


def _check_progress(state: GalaxyState, player: GalaxyPlayer) -> None:
    empire, plan = player.empire, player.plan
    require(len(player.shown) == player.step + 1, "a snapshot is missing")
    require(player.shown[0].chips <= empire.chips, "chips were lost")
    for phase, dice in enumerate(empire.columns):
        require(
            not any(dice) or (phase >= player.step and state.is_active(phase)), "a worker was left behind"
        )
    for phase in (DEVELOP, SETTLE):
        if state.is_active(phase) and player.step > phase:
            after = player.shown[phase + 1]
            top, pile = after.top(phase - DEVELOP), sum(after.piles[phase - DEVELOP])
            require(pile < (after.price(top) if top else 1), "a tile that was paid for was not built")
    if plan:
        workers = plan.free if plan.phase is None else assign.columns(plan)
        require(player.step == ASSIGN and any(empire.cup), "a roll is out of place or empty")
        require(plus(total(workers), plan.dictated) == empire.cup, "the plan's dice are not the cup's")
