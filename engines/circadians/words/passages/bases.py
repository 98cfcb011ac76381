"""What is public of a player, in words."""

from collections.abc import Iterator, Sequence

from engines.circadians.components.records import Plot
from engines.circadians.rules import perks, scoring
from engines.circadians.state import Board
from engines.circadians.words.amounts import a_die, algae, goods, points
from engines.circadians.words.descriptions import card_sentences, power, table_text
from engines.circadians.words.joining import closed
from engines.circadians.words.names import card_name, printed_plot_name
from engines.circadians.words.passages import planet
from engines.circadians.words.results import RESULTS
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import commas, labelled, semicolons, sentences
from engines.core.words.text_board import listing, score_line


def whole(board: Board, seat: int) -> Iterator[str]:
    base = board.bases[seat]
    yield holdings(board, seat)
    yield from waiting_dice(board, seat, base.garages)
    yield from score_and_harvester(board, seat)
    yield from layout(board, seat, base.garages, base.farm_dice)


def holdings(board: Board, seat: int) -> str:
    base = board.bases[seat]
    if base.owed:
        dice = _(
            "Dice: {active} active, {reserve} in reserve, {owed} owed.",
            active=base.active,
            reserve=base.reserve,
            owed=base.owed,
        )
    else:
        dice = _("Dice: {active} active, {reserve} in reserve.", active=base.active, reserve=base.reserve)
    resources = _("Resources: {goods}.", goods=goods(base.stock))
    return sentences(resources, dice, _("Items in hand: {number}.", number=base.cards))


def waiting_dice(board: Board, seat: int, garages: Sequence[int]) -> Iterator[str]:
    """The dice that have yet to act, in their order, and those in the cantina."""
    base = board.bases[seat]
    queue = board.placed["hq"] if board.phase == "plan" else board.early
    early = (a_die(die.value) for die in queue if die and die.owner == seat)
    yield listing(_("From Headquarters, first and free"), early)
    dice = (
        commas([_("{die} in garage {garage}", die=a_die(value), garage=at + 1), _fee(board, seat, at)])
        for at, value in enumerate(garages)
        if at >= base.gone
    )
    yield listing(_("To launch, in order"), dice, join=semicolons)
    yield listing(_("In the cantina"), map(a_die, base.cantina))


def _fee(board: Board, seat: int, garage: int) -> str:
    fee = perks.fee(board, seat, garage)
    return _("fee {fee}", fee=algae(fee)) if fee else _("no fee")


def score_and_harvester(board: Board, seat: int) -> Iterator[str]:
    yield score_line(scoring.breakdown(board, seat), RESULTS)
    yield planet.harvester(board, board.bases[seat].hex)


def layout(board: Board, seat: int, garages: Sequence[int], farm_dice: Sequence[int]) -> Iterator[str]:
    """The leader, garages, farms and played items, with these dice on them."""
    base, parts = board.bases[seat], board.parts
    if base.leader:
        yield labelled(pgettext("a kind of card", "Leader"), card_sentences(parts, base.leader))
    for at, tile in enumerate(base.upgrades):
        facts = [_fee(board, seat, at)]
        if base.gone <= at < len(garages):
            facts.append(pgettext("of a garage", "holding a {value}", value=garages[at]))
        upgrade = labelled(pgettext("a kind of tile", "Upgrade"), card_sentences(parts, tile)) if tile else ""
        yield sentences(listing(_("Garage {garage}", garage=at + 1), facts), upgrade)
    for at, (plot, tile) in enumerate(zip(parts.plots, base.farms, strict=True)):
        die = (
            pgettext("of a farm", "It holds a {value}.", value=farm_dice[at])
            if farm_dice and farm_dice[at]
            else ""
        )
        if tile:
            yield sentences(labelled(_("Farm tile"), card_sentences(parts, tile)), die)
        elif plot.table:
            yield sentences(
                _(
                    "{farm}, by die value. {yields}.",
                    farm=printed_plot_name(plot),
                    yields=table_text(plot.table),
                ),
                die,
            )
        elif plot.boost:
            yield sentences(booster(plot), die)
    yield _(
        "Empty slots for farm tiles: {number}.", number=sum(not base.farms[at] for at in parts.tile_slots)
    )
    for item in base.items:
        worth = points(scoring.item_points(board, seat, item))
        played = _("Played item: {item}, now {points}.", item=card_name(parts, item), points=worth)
        yield sentences(played, closed(power(parts, item)))


def booster(plot: Plot) -> str:
    return _(
        "{booster}: a die here adds {number} to the other farm dice.",
        booster=printed_plot_name(plot),
        number=plot.boost,
    )
