"""All that the pictures show, in words."""

import re
from collections.abc import Iterator, Sequence

from engines.core import Passage
from engines.core.words.phrases import capital, count, series
from engines.core.words.text_board import labelled, passage, score_line, sentences, spoken, title, who
from engines.galaxy.components.squares import Square
from engines.galaxy.rules import scoring
from engines.galaxy.rules.dice import COLOURS, FACES, PHASES, WILD, counted
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps import assign
from engines.galaxy.rules.steps.reassigning import unused
from engines.galaxy.rules.steps.ship import trade_price
from engines.galaxy.state import Plan, Player
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.dice import dice_count, dice_text
from engines.galaxy.words.results import RESULTS
from engines.galaxy.words.squares import effects_text, end_text, kind_text, power_text, powers_text
from engines.galaxy.words.summary import phases_text, stage

STACKS = ("Development", "World")
MOMENTS = (*(f"before {phase.capitalize()}" for phase in PHASES), "after Ship", "at its end")


def recite(view: GalaxyView, names: Sequence[str]) -> list[Passage]:
    passages = []
    if view.seat is not None:
        passages = [
            passage("Your things", _mine(view, view.player)),
            passage("Your stacks", _stacks(view.player)),
            passage("Your tableau", _tableau(view, view.seat)),
        ]
    passages += [passage("The table", _table(view, names)), passage("Phases", _phases(view, names))]
    for seat, empire in enumerate(view.empires):
        if seat != view.seat:
            drawn = f"Holds {count(len(empire.hand), 'drawn tile')}" * bool(empire.hand)
            lines = [*_means(empire), _workers(empire), *_sites(empire), drawn, *_figures(empire)]
            passages.append(passage(title(names, seat), lines))
            passages.append(passage(title(names, seat, "tableau"), _tableau(view, seat)))
    return passages


def _mine(view: GalaxyView, player: Player) -> Iterator[str]:
    empire = player.empire
    if player.plan:
        yield from _plan(player, player.plan)
    yield from _hand(empire, starting=not view.round)
    yield labelled("Being abandoned", (view.parts.squares[tile].name for tile in player.abandoning))
    if building := player.building:
        yield f"Being completed: {view.parts.squares[building.square].name}"
        if building.keeps and any(building.keepable):
            yield f"Of {_dice(building.keepable)}, {building.keeps} may return to your cup"
    yield f"Chosen to be left over: {_dice(player.left_over)}" * any(player.left_over)
    yield _workers(empire)
    yield f"Extra workers for this phase: {_dice(player.extra)}" * any(player.extra)
    yield from _means(empire, rolled=player.plan is not None)
    yield from _sites(empire)
    if not player.plan:
        yield phases_text(view)
    yield from _figures(empire)


def _plan(player: Player, plan: Plan) -> Iterator[str]:
    if plan.selector and plan.phase is not None:
        colour, face = plan.selector
        yield (
            f"You select {PHASES[plan.phase].capitalize()}, "
            f"with a {COLOURS[colour]} die that showed {FACES[face].capitalize()}"
        )
        yield _columns("Your workers, with the selector", assign.columns(plan))
        yield f"Wild dice among them, which move for free: {_dice(plan.free[WILD])}" * any(plan.free[WILD])
    else:
        yield _columns("You rolled", plan.free)
    yield f"Put back by Dictate: {_dice(plan.dictated)}" * any(plan.dictated)
    dictate = not any(plan.dictated) or player.empire.has("dictate_repeat")
    powers = (_aloud(power_text(power)) for power in unused(player))
    yield labelled("Still unused", [*["Dictate"] * dictate, *powers], joint="; ")


def _hand(empire: Empire, starting: bool) -> Iterator[str]:
    """The start tiles make two pairs, each of one tile's front and the other's back."""
    parts, backs = empire.parts, empire.hand[::-1] if starting else empire.hand
    for number, (tile, back) in enumerate(zip(empire.hand, backs, strict=True), 1):
        yield f"{'Start choice' if starting else 'Drawn tile'} {number}: {_tile(parts.squares[tile])}"
        other = _tile(parts.squares[parts.reverse[back]])
        yield f"{'Together with' if starting else 'Or its other side'}: {other}"


def _table(view: GalaxyView, names: Sequence[str]) -> Iterator[str]:
    yield sentences(stage(view), "The game is over" * view.over)
    if view.round and not view.over:
        whose = "The others" if view.me else "The players"
        yield f"{whose} are given as they stood in round {view.round}, {MOMENTS[view.frontier]}"
    if view.last_round and not view.end_shown:
        yield "From what you have done, this round is the last"
    yield phases_text(view)
    yield _supplies(view)
    for seat, empire in enumerate(view.empires):
        yield f"{who(names, seat)}: {count(scoring.score(empire), 'point')}, {_progress(empire)}"


def _phases(view: GalaxyView, names: Sequence[str]) -> Iterator[str]:
    yield phases_text(view)
    for at, phase in enumerate(PHASES):
        choosers = [who(names, seat) for seat, chosen in enumerate(view.selected) if chosen == at]
        if choosers := choosers + ["the neutral die"] * (at == view.neutral):
            yield f"{phase.capitalize()} was selected in round {view.round} by {series(choosers)}"
    yield _supplies(view)


def _supplies(view: GalaxyView) -> str:
    return f"Chips in the pool: {view.pool}. Tiles in the bag: {view.bag}"


def _means(empire: Empire, rolled: bool = False) -> Iterator[str]:
    """Rolled dice stay counted in the cup, and would be heard twice."""
    cup = f"Cup: {_dice(empire.cup)}" * (not rolled)
    yield sentences(f"Credits: ${empire.credits}", cup, f"Citizenry: {_dice(empire.citizens)}")
    goods = (
        f"{COLOURS[good.colour]} on {(world := empire.parts.squares[good.world]).name}, "
        f"a {kind_text(world)} that trades for ${trade_price(empire, good.world)}"
        for good in empire.goods
    )
    yield sentences(labelled("Goods", goods, "none", "; "), f"Room for {len(empire.room())} more")


def _workers(empire: Empire) -> str:
    return _columns("Workers left", empire.columns)


def _sites(empire: Empire) -> Iterator[str]:
    for stack, noun in enumerate(STACKS):
        pile = empire.piles[stack]
        dice = f": {_dice(pile)}" * any(pile)
        if top := empire.top(stack):
            yield sentences(
                f"{noun} being built: {_tile(top)}",
                f"It has {sum(pile)} of {dice_count(empire.price(top))}{dice}",
                f"Its stack holds {count(len(empire.stacks[stack]), 'tile')}",
            )
        else:
            yield f"{noun} stack: empty" + f", with {dice_count(sum(pile))} waiting{dice}" * any(pile)


def _progress(empire: Empire) -> str:
    return f"{len(empire.tableau)} of {empire.parts.figures.squares_to_end} tiles"


def _figures(empire: Empire) -> Iterator[str]:
    yield sentences(score_line(scoring.breakdown(empire), RESULTS), f"Tableau: {_progress(empire)}")


def _stacks(player: Player) -> Iterator[str]:
    parts = player.empire.parts
    for noun, stack in zip(STACKS, player.empire.stacks, strict=True):
        yield f"{noun} stack: empty" * (not stack)
        for place, tile in enumerate(stack, 1):
            yield f"{noun} {place} of {len(stack)}: {_tile(parts.squares[tile])}"
            yield f"Its other side: {_tile(parts.squares[parts.reverse[tile]])}"


def _tableau(view: GalaxyView, seat: int) -> Iterator[str]:
    empire = view.empires[seat]
    news = empire.tableau[view.old_squares[seat] :]
    for square in sorted(empire.squares, key=lambda square: square.stack):
        facts = [_aloud(powers_text(square))]
        if square.end:
            facts.append(f"{_aloud(end_text(square.end))}, now {scoring.bonus(empire, square.end)}")
        if square.holds_goods:
            goods = counted(good.colour for good in empire.goods if good.world == square.id)
            facts.append(f"Goods, {sum(goods)} of {empire.limit('goods_limit')}: {_dice(goods)}")
            facts.append(f"Trades for ${trade_price(empire, square.id)}")
        elif square.kind == "world":
            facts.append("Holds no goods")
        yield sentences(_name(square), *facts, "Newly built" * (square.id in news))


def _name(square: Square) -> str:
    return f"{square.name}, {kind_text(square)}, cost {square.cost}"


def _tile(square: Square) -> str:
    return sentences(_name(square), capital(_aloud(effects_text(square))))


def _columns(label: str, columns: Sequence[Sequence[int]]) -> str:
    filled = ((face, dice) for face, dice in zip(FACES, columns, strict=False) if any(dice))
    return labelled(label, (f"{face.capitalize()}, {_dice(dice)}" for face, dice in filled), joint="; ")


def _dice(dice: Sequence[int]) -> str:
    return spoken(dice_text(dice))


def _aloud(text: str) -> str:
    """The tiles' phrases are clipped to fit a picture."""
    text = re.sub(r"1/(\d+) of", r"1 per \1 of", text).replace("…", " and so on").replace("min.", "at least")
    return spoken(text.replace("End:", "Points at the end:"))
