"""All that the pictures show, in words: the passages, and each player's things."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engines.cooper.components.effects import ITEMS
from engines.cooper.components.parts import SHAPES, CooperParts
from engines.cooper.rules import flow, holdings, land, prices, scoring, voyages, workers
from engines.cooper.rules import tiles as laying
from engines.cooper.state import CooperDraft, CooperPlayer, CooperTable
from engines.cooper.view import CooperView
from engines.cooper.words import things
from engines.cooper.words.passages import peninsula
from engines.cooper.words.passages import table as table_recital
from engines.cooper.words.prompter import CooperPrompter
from engines.cooper.words.results import RESULTS
from engines.cooper.words.things import amount, effects_text, items_text, name_of
from engines.core import Passage
from engines.core.words.phrases import capital, count
from engines.core.words.text_board import labelled, passage, score_line, sentences, spoken, title, who

DEEDS = {
    "lay": things.PLAIN["place_double"],
    "islet": things.PLAIN["place_islet"],
    "single": "lay a single tile",
    "trade": "trade",
    "use": "use a card",
    "feed": "feed your workers",
    "ready": "reactivate lids and cards",
}


def recite(view: CooperView, names: Sequence[str]) -> list[Passage]:
    table, parts, passages = view.table, view.table.parts, []
    owners = ["you" if seat == view.seat else who(names, seat) for seat in range(len(table.players))]
    if view.seat is not None:
        passages = [
            passage("Your things", _mine(view)),
            passage(
                "Your peninsula",
                [*peninsula.peninsula(parts, view.player), *peninsula.places(parts, view.player)],
            ),
            passage("Your works and spares", [*_works(parts, view.player), *_spares(parts, view.player)]),
            passage(
                "Your prices and ships",
                [*_prices(table, view.me), *table_recital.ships(table, view.me, owners)],
            ),
        ]
    passages += [
        passage("The table", table_recital.overview(view, names)),
        passage("Worker sections", table_recital.sections(table, owners)),
        passage("Cargo ships", table_recital.cargo(table, owners)),
        passage(
            "Sea and royal orders", [*table_recital.sea(table, owners), *table_recital.orders(view, owners)]
        ),
        passage("All players", _everyone(table, names)),
        passage("The map of every peninsula", peninsula.borders(parts)),
    ]
    for seat, player in enumerate(table.players):
        if seat != view.seat:
            unused = (parts.islets[islet].name for islet in land.unused_islets(parts, player))
            lines = [*_means(table, seat), *_works(parts, player), labelled("Unused islets", unused)]
            passages += [
                passage(title(names, seat), lines),
                passage(title(names, seat, "peninsula"), peninsula.peninsula(parts, player)),
                passage(
                    title(names, seat, "prices and ships"),
                    [*_prices(table, seat), *table_recital.ships(table, seat, owners)],
                ),
            ]
    return passages


def _everyone(table: CooperTable, names: Sequence[str]) -> Iterator[str]:
    """Side by side, in brief."""
    for seat, player in enumerate(table.players):
        yield sentences(
            who(names, seat),
            score_line(scoring.breakdown(table, seat), RESULTS),
            labelled("Cubes on hexes", (_source(player, spot) for spot in sorted(player.cubes)), "none"),
            f"Storage: {items_text(player.stored)}",
            f"Market: {items_text(player.market)}",
        )
    yield "Each player's own pages have their land, tiles, boats and cards"


def _mine(view: CooperView) -> Iterator[str]:
    parts, player = view.table.parts, view.player
    yield from (f"Drawn card: {_card(parts, card)}" for card in view.drawn)
    if view.draft:
        yield _draft(parts, player, view.draft)
    yield from _means(view.table, view.me)
    yield from _pictured_choices(view)


def _pictured_choices(view: CooperView) -> Iterator[str]:
    """What the buttons do that leave it to a sheet to say."""
    parts, draft = view.table.parts, view.draft
    ask = CooperPrompter(view, flow.moves(view.table, view.me, draft, view.drawn))
    # A panel may cut the passage short, and then lists the round spaces with their actions.
    for move in sorted(ask.moves, key=lambda move: "square" not in move.args):
        name = move.subject
        if move.verb == "work":
            yield f"{things.short_name(name)}, {move.args[1]}: {table_recital.does(ask.hint(move))}"
        elif move.verb == "islet" and name in parts.islets:
            islet = parts.islets[name]
            yield f"{islet.name}, with {islet.landscape}: {effects_text(islet.effects)}"
        elif (move.verb == "build" and name in parts.boats) or (move.verb == "reward" and move.args[1:]):
            yield f"{ask.label(move)}: {spoken(ask.hint(move))}"
    if draft and draft.space and not draft.subject and draft.deed != "build_boat":
        for name in prices.subjects(parts, view.player, draft.deed):
            price = ask.price_text(draft._replace(subject=name))
            yield f"{capital(name_of(parts, name))}: {spoken(price)}"


def _draft(parts: CooperParts, player: CooperPlayer, draft: CooperDraft) -> str:
    facts = [f"You have begun to {table_recital.does(DEEDS.get(draft.deed) or things.PLAIN[draft.deed])}"]
    if draft.space:
        facts.append(
            f"Your worker goes to the {draft.space[1]} space of {parts.sections[draft.space[0]].name}"
        )
    if draft.fee:
        source = draft.fee.subject
        facts.append(f"Fee: {'an anchor' if draft.fee in voyages.ANCHOR else _source(player, source)}")
    if draft.deed == "trade":
        facts.append(f"Price: {table_recital.price(parts.trades[draft.subject].cost)}")
    elif draft.subject:
        facts.append(f"Chosen: {name_of(parts, draft.subject)}")
    if draft.deed in laying.VERBS:
        facts.append(labelled("Hexes", (spot.upper() for spot in (draft.sea, *draft.hexes) if spot)))
        facts += [labelled("Landscapes", draft.lands), labelled("Cubes", draft.cubes)]
    elif draft.deed == "ready":
        facts.append(labelled("So far", (name_of(parts, piece) for piece in draft.spent)))
    else:
        facts.append(f"The discount takes off {items_text(draft.waived)}" * bool(draft.waived))
        spent = (_source(player, source, times) for source, times in Counter(draft.spent).items())
        facts.append(labelled("Paying" if draft.paid else "Paying so far", spent))
    return sentences(*facts)


def _source(player: CooperPlayer, source: str, times: int = 1) -> str:
    if source in player.cubes:
        return f"{player.levels[source]} {player.cubes[source]} on {source.upper()}"
    return things.source_text(player, source, times)


def _means(table: CooperTable, seat: int) -> Iterator[str]:
    parts, player = table.parts, table.players[seat]
    worth = (amount(kind, total) for kind in ITEMS if (total := holdings.worth(player, kind)))
    yield labelled("Goods in all", worth, "none")
    yield labelled("Cubes on hexes", (_source(player, spot) for spot in sorted(player.cubes)), "none")
    yield sentences(
        f"Storage, {len(player.stored)} of {holdings.capacity(parts, player)}: {items_text(player.stored)}",
        f"Market: {items_text(player.market)}" * bool(player.market),
        f"On its way: {items_text(player.transit)}" * bool(player.transit),
    )
    crew = zip(SHAPES, player.workers, workers.available(player), strict=True)
    yield sentences(
        labelled(
            "Workers to place", (f"{free} of {active} {shape}" for shape, active, free in crew if active)
        ),
        f"Feeding takes {prices.food_due(parts, player)} food",
    )
    yield f"Cartographer steps: {player.steps} of {parts.constants.max_steps}"
    tiles = (
        f"{held} of kind {kind}, {', or '.join(' with '.join(face) for face in parts.faces[kind])}"
        for kind, held in Counter(player.hand).items()
    )
    yield labelled("Double tiles", tiles, "none", "; ")
    if share := player.share:
        left = (f"{number} of kind {kind}" for kind, number in share.tiles.items() if number)
        yield labelled("Share of the bag", left, "empty")
        if share.owed:
            yield (
                f"Owed {count(share.owed, 'double tile')}, to be drawn once everyone has finished "
                "clean-up and income, if the bag has enough left"
            )
    free = (
        f"{spot.upper()} {player.lands[spot]} at level {player.levels[spot]}"
        for spot in sorted(land.free_hexes(player))
    )
    yield labelled("Free hexes", free, "none")
    yield f"Statues in the workshop: {player.workshop}" * bool(player.workshop)
    yield f"Lids ready: {holdings.ready_lids(parts, player)} of {player.lids}" * bool(player.lids)
    yield labelled(
        "Cards ready to use", (parts.cards[card].name for card in holdings.ready_cards(parts, player))
    )
    yield sentences(
        *(table_recital.voyage(player, ship) for ship in (0, 1)), f"Logbooks: {len(player.logbooks)}"
    )
    yield score_line(scoring.breakdown(table, seat), RESULTS)


def _card(parts: CooperParts, card: str) -> str:
    return sentences(parts.cards[card].name, spoken(things.card_text(parts, parts.cards[card])))


def _works(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    milestones = (
        f"{things.metric_text(parts, each.metric, each.at_least)}, "
        + (
            "reached"
            if each.id in player.milestones
            else f"{scoring.metric(parts, player, each.metric)} so far"
        )
        for each in parts.milestones.values()
    )
    yield labelled("Milestones", milestones, joint="; ")
    yield labelled("Milestone rewards", map(things.reward_name, player.rewards))
    for boat in map(parts.boats.__getitem__, player.boats):
        yield f"Boat: {boat.name}. Each income phase, {effects_text(boat.effects)}"
    for card in player.cards:
        yield sentences(f"Card: {_card(parts, card)}", "It is used" * (card in player.used))
    if player.lids:
        for label, covered in ("Open crates", False), ("Covered crates", True):
            crates = (crate for crate in parts.crates.values() if (crate.id in player.used) == covered)
            yield labelled(label, (effects_text(crate.effects) for crate in crates), joint="; ")


def _spares(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    for islet in map(parts.islets.__getitem__, land.unused_islets(parts, player)):
        yield f"Unused islet: {islet.name}, with {islet.landscape}. Its gift: {effects_text(islet.effects)}"
    for boat in map(parts.boats.__getitem__, prices.subjects(parts, player, "build_boat")):
        yield f"Unbuilt boat: {boat.name}. Its income: {effects_text(boat.effects)}"


def _prices(table: CooperTable, seat: int) -> Iterator[str]:
    parts, player = table.parts, table.players[seat]
    boats = prices.subjects(parts, player, "build_boat")
    drafts = [CooperDraft("build_boat", subject=boat) for boat in boats[:1]]
    drafts += [
        CooperDraft("erect_building", subject=name)
        for name in prices.subjects(parts, player, "erect_building")
    ]
    drafts += [CooperDraft("ruin_work", subject="statue")] * (player.statues < len(parts.statues))
    for draft in drafts:
        bill = prices.bill(table, player, draft)
        helm = prices.helm_for(parts, player, draft.deed, draft.subject)
        name = "boat" if draft.deed == "build_boat" else name_of(parts, draft.subject)
        yield sentences(
            f"Next {name}: {spoken(things.bill_text(bill.cost, bill.discount))}",
            f"It gives {count(helm, 'helm point')}" * bool(helm),
        )
