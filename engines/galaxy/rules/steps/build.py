"""II Develop and III Settle (RG-33 to RG-39), and a square's immediate effects (RG-53, RG-54)."""

from engines.core import Move
from engines.core.counts import changed, kinds, minus, plus
from engines.galaxy.components.dice import COLOUR, COLOURS, DEVELOP, NO_DICE, Dice, coloured_first
from engines.galaxy.components.squares import KINDS, BuildCredit, KeepBuilders, Now, PhaseIncome, Square
from engines.galaxy.rules.bag import Draw
from engines.galaxy.rules.empire import Empire, Good
from engines.galaxy.rules.steps import places
from engines.galaxy.rules.steps.workers import ACCEPT, DONE
from engines.galaxy.state import GalaxyPlayer, PaidTile


def moves(player: GalaxyPlayer) -> list[Move]:
    building = player.building
    if building is None:
        return [ACCEPT, *(Move("leave", (COLOURS[colour],)) for colour in kinds(undecided(player)[0]))]
    if building.effects_done is None:
        return [ACCEPT, *(Move("keep", (COLOURS[colour],)) for colour in kinds(building.keepable)), DONE]
    return [Move("remove", (COLOURS[colour], place)) for colour, place in places.removable(player.empire)]


def play(player: GalaxyPlayer, move: Move, draw: Draw) -> None:
    building = player.building
    chosen = changed(NO_DICE, COLOUR[move.args[0]], 1) if move.args else None
    if building is None:
        player.left_over = plus(player.left_over, chosen or coloured_first(*undecided(player)))
    elif move.verb == "remove":
        _remove(player, building, COLOUR[move.args[0]], str(move.args[1]))
    elif move == DONE:
        player.building = building._replace(keeps=0)
    else:
        _keep(player, building, chosen or coloured_first(building.keepable, building.keeps))


def advance(player: GalaxyPlayer, draw: Draw) -> bool:
    empire, stack = player.empire, player.step - DEVELOP
    if (builders := empire.columns[player.step]) != NO_DICE:
        empire.piles[stack], empire.columns[player.step] = plus(empire.piles[stack], builders), NO_DICE
    while True:
        if player.building:
            if not _complete(player):
                return False
        elif not (top := empire.top(stack)):
            empire.cup, empire.piles[stack] = plus(empire.cup, empire.piles[stack]), NO_DICE
            return True
        elif sum(empire.piles[stack]) < empire.price(top):
            return True
        elif not _pay(player, top):
            return False


def undecided(player: GalaxyPlayer) -> tuple[Dice, int]:
    """The pile's dice that are not yet left over, and how many more of them must be."""
    empire, stack = player.empire, player.step - DEVELOP
    top, dice = empire.top(stack), minus(empire.piles[stack], player.left_over)
    assert top
    return dice, sum(dice) - empire.price(top)


def take_effect(empire: Empire, square: Square, effect: Now) -> None:
    """Apply one of a square's immediate effects, other than the loss of a die."""
    match effect.op:
        case "credits":
            empire.earn(effect.n)
        case "start_credits":
            empire.credits = effect.n
        case "gain_good":
            empire.add_good(Good(square.id, COLOUR[effect.color]))
        case "gain_die" if effect.to == "cup":
            empire.cup = changed(empire.cup, COLOUR[effect.color], effect.n)
        case "gain_die":
            empire.citizens = changed(empire.citizens, COLOUR[effect.color], effect.n)


def _pay(player: GalaxyPlayer, square: Square) -> bool:
    """Take the price from the pile, unless the player must first say which dice pay (RG-37)."""
    empire = player.empire
    dice, spare = undecided(player)
    if spare and len(kinds(dice)) > 1 and not _all_spent_alike(empire, square.stack):
        return False
    paid = minus(dice, coloured_first(dice, spare)) if spare else dice
    empire.piles[square.stack] = minus(empire.piles[square.stack], paid)
    spent, keeps = paid, 0
    if powers := _keep_powers(empire, square.stack):
        kept, keeps = {power.color for power in powers}, sum(power.max for power in powers)
        returned = tuple(count if colour in kept else 0 for colour, count in zip(COLOURS, paid, strict=True))
        empire.cup, spent = plus(empire.cup, returned), minus(paid, returned)
    empire.citizens = plus(empire.citizens, spent)
    player.left_over = NO_DICE
    player.building = PaidTile(square.id, spent, keeps)
    return True


def _keep_powers(empire: Empire, stack: int) -> list[KeepBuilders]:
    return [power for power in empire.powers(KeepBuilders) if power.kind == KINDS[stack]]


def _all_spent_alike(empire: Empire, stack: int) -> bool:
    """Whether this and further tiles will send the whole pile to the Citizenry, whichever dice go first."""
    future, dice = empire.copy(), sum(empire.piles[stack])
    for square in (empire.parts.squares[tile] for tile in empire.stacks[stack]):
        if _keep_powers(future, stack):
            break
        dice -= future.price(square)
        if dice <= 0 or any(effect.op == "remove_die" for effect in square.now):
            break
        future.tableau += (square.id,)
    return dice == 0


def _complete(player: GalaxyPlayer) -> bool:
    """Take the next step in completing the paid tile. Returns False if that needs a choice."""
    empire, building = player.empire, player.building
    assert building
    square = empire.parts.squares[building.square]
    if building.effects_done is None:
        if building.keeps and any(building.keepable):
            counts_citizens = any(
                power.per in ("citizen", "citizen_pair") for power in empire.powers(PhaseIncome)
            )
            if counts_citizens or len(kinds(building.keepable)) > 1:
                return False
            _keep(player, building, coloured_first(building.keepable, building.keeps))
        # Before it joins, so that its own power does not pay for it (RG-24).
        rewards = [
            power.n
            for power in empire.powers(BuildCredit)
            if power.kind == square.kind and square.fits(power.worlds)
        ]
        empire.stacks[square.stack] = empire.stacks[square.stack][1:]
        empire.tableau += (square.id,)
        player.did("built", square=square.id, credits=empire.earn(sum(rewards)))
        player.building = PaidTile(square.id, effects_done=0)
    elif building.effects_done == len(square.now):
        player.building = None
    elif (effect := square.now[building.effects_done]).op == "remove_die":
        first, *others = places.removable(empire)
        if others:
            return False
        _remove(player, building, *first)
    else:
        take_effect(empire, square, effect)
        player.building = building._replace(effects_done=building.effects_done + 1)
    return True


def _keep(player: GalaxyPlayer, building: PaidTile, dice: Dice) -> None:
    empire = player.empire
    empire.citizens, empire.cup = minus(empire.citizens, dice), plus(empire.cup, dice)
    player.building = building._replace(
        keepable=minus(building.keepable, dice), keeps=building.keeps - sum(dice)
    )


def _remove(player: GalaxyPlayer, building: PaidTile, colour: int, place: str) -> None:
    places.take(player.empire, colour, place)
    player.did("removed", colour=colour)
    player.building = building._replace(effects_done=(building.effects_done or 0) + 1)
