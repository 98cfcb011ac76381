"""All that the pictures show, in words."""

from collections.abc import Iterator, Sequence

from engines.circadians import harvest, negotiation, perks, planet, rival, scoring, turns
from engines.circadians.components import FARM, TRACKS, UPGRADE, CircadiansParts
from engines.circadians.records import Site
from engines.circadians.state import Board, Die, Rival
from engines.circadians.view import View
from engines.circadians.words import things
from engines.circadians.words.story import stage
from engines.circadians.words.things import direction, effect_text, goods, the
from engines.core import Passage
from engines.core.phrases import capital, count, series
from engines.core.reciting import labelled, passage, score_line, sentences, spoken, title, who

TILES = {"foundry": UPGRADE, "laboratory": FARM}
INCIDENTS = {"advancement": "Advancements to choose from", "setback": "Setbacks to choose from"}


def recite(view: View, names: Sequence[str]) -> list[Passage]:
    board, passages = view.board, []
    owners = [who(names, seat) for seat in range(len(board.bases))] + ["the Rival"] * bool(board.rival)
    if view.seat is not None:
        owners[view.me] = "you"
        passages = [
            passage("Your things", _mine(view)),
            passage("Your base", _base(board, view.me, *_plan(view))),
            passage("Your harvester", _ways(board, view.me, owners)),
        ]
    sites = board.parts.sites
    passages += [
        passage("The table", _table(view, names)),
        passage("Locations", (x for at in sites if at not in TILES for x in _site(board, sites[at], owners))),
        passage("Foundry and Laboratory", (x for at in TILES for x in _site(board, sites[at], owners))),
        passage("Depository", _depository(board, owners)),
        passage("Negotiation board", _negotiation(board, owners)),
        passage("Planet: the inner rings", _planet(board, owners, rim=False)),
        passage("Planet: the rim", _planet(board, owners, rim=True)),
    ]
    for seat, base in enumerate(board.bases):
        if seat != view.seat:
            lines = [_stock(board, seat), *_waiting(board, seat, base.garages), *_figures(board, seat)]
            passages.append(
                passage(title(names, seat), [*lines, *_base(board, seat, base.garages, base.farm_dice)])
            )
    if board.rival:
        passages.append(passage("The Rival", _rival(board, board.rival)))
    return passages


def _plan(view: View) -> tuple[Sequence[int], Sequence[int]]:
    """The dice in garages and on farms, which are behind the screen until all have planned."""
    source = view.screen if view.board.phase == "plan" else view.base
    return source.garages, source.farm_dice


def _mine(view: View) -> Iterator[str]:
    board, parts, screen, seat = view.board, view.board.parts, view.screen, view.me
    garages, farm_dice = _plan(view)
    yield labelled(
        "You have chosen", (parts.cards[card].name for card in (screen.leader, *screen.picks) if card)
    )
    yield from (f"In your pack: {_card(parts, item)}" for item in screen.pack)
    yield from (f"Leader on offer: {_card(parts, leader)}" for leader in screen.candidates)
    if board.phase == "plan":
        done = "none, and your plan is confirmed" if screen.confirmed else "none"
        yield labelled("Dice to assign", map(str, screen.roll), done)
    yield _stock(board, seat)
    if screen.market:
        launch = turns.market_launch(board, screen)
        made = (f"{goods(parts.trades[at].pay)} for {goods(parts.trades[at].get)}" for at in screen.trades)
        yield labelled(f"Market trades so far, of at most {launch.value}", made, "none", "; ")
        yield f"You would then hold {goods(turns.traded(board, launch, screen.trades))}"
    yield from _waiting(board, seat, garages)
    if board.phase in ("plan", "action"):
        farmed = (
            f"a {value} on {_plot_name(board, seat, at)}" for at, value in enumerate(farm_dice) if value
        )
        yield labelled("Farming", farmed)
        yield f"Forecast harvest: {goods(harvest.forecast(board, seat, farm_dice))}"
    yield _event(board)
    if board.phase == "plan":
        yield labelled(
            "Garage fees in algae", (str(perks.fee(board, seat, at)) for at in range(len(parts.fees)))
        )
    yield from (f"In hand: {_card(parts, item)}" for item in screen.hand)
    yield from _figures(board, seat)


def _table(view: View, names: Sequence[str]) -> Iterator[str]:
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
    return f"Event: {_card(board.parts, board.events[-1])}" if board.events else ""


def _card(parts: CircadiansParts, card: str) -> str:
    return sentences(parts.cards[card].name, spoken(things.card_text(parts, card)))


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
    yield score_line(scoring.breakdown(board, seat))
    yield _harvester(board, board.bases[seat].hex)


def _plot_name(board: Board, seat: int, at: int) -> str:
    tile = board.bases[seat].farms[at]
    return board.parts.farms[tile].name if tile else board.parts.plots[at].name


def _base(board: Board, seat: int, garages: Sequence[int], farm_dice: Sequence[int]) -> Iterator[str]:
    base, parts = board.bases[seat], board.parts
    if base.leader:
        yield f"Leader: {_card(parts, base.leader)}"
    for at, tile in enumerate(base.upgrades):
        die = f", holding a {garages[at]}" if base.gone <= at < len(garages) else ""
        upgrade = f"Upgrade: {_card(parts, tile)}" if tile else ""
        yield sentences(f"Garage {at + 1}: {_fee(board, seat, at)}{die}", upgrade)
    for at, (plot, tile) in enumerate(zip(parts.plots, base.farms, strict=True)):
        die = f"It holds a {farm_dice[at]}" if farm_dice and farm_dice[at] else ""
        if tile:
            yield sentences(f"Farm tile: {_card(parts, tile)}", die)
        elif plot.table:
            yield sentences(f"{plot.name}, by die value", spoken(things.table_text(plot.table)), die)
        elif plot.boost:
            yield sentences(f"{plot.name}: a die here adds {plot.boost} to the other farm dice", die)
    yield f"Empty slots for farm tiles: {sum(not base.farms[at] for at in parts.tile_slots)}"
    for item in base.items:
        points = count(scoring.item_points(board, seat, item), "point")
        yield sentences(f"Played item: {parts.items[item].name}, now {points}", things.power(parts, item))


def _rival(board: Board, it: Rival) -> Iterator[str]:
    parts, level = board.parts, board.rival_board
    yield f"Level: {level.name}. Gems: {it.gems}. Dice: {it.active} active, {it.reserve} in reserve"
    yield score_line(scoring.rival_breakdown(board, it))
    yield f"Progress tiles gone: {it.progress} of {len(parts.rival.progress)}"
    yield (
        f"It plays {rival.cards_a_turn(board, it)} cards a turn, "
        f"and harvests {goods((0, 0, 0, *rival.income(board, it)))}"
    )
    yield f"A gem buys it {count(level.rate, 'point')} of a Negotiation space"
    yield _harvester(board, it.hex)
    for scheme in map(parts.schemes.__getitem__, it.schemes):
        places = (
            f"the {scheme.track} track" if place == "negotiation" else the(parts, place)
            for place in scheme.targets
        )
        yield f"Card of round {it.round}: a {scheme.value} for {', or else '.join(places)}"
    items = ((parts.items[item].name, parts.items[item].vp + level.item_bonus) for item in it.items)
    tiles = ((parts.tiles[tile].name, parts.tiles[tile].vp) for tile in it.upgrades)
    for label, scored in ("Items", items), ("Upgrades", tiles):
        yield labelled(label, (f"{name} for {count(points, 'point')}" for name, points in scored))


def _die(die: Die, owners: Sequence[str]) -> str:
    return f"a {die.value} from {owners[die.owner]}"


def _values(values: Sequence[int]) -> str:
    return spoken(things.span(values))


def _site(board: Board, site: Site, owners: Sequence[str]) -> Iterator[str]:
    event, dice = perks.of_event(board), board.placed[site.id]
    free = [values for values, die in zip(site.spaces[board.size], dice, strict=True) if not die]
    takes = (f"a {_values(values)}" if len(values) < 6 else "any value" for values in free)
    yield sentences(
        f"{site.name}: {len(free)} of {count(len(dice), 'space')} free",
        "It is closed this round" * (site.id in event.closed),
        labelled("Free for", takes, joint="; ") * any(len(values) < 6 for values in free),
        "A space takes two equal dice" * (site.id == "laboratory"),
        labelled("Taken by", (_die(die, owners) for die in dice if die)),
        labelled("Still to act first", (_die(die, owners) for die in board.early)) * (site.id == "hq"),
    )
    deals = []
    for option in site.options:
        price = event.price(site.id, option.pay)
        values = f"with a {_values(option.values)}, " * (len(option.values) < 6)
        deals.append(
            values + f"pay {goods(price)} to " * any(price) + effect_text(board.parts, option.effect)
        )
    yield capital("; or ".join(deals))
    trades = (f"{goods(trade.pay)} for {goods(trade.get)}" for trade in site.trades)
    yield labelled("Trades, as many as the die's value", trades, joint="; ")
    if kind := TILES.get(site.id):
        for number, (tile, height) in enumerate(zip(board.offer[kind], board.heights[kind], strict=True), 1):
            top = f", {height} high: {_card(board.parts, tile)}" if tile else ": empty"
            yield f"{capital(kind)} stack {number}{top}"


def _depository(board: Board, owners: Sequence[str]) -> Iterator[str]:
    event = perks.of_event(board)
    yield "It is closed this round" * ("depository" in event.closed)
    yield "Give up a die for good on a free space of its value, and pay for an item from your hand"
    for row in board.parts.rows[board.size].values():
        dice = board.deposited[row.id]
        free = (str(value) for value in row.values if all(die.value != value for die in dice))
        yield sentences(
            f"Row {row.id.upper()}: {effect_text(board.parts, row.reward)}",
            labelled("Free values", free, "none"),
            labelled("Taken by", (_die(die, owners) for die in dice)),
        )


def _negotiation(board: Board, owners: Sequence[str]) -> Iterator[str]:
    parts, event, limit = board.parts, perks.of_event(board), negotiation.sum_limit(board)
    yield "It is closed this round" * ("negotiation" in event.closed)
    for track in TRACKS:
        clan, values = parts.clans[board.clans[track]], negotiation.track_values(board, track)
        yield sentences(
            f"{capital(track)} track, the {clan.name}: you may then {things.clan_text(parts, clan)}",
            "Its sum setback is paid"
            if sum(values) > limit
            else f"Sum: {sum(values)}, with a limit of {limit}",
            "Its pair setback is paid" if len(set(values)) < len(values) else "No pair yet",
        )
        free, taken = [], []
        for space in (space for space in parts.spaces[board.size].values() if space.track == track):
            if die := board.negotiated.get(space.id):
                taken.append(f"{count(space.vp, 'point')}, by {_die(die, owners)}")
            else:
                free.append(f"{count(space.vp, 'point')} for {goods(event.price('negotiation', space.pay))}")
        yield labelled(f"Free on {track}", free, "none", "; ")
        yield labelled(f"Taken on {track}", taken, joint="; ")
    firsts = (str(value) for value in range(1, 7) if negotiation.is_first(board, value))
    yield labelled("Values that still earn an advancement", firsts, "none")
    for kind, label in INCIDENTS.items():
        slots = (parts.incidents[slot].effect for slot in negotiation.free_slots(board, kind))
        yield labelled(label, (effect_text(parts, effect) for effect in slots), "none", "; ")


def _route(parts: CircadiansParts, start: str, end: str) -> str:
    """Hexes have no names that players know, so they go by steps: "2 north and 1 north-east"."""
    q, r = parts.hexes[end].q - parts.hexes[start].q, parts.hexes[end].r - parts.hexes[start].r
    distance, steps = max(abs(q), abs(r), abs(q + r)), list(enumerate(parts.figures.directions, 1))
    return next(
        series(
            [f"{n} {direction(parts, value)}" for n, value in ((most, one), (distance - most, other)) if n]
        )
        for most in range(distance, -1, -1)
        for one, (q1, r1) in steps
        for other, (q2, r2) in steps
        if (most * q1 + (distance - most) * q2, most * r1 + (distance - most) * r2) == (q, r)
    )


def _hex(board: Board, spot: str, owners: Sequence[str]) -> str:
    here = (
        "yours" if owner == "you" else f"that of {owner}"
        for owner, at in zip(owners, board.harvesters, strict=True)
        if at == spot
    )
    return sentences(spoken(things.hex_text(board, spot)), labelled("Harvesters here", here))


def _harvester(board: Board, spot: str) -> str:
    route = _route(board.parts, board.parts.centre, spot)
    where = f"{route} from the centre" if route else "in the centre"
    return f"Harvester, {where}: {spoken(things.hex_text(board, spot))}"


def _ways(board: Board, seat: int, owners: Sequence[str]) -> Iterator[str]:
    parts, start = board.parts, board.bases[seat].hex
    yield _harvester(board, start)
    if start in board.caches:
        yield "It never moves again"
        return
    for value, spot in enumerate(parts.neighbours[start], 1):
        blocked = "blocked by " * (not planet.destination(board, start, value))
        found = blocked + _hex(board, spot, owners) if spot else "off the map"
        yield f"A {value} goes {direction(parts, value)}: {found}"
    for spot in board.caches:
        yield f"From you, {_route(parts, start, spot)}: {_hex(board, spot, owners)}"


def _planet(board: Board, owners: Sequence[str], rim: bool) -> Iterator[str]:
    parts = board.parts
    outermost = max(spot.ring for spot in parts.hexes.values())
    yield "Each hex is given by its steps from the centre. What it gives now goes to the first to enter"
    if not rim:
        yield labelled(
            "Directions by die", (f"{value} is {direction(parts, value)}" for value in range(1, 7))
        )
    for spot in parts.hexes.values():
        if (spot.ring == outermost) == rim:
            yield f"{_route(parts, parts.centre, spot.id) or 'The centre'}: {_hex(board, spot.id, owners)}"
