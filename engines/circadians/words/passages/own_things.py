"""The viewer's own things in words, secrets included, with what their panel's picture shows."""

from collections.abc import Iterator, Sequence

from engines.circadians.rules import harvest, perks, scoring, turns
from engines.circadians.state import Board
from engines.circadians.view import CircadiansView
from engines.circadians.words import die_uses, reminders
from engines.circadians.words.amounts import a_die, goods, points
from engines.circadians.words.descriptions import card_sentences, power, table_text, trade_text
from engines.circadians.words.joining import closed
from engines.circadians.words.labels import die_on_farm
from engines.circadians.words.names import card_name, plot_name
from engines.circadians.words.passages import bases, open_places
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import labelled, semicolons, sentences
from engines.core.words.text_board import listing


def assigned(view: CircadiansView) -> tuple[Sequence[int], Sequence[int]]:
    """The dice in garages and on farms, which are behind the screen until everyone has confirmed."""
    source = view.screen if view.board.phase == "plan" else view.base
    return source.garages, source.farm_dice


def event(board: Board) -> str:
    if not board.events:
        return ""
    return labelled(pgettext("a round's card", "Event"), card_sentences(board.parts, board.events[-1]))


def lines(view: CircadiansView) -> Iterator[str]:
    """The most pressing come first, since a panel in words has room for only the first lines."""
    board, parts, screen, seat = view.board, view.board.parts, view.screen, view.me
    garages, farm_dice = assigned(view)
    yield reminders.chosen(board, screen)
    for item in screen.pack:
        yield labelled(_("In your pack"), card_sentences(parts, item))
    for leader in screen.candidates:
        yield labelled(_("Leader on offer"), card_sentences(parts, leader))
    if board.phase == "plan":
        none = (
            _("none, and your plan is confirmed") if screen.confirmed else pgettext("an empty list", "none")
        )
        yield listing(_("Dice to assign"), map(str, screen.roll), none)
    yield bases.holdings(board, seat)
    if board.rival and board.round:
        result = scoring.standing_on(board)
        yours, its = points(result.scores[seat]), points(result.automata[0].score)
        yield _("You have {points}, and the Rival has {rival_points}.", points=yours, rival_points=its)
    if screen.market:
        yield from _market(view)
    yield from bases.waiting_dice(board, seat, garages)
    if board.phase in ("plan", "action"):
        yield from _forecast(board, seat, farm_dice)
    yield event(board)
    if board.phase == "plan":
        fees = (str(perks.fee(board, seat, at)) for at in range(len(parts.fees)))
        yield listing(_("Garage fees in algae"), fees)
    if board.phase in ("plan", "action"):
        yield from _upgrades(board, seat)
    if board.phase == "plan":
        yield from _farms_for_dice(board, seat)
    if len(screen.garages) < len(parts.fees):
        yield from (die_uses.sentence(view, value) for value in dict.fromkeys(screen.roll))
    yield from open_places.lines(view)
    yield from (_in_hand(view, item) for item in screen.hand)
    yield from bases.score_and_harvester(board, seat)


def _market(view: CircadiansView) -> Iterator[str]:
    board, screen = view.board, view.screen
    launch = turns.market_launch(board, screen)
    label = _("Market trades so far, of at most {number}", number=launch.value)
    made = (trade_text(board.parts.trades[at]) for at in screen.trades)
    yield listing(label, made, pgettext("an empty list", "none"), semicolons)
    yield _("You would then hold {goods}.", goods=goods(turns.traded(board, launch, screen.trades)))


def _forecast(board: Board, seat: int, farm_dice: Sequence[int]) -> Iterator[str]:
    farmed = (
        die_on_farm(a_die(value), plot_name(board, seat, at)) for at, value in enumerate(farm_dice) if value
    )
    yield listing(pgettext("the dice on farms", "Farming"), farmed)
    crop = harvest.expected(board, seat, farm_dice)
    yield _("Forecast harvest: {goods}.", goods=goods(crop))
    yield closed(reminders.going_back(board, seat, crop.die))


def _upgrades(board: Board, seat: int) -> Iterator[str]:
    for garage, tile in enumerate(board.bases[seat].upgrades, 1):
        if tile:
            fitted = _("Garage {garage} has the {tile}.", garage=garage, tile=card_name(board.parts, tile))
            yield sentences(fitted, closed(power(board.parts, tile)))


def _farms_for_dice(board: Board, seat: int) -> Iterator[str]:
    for at, (plot, table) in enumerate(zip(board.parts.plots, harvest.tables(board, seat), strict=True)):
        if table:
            yield _("{farm}, by die. {yields}.", farm=plot_name(board, seat, at), yields=table_text(table))
        elif plot.boost:
            yield bases.booster(plot)


def _in_hand(view: CircadiansView, item: str) -> str:
    """An item, at the price that the pictures show."""
    parts = view.board.parts
    card = parts.items[item]
    price = perks.perks(view.board, view.me, ()).price("depository", card.pay)
    if price == card.pay:
        return labelled(_("In hand"), card_sentences(parts, item))
    deal = _(
        "{points} for {price} now (printed: {printed})",
        points=points(card.vp),
        price=goods(price),
        printed=goods(card.pay),
    )
    return labelled(_("In hand"), closed(card_name(parts, item), deal, power(parts, item)))
