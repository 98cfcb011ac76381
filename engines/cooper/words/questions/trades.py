"""The purchases that a few trades would bring within reach, and the prompt that proposes those trades."""

from collections import Counter
from collections.abc import Iterator

from engines.cooper.rules import holdings, prices, proposals, purchases, voyages, workers
from engines.cooper.rules.purchases import STATUE_DRAFT
from engines.cooper.state import CooperDraft, CooperTable
from engines.cooper.words import previews, symbols
from engines.cooper.words.amounts import payment_text
from engines.cooper.words.names import a_structure, name_of
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import food
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _
from engines.core.words.phrases import capital, full_stop, noted, semicolons


def within_reach(ask: CooperPrompter) -> dict[CooperDraft, list[Move]]:
    """Each such purchase, with the moves that make it affordable."""
    found = {}
    by_price: dict[tuple[str, str, int], list[Move]] = {}  # a section's two spaces mostly ask the same
    for draft in _too_dear(ask):
        price = draft.deed, draft.subject, ask.parts.deeds[draft.space].discount if draft.space else 0
        if price not in by_price:
            by_price[price] = proposals.trades_for(ask.imagined, ask.seat, draft)
        if by_price[price]:
            found[draft] = by_price[price].copy()
    return found


def _too_dear(ask: CooperPrompter) -> Iterator[CooperDraft]:
    op = ask.player.tasks[0].op
    if op == "statue" and purchases.bill(ask.table, ask.seat, STATUE_DRAFT).short():
        yield STATUE_DRAFT
    if op != "work":
        return
    for space in workers.open_spaces(ask.table, ask.seat):
        if space in ask.parts.deeds:
            begun = purchases.begun_at(ask.table, space)
            names = prices.subjects(ask.parts, ask.player, begun.deed)
            for name in names[:1] if begun.deed == "build_boat" else names:
                draft = begun._replace(subject=name)
                if purchases.bill(ask.table, ask.seat, draft).short():
                    yield draft


def menu_words(draft: CooperDraft) -> list[str]:
    """What names a purchase in a menu, and after “accept”."""
    return [*(draft.space or ()), draft.subject]


def accepted(ask: CooperPrompter, words: list[str]) -> list[Move]:
    """The moves for `accept building round small1`: the trades, the worker, and if it can be, the subject."""
    for draft in _too_dear(ask):
        if words == menu_words(draft) and (moves := proposals.trades_for(ask.imagined, ask.seat, draft)):
            if draft.space:
                moves.append(Move("work", draft.space))
            if draft.deed != "build_boat" and not purchases.owes_fee(ask.table, ask.seat, draft):
                moves.append(Move("supply" if draft.deed == "supply_cargo" else "build", (draft.subject,)))
            return moves
    return []


def listed(ask: CooperPrompter, found: dict[CooperDraft, list[Move]]) -> Group:
    options = tuple(
        Choice(
            symbols.plain(_label(ask, draft)), menu=" ".join(menu_words(draft)), hint=_trades_text(ask, moves)
        )
        for draft, moves in found.items()
    )
    return Group(_("Build or supply after a trade"), options, listed=True)


def prompt(ask: CooperPrompter, draft: CooperDraft, moves: list[Move]) -> Prompt:
    words = menu_words(draft)
    confirm = ask.run(
        _("Trade, and go on"), " ".join(["accept", *words]), accepted(ask, words), suggested=True
    )
    after = ask.tried(moves).state.table
    lines = [
        full_stop(_trades_text(ask, moves)),
        _("Then: {price}.", price=previews.price_text(ask.view, draft)),
        _fee_text(ask, draft, after),
        food.warning(ask, holdings.worth(after.players[ask.seat], "food")),
    ]
    return Prompt(
        _("{purchase}, after trading?", purchase=_label(ask, draft)),
        (Group("", (confirm,)),),
        "\n".join(filter(None, lines)),
        back="",
        focus=CooperFocus("prices"),
    )


def _label(ask: CooperPrompter, draft: CooperDraft) -> str:
    if draft.deed == "supply_cargo":
        label = _("Supply the {ship}", ship=name_of(ask.parts, draft.subject))
    elif draft.deed == "build_boat":
        label = _("Build a boat")
    else:
        label = _("Build {structure}", structure=a_structure(ask.parts, draft.subject))
    if draft.space and ask.player.workers[1]:
        return noted(label, [symbols.worker(draft.space[1])])
    return label


def _trades_text(ask: CooperPrompter, moves: list[Move]) -> str:
    deals, payment = [], ""
    for event in ask.tried(moves).events:
        kind, data = event.kind, event.data
        if kind == "stored":
            deals.append(_("store {items}", items=symbols.items(1, data["kind"])))
        elif kind == "trade":
            payment = payment_text(ask.player, data["sources"])
        elif kind == "gain":
            gained = symbols.items(data["n"], data["kind"])
            deals.append(_("trade {payment} for {items}", payment=payment, items=gained))
    return capital(
        semicolons(f"{deal} ×{times}" if times > 1 else deal for deal, times in Counter(deals).items())
    )


def _fee_text(ask: CooperPrompter, draft: CooperDraft, after: CooperTable) -> str:
    if not purchases.owes_fee(ask.table, ask.seat, draft):
        return ""
    fees = (fee for fee in voyages.fees(after.players[ask.seat]) if fee.verb == "fee")
    if any(purchases.bill(after, ask.seat, draft._replace(fee=fee)).payable() for fee in fees):
        return _("A fee is due as well.")
    return _("❗ Nothing will be left for the fee, so you take an anchor.")
