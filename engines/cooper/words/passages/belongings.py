"""What a player has beside their land, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import holdings, land, prices, scoring, workers
from engines.cooper.state import CooperPlayer, CooperTable
from engines.cooper.words import metrics, symbols
from engines.cooper.words.amounts import bill_text, items_text, stored_text
from engines.cooper.words.effects import card_text, effects_text
from engines.cooper.words.names import name_of, reward_name
from engines.cooper.words.passages import sea
from engines.cooper.words.results import RESULTS
from engines.cooper.words.summary import goods
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import full_stop, labelled, semicolons, sentences
from engines.core.words.text_board import listing, score_line, who


def source_aloud(player: CooperPlayer, source: str, times: int = 1) -> str:
    """The cube on a hex, as in "3 wood on B2", or so many stored items of a kind."""
    if source in player.cubes:
        return _(
            "{cube} on {hex}",
            cube=symbols.items(player.levels[source], player.cubes[source]),
            hex=source.upper(),
        )
    return stored_text(source, times)


def card_line(parts: CooperParts, label: str, card: str) -> str:
    return sentences(
        full_stop(labelled(label, name_of(parts, card))), full_stop(card_text(parts, parts.cards[card]))
    )


def _cubes(player: CooperPlayer) -> str:
    return listing(
        _("Cubes on hexes"), (source_aloud(player, spot) for spot in sorted(player.cubes)), _("none")
    )


def everyone(table: CooperTable, names: Sequence[str]) -> Iterator[str]:
    """A short line for each player."""
    for seat, player in enumerate(table.players):
        yield sentences(
            full_stop(who(names, seat)),
            score_line(scoring.breakdown(table, seat), RESULTS),
            _cubes(player),
            _("Storage: {items}.", items=items_text(player.stored)),
            _("Market: {items}.", items=items_text(player.market)),
        )
    yield _("Each player's own pages have their land, tiles, boats and cards.")


def means(table: CooperTable, seat: int) -> Iterator[str]:
    """All that a player can spend, place or use, and their score."""
    parts, player = table.parts, table.players[seat]
    yield listing(_("Goods in all"), goods(player), _("none"))
    yield _cubes(player)
    yield sentences(*_storage(parts, player))
    yield sentences(
        listing(_("Workers to place"), _workers(player)),
        _("Feeding takes {food}.", food=symbols.items(prices.food_due(parts, player), "food")),
    )
    yield _("Cartographer steps: {number} of {most}.", number=player.steps, most=parts.constants.max_steps)
    yield from _tiles(parts, player)
    free = (
        _(
            "{hex} {landscape} at level {level}",
            hex=spot.upper(),
            landscape=symbols.landscape(player.lands[spot]),
            level=player.levels[spot],
        )
        for spot in sorted(land.free_hexes(player))
    )
    yield listing(_("Free hexes"), free, _("none"))
    if player.workshop:
        yield _("Statues in the workshop: {number}.", number=player.workshop)
    if player.lids:
        yield _(
            "Lids ready: {ready} of {owned}.", ready=holdings.ready_lids(parts, player), owned=player.lids
        )
    yield listing(
        _("Cards ready to use"), (name_of(parts, card) for card in holdings.ready_cards(parts, player))
    )
    yield sentences(
        sea.progress(player, 0),
        sea.progress(player, 1),
        _("Logbooks: {number}.", number=len(player.logbooks)),
    )
    yield score_line(scoring.breakdown(table, seat), RESULTS)


def _storage(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    yield _(
        "Storage, {used} of {size}: {items}.",
        used=len(player.stored),
        size=holdings.capacity(parts, player),
        items=items_text(player.stored),
    )
    if player.market:
        yield _("Market: {items}.", items=items_text(player.market))
    if player.transit:
        yield _("On its way: {items}.", items=items_text(player.transit))


def _workers(player: CooperPlayer) -> Iterator[str]:
    (all_round, all_square), (free_round, free_square) = player.workers, workers.available(player)
    if all_round:
        yield pgettext("workers", "{free} of {all} round", free=free_round, all=all_round)
    if all_square:
        yield pgettext("workers", "{free} of {all} square", free=free_square, all=all_square)


def _tiles(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    hand = []
    for kind, held in Counter(player.hand).items():
        front, back = (_side(*side) for side in parts.faces[kind])
        hand.append(
            _("{number} of kind {kind}, {front}, or {back}", number=held, kind=kind, front=front, back=back)
        )
    yield listing(_("Double tiles"), hand, _("none"), semicolons)
    if not player.share:
        return
    left = (_("{number} of kind {kind}", number=n, kind=kind) for kind, n in player.share.tiles.items() if n)
    yield listing(_("Share of the bag"), left, pgettext("a share of the bag", "empty"))
    if player.share.owed:
        yield _(
            "Owed {tiles}, to be drawn once everyone has finished clean-up and income, if the bag has "
            "enough left.",
            tiles=symbols.double_tiles(player.share.owed),
        )


def _side(one: str, other: str) -> str:
    first, second = symbols.landscape(one), symbols.landscape(other)
    return pgettext("the landscapes on a tile", "{first} with {second}", first=first, second=second)


def works(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    """A player's milestones, boats, cards and crates."""
    yield listing(_("Milestones"), _milestones(parts, player), join=semicolons)
    yield listing(_("Milestone rewards"), map(reward_name, player.rewards))
    for boat in player.boats:
        effects = effects_text(parts.boats[boat].effects)
        yield _("Boat: {boat}. Each income phase, {effects}.", boat=name_of(parts, boat), effects=effects)
    for card in player.cards:
        yield sentences(card_line(parts, _("Card"), card), _("It is used.") if card in player.used else "")
    if player.lids:
        gifts = {name: effects_text(crate.effects) for name, crate in parts.crates.items()}
        yield listing(
            _("Open crates"), (gifts[name] for name in gifts if name not in player.used), join=semicolons
        )
        yield listing(
            _("Covered crates"), (gifts[name] for name in gifts if name in player.used), join=semicolons
        )


def _milestones(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    for name, milestone in parts.milestones.items():
        goal = metrics.milestone_text(parts, name)
        if name in player.milestones:
            yield _("{milestone}, reached", milestone=goal)
        else:
            yield _(
                "{milestone}, {number} so far",
                milestone=goal,
                number=scoring.metric(parts, player, milestone.metric),
            )


def islets(parts: CooperParts, player: CooperPlayer) -> str:
    return listing(_("Unused islets"), (name_of(parts, islet) for islet in land.unused_islets(parts, player)))


def spares(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    """The islets that a player can still lay and the boats that they can still build, with their effects."""
    for islet in land.unused_islets(parts, player):
        yield _(
            "Unused islet: {islet}, with {landscape}. Its gift: {effects}.",
            islet=name_of(parts, islet),
            landscape=symbols.landscape(parts.islets[islet].landscape),
            effects=effects_text(parts.islets[islet].effects),
        )
    for boat in prices.subjects(parts, player, "build_boat"):
        effects = effects_text(parts.boats[boat].effects)
        yield _("Unbuilt boat: {boat}. Its income: {effects}.", boat=name_of(parts, boat), effects=effects)


def next_prices(table: CooperTable, seat: int) -> Iterator[str]:
    """The price of a player's next boat, buildings and statue."""
    parts, player = table.parts, table.players[seat]
    for draft in prices.next_works(parts, player):
        bill = prices.bill(table, player, draft)
        cost = bill_text(bill.cost, bill.discount)
        if draft.deed == "build_boat":
            price = _("Next boat: {cost}.", cost=cost)
        else:
            price = _("Next {structure}: {cost}.", structure=name_of(parts, draft.subject), cost=cost)
        helm = prices.helm_for(parts, player, draft.deed, draft.subject)
        yield sentences(
            price, _("It gives {helm_points}.", helm_points=symbols.helm_points(helm)) if helm else ""
        )
