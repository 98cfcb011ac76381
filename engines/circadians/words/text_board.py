"""All that the pictures show, in words: the passages, and each player's things."""

from collections.abc import Iterator, Sequence

from engines.circadians.rules import harvest, perks, scoring, turns
from engines.circadians.state import Board
from engines.circadians.view import CircadiansView
from engines.circadians.words import gists, planet_recital, rival_recital, things, town_recital, uses
from engines.circadians.words.results import RESULTS
from engines.circadians.words.summary import stage
from engines.circadians.words.things import card_aloud, goods
from engines.core import Passage
from engines.core.words.phrases import count
from engines.core.words.text_board import labelled, passage, score_line, sentences, spoken, title, who


def recite(view: CircadiansView, names: Sequence[str]) -> list[Passage]:
    board, passages = view.board, []
    owners = [who(names, seat) for seat in range(len(board.bases))] + ["the Rival"] * bool(board.rival)
    if view.seat is not None:
        owners[view.me] = "you"
        passages = [
            passage("Your things", _mine(view)),
            passage("Your base", _base(board, view.me, *_plan(view))),
            passage("Your harvester", planet_recital.ways(board, view.me, owners)),
        ]
    sites = board.parts.sites
    passages += [
        passage("The table", _table(view, names)),
        passage(
            "Other locations",
            (
                x
                for at in sites
                if at not in town_recital.TILES
                for x in town_recital.location(board, sites[at], owners)
            ),
        ),
        passage(
            "Foundry and Laboratory",
            (x for at in town_recital.TILES for x in town_recital.location(board, sites[at], owners)),
        ),
        passage("Depository", town_recital.depository(board, owners)),
        passage("Negotiation board", town_recital.clans(board, owners)),
        passage("Planet: the inner rings", planet_recital.rings(board, owners, rim=False)),
        passage("Planet: the rim", planet_recital.rings(board, owners, rim=True)),
    ]
    for seat, base in enumerate(board.bases):
        if seat != view.seat:
            lines = [_stock(board, seat), *_waiting(board, seat, base.garages), *_figures(board, seat)]
            passages.append(
                passage(title(names, seat), [*lines, *_base(board, seat, base.garages, base.farm_dice)])
            )
    if board.rival:
        passages.append(passage("The Rival", rival_recital.page(board, board.rival)))
    return passages


def _plan(view: CircadiansView) -> tuple[Sequence[int], Sequence[int]]:
    """The dice in garages and on farms, which are behind the screen until all have planned."""
    source = view.screen if view.board.phase == "plan" else view.base
    return source.garages, source.farm_dice


def _mine(view: CircadiansView) -> Iterator[str]:
    board, parts, screen, seat = view.board, view.board.parts, view.screen, view.me
    garages, farm_dice = _plan(view)
    yield things.chosen(board, screen)
    yield from (f"In your pack: {card_aloud(parts, item)}" for item in screen.pack)
    yield from (f"Leader on offer: {card_aloud(parts, leader)}" for leader in screen.candidates)
    if board.phase == "plan":
        done = "none, and your plan is confirmed" if screen.confirmed else "none"
        yield labelled("Dice to assign", map(str, screen.roll), done)
    yield _stock(board, seat)
    # Early, since a panel in words has room for only the first lines.
    if board.rival and board.round:
        result = scoring.standing(board)
        mine, its = count(result.scores[seat], "point"), count(result.automata[0].score, "point")
        yield f"You have {mine}, and the Rival has {its}"
    if screen.market:
        launch = turns.market_launch(board, screen)
        made = (f"{goods(parts.trades[at].pay)} for {goods(parts.trades[at].get)}" for at in screen.trades)
        yield labelled(f"Market trades so far, of at most {launch.value}", made, "none", "; ")
        yield f"You would then hold {goods(turns.traded(board, launch, screen.trades))}"
    yield from _waiting(board, seat, garages)
    if board.phase in ("plan", "action"):
        farmed = (
            f"a {value} on {things.plot_name(board, seat, at)}" for at, value in enumerate(farm_dice) if value
        )
        yield labelled("Farming", farmed)
        crop = harvest.expected(board, seat, farm_dice)
        yield f"Forecast harvest: {goods(crop)}"
        yield things.going_back(board, seat, crop.die)
    yield _event(board)
    if board.phase == "plan":
        yield labelled(
            "Garage fees in algae", (str(perks.fee(board, seat, at)) for at in range(len(parts.fees)))
        )
    if board.phase in ("plan", "action"):
        yield from _upgrades(board, seat)
    if board.phase == "plan":
        yield from _farms_for_dice(board, seat)
    yield from _options(view)
    yield from (_in_hand(view, item) for item in screen.hand)
    yield from _figures(board, seat)


def _upgrades(board: Board, seat: int) -> Iterator[str]:
    for at, tile in enumerate(board.bases[seat].upgrades):
        if tile:
            name = board.parts.tiles[tile].name
            yield sentences(f"Garage {at + 1} has the {name}", spoken(things.power(board.parts, tile)))


def _farms_for_dice(board: Board, seat: int) -> Iterator[str]:
    for at, (plot, table) in enumerate(zip(board.parts.plots, harvest.tables(board, seat), strict=True)):
        if table:
            yield sentences(f"{things.plot_name(board, seat, at)}, by die", spoken(things.table_text(table)))
        elif plot.boost:
            yield f"{plot.name}: a die here adds {plot.boost} to the other farm dice"


def _in_hand(view: CircadiansView, item: str) -> str:
    """At the price that the pictures show."""
    parts = view.board.parts
    card = parts.items[item]
    price = perks.perks(view.board, view.me, ()).price("depository", card.pay)
    if tuple(price) == tuple(card.pay):
        return f"In hand: {card_aloud(parts, item)}"
    deal = f"{count(card.vp, 'point')} for {goods(price)} now (printed: {goods(card.pay)})"
    return sentences(f"In hand: {card.name}", deal, spoken(things.power(parts, item)))


def _options(view: CircadiansView) -> Iterator[str]:
    """What a panel's picture shows beside the question."""
    if len(view.screen.garages) < len(view.board.parts.fees):
        for value in dict.fromkeys(view.screen.roll):
            if told := uses.in_words(view, value):
                yield f"From the next garage, a {value} {told}"
    yield from map(spoken, gists.open_places(view))


def _table(view: CircadiansView, names: Sequence[str]) -> Iterator[str]:
    board, figures = view.board, view.board.parts.figures
    yield sentences(stage(view).replace("/", " of "), "The game is over" * (board.phase == "over"))
    yield _event(board) or "Everyone drafts items and chooses a leader, in secret"
    if board.phase == "action":
        yield f"In turn: {who(names, board.tasks[0].seat if board.tasks else board.turn)}"
    yield f"Start player: {who(names, board.start)}" * (not board.rival)
    for seat, base in enumerate(board.bases):
        points = sum(scoring.breakdown(board, seat).values())
        yield f"{who(names, seat)}: {count(points, 'point')}; {goods(base.stock)}"
    if board.rival:
        yield f"The Rival: {count(sum(scoring.rival_breakdown(board, board.rival).values()), 'point')}"
    yield f"Items: {view.deck} in the deck, {view.discards} discarded"
    yield f"Limits when a round ends: {figures.dice_limit} active dice, {figures.hand_limit} items in hand"


def _event(board: Board) -> str:
    return f"Event: {card_aloud(board.parts, board.events[-1])}" if board.events else ""


def _stock(board: Board, seat: int) -> str:
    base = board.bases[seat]
    owed = f", {base.owed} owed" * bool(base.owed)
    return sentences(
        f"Resources: {goods(base.stock)}",
        f"Dice: {base.active} active, {base.reserve} in reserve{owed}",
        f"Items in hand: {base.cards}",
    )


def _waiting(board: Board, seat: int, garages: Sequence[int]) -> Iterator[str]:
    """The dice that have yet to act, in their order."""
    base, early = board.bases[seat], board.placed["hq"] if board.phase == "plan" else board.early
    yield labelled(
        "From Headquarters, first and free", (f"a {die.value}" for die in early if die and die.owner == seat)
    )
    dice = (
        f"a {value} in garage {at + 1}, {_fee(board, seat, at)}"
        for at, value in enumerate(garages)
        if at >= base.gone
    )
    yield labelled("To launch, in order", dice, joint="; ")
    yield labelled("In the cantina", (f"a {value}" for value in base.cantina))


def _fee(board: Board, seat: int, garage: int) -> str:
    fee = perks.fee(board, seat, garage)
    return f"fee {fee} algae" if fee else "no fee"


def _figures(board: Board, seat: int) -> Iterator[str]:
    yield score_line(scoring.breakdown(board, seat), RESULTS)
    yield planet_recital.harvester(board, board.bases[seat].hex)


def _base(board: Board, seat: int, garages: Sequence[int], farm_dice: Sequence[int]) -> Iterator[str]:
    base, parts = board.bases[seat], board.parts
    if base.leader:
        yield f"Leader: {card_aloud(parts, base.leader)}"
    for at, tile in enumerate(base.upgrades):
        die = f", holding a {garages[at]}" if base.gone <= at < len(garages) else ""
        upgrade = f"Upgrade: {card_aloud(parts, tile)}" if tile else ""
        yield sentences(f"Garage {at + 1}: {_fee(board, seat, at)}{die}", upgrade)
    for at, (plot, tile) in enumerate(zip(parts.plots, base.farms, strict=True)):
        die = f"It holds a {farm_dice[at]}" if farm_dice and farm_dice[at] else ""
        if tile:
            yield sentences(f"Farm tile: {card_aloud(parts, tile)}", die)
        elif plot.table:
            yield sentences(f"{plot.name}, by die value", spoken(things.table_text(plot.table)), die)
        elif plot.boost:
            yield sentences(f"{plot.name}: a die here adds {plot.boost} to the other farm dice", die)
    yield f"Empty slots for farm tiles: {sum(not base.farms[at] for at in parts.tile_slots)}"
    for item in base.items:
        points = count(scoring.item_points(board, seat, item), "point")
        yield sentences(f"Played item: {parts.items[item].name}, now {points}", things.power(parts, item))
