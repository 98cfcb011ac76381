"""Moves that hold a payment, a small step at a time: worker, fee, subject, payment, site (CI-39)."""

from engines.cooper.components.effects import CooperCounted
from engines.cooper.components.parts import CooperParts, Space
from engines.cooper.rules import holdings, land, prices, voyages, workers
from engines.cooper.rules.payments import PAY, Bill, CooperPayment
from engines.cooper.rules.prices import SITED
from engines.cooper.state import CooperDraft, CooperPlayer, CooperState, CooperTable, Duty, Names, Task
from engines.core import Event, Move
from engines.core.moves import cached_move

STATUE = Move("build", ("statue",))
STATUE_DRAFT = CooperDraft("ruin_work", subject="statue")  # the one that follows the clearing of a ruin


def begun_at(table: CooperTable, space: Space) -> CooperDraft:
    """The draft with which a worker on this space begins."""
    return CooperDraft(table.parts.deeds[space].op, space)


def chosen_by(parts: CooperParts, draft: CooperDraft | None, move: Move) -> CooperDraft | None:
    """The draft with its subject, if the move chooses one that has its own price, as a boat has not."""
    if move.verb not in ("build", "supply") or move.subject in parts.land or move.subject in parts.boats:
        return None
    return draft._replace(subject=move.subject) if draft else STATUE_DRAFT


def payer(table: CooperTable, seat: int, draft: CooperDraft) -> CooperPlayer:
    """The player as they will be after the draft's fee."""
    return _after_fee(table.players[seat], draft.fee)


def _after_fee(player: CooperPlayer, fee: Move | None) -> CooperPlayer:
    if fee and fee.verb == "fee":
        player = player.copy()
        holdings.give_up(player, fee.subject)
    return player


def bill(table: CooperTable, seat: int, draft: CooperDraft) -> Bill:
    """What the draft's subject costs, once any fee is paid."""
    return prices.bill(table, payer(table, seat, draft), draft)


def so_far(draft: CooperDraft) -> CooperPayment:
    """The part of its payment that the draft has chosen."""
    return CooperPayment(draft.waived, draft.spent)


def owes_fee(table: CooperTable, seat: int, draft: CooperDraft) -> bool:
    return (
        draft.space is not None and not draft.fee and workers.creditor(table, seat, draft.space) is not None
    )


def subjects(table: CooperTable, seat: int, draft: CooperDraft) -> list[Move]:
    """The moves that choose what to build, supply or clear, among what can be paid for."""
    parts, player = table.parts, payer(table, seat, draft)
    verb = "supply" if draft.deed == "supply_cargo" else "build"
    found = [cached_move(verb, name) for name in prices.affordable(table, player, draft.deed, draft.space)]
    if draft.deed == "ruin_work" and draft.space:
        found += [cached_move("clear", spot) for spot in land.clearable(parts, player)]
    return found


def _has_subject(table: CooperTable, player: CooperPlayer, deed: str, space: Space | None) -> bool:
    """Whether `subjects` would find any, for a player who has paid their fee."""
    if deed == "ruin_work" and space and land.clearable(table.parts, player):
        return True
    return bool(prices.affordable(table, player, deed, space))


def can_begin(table: CooperTable, seat: int, space: Space) -> bool:
    """Whether the player could carry out the action of this space."""
    player, deed = table.players[seat], table.parts.deeds[space].op
    if _has_subject(table, player, deed, space):
        return True
    # A cube paid as the fee can leave the only site.
    if deed not in SITED or workers.creditor(table, seat, space) is None or land.free_hexes(player):
        return False
    return bool(steps(table, seat, begun_at(table, space)))


def _fees(table: CooperTable, seat: int, draft: CooperDraft) -> list[Move]:
    """The ways to settle the draft's fee that leave the player able to do the action."""
    player = table.players[seat]
    return [
        fee
        for fee in voyages.fees(player)
        if _has_subject(table, _after_fee(player, fee), draft.deed, draft.space)
    ]


def steps(table: CooperTable, seat: int, draft: CooperDraft) -> list[Move]:
    """The moves that can come next in a draft, which are none once it is whole."""
    if owes_fee(table, seat, draft):
        return _fees(table, seat, draft)
    if draft.space and not draft.subject:
        return subjects(table, seat, draft)
    if draft.subject in table.parts.land:  # a ruin to clear
        return []
    if not draft.paid:
        return bill(table, seat, draft).steps(so_far(draft))
    tied = sites(table, seat, draft, draft.spent)
    return [Move("build", (spot,)) for spot in tied] if len(tied) > 1 and not draft.hexes else []


def sites(table: CooperTable, seat: int, draft: CooperDraft, spent: Names) -> list[str]:
    """The hexes on which the purchase could be built after this payment, if it needs one."""
    return land.sites(payer(table, seat, draft), spent) if draft.deed in SITED else []


def extended(draft: CooperDraft, move: Move) -> CooperDraft:
    """The draft with this move added."""
    if move.verb in ("fee", "anchor"):
        return draft._replace(fee=move)
    if move == PAY:
        return draft._replace(paid=True)
    if move.verb == "discount":
        return draft._replace(waived=(*draft.waived, move.subject))
    if move.verb == "spend":
        return draft._replace(spent=(*draft.spent, move.subject))
    name = move.subject
    return draft._replace(hexes=(name,)) if draft.paid else draft._replace(subject=name)


def clear(player: CooperPlayer, seat: int, spot: str, events: list[Event]) -> None:
    """Move a ruin to the player's workshop."""
    player.ruins, player.workshop = tuple(each for each in player.ruins if each != spot), player.workshop + 1
    player.fresh += (spot,)
    events.append(Event("cleared", seat, {"hex": spot}))


def commit(state: CooperState, seat: int, draft: CooperDraft, events: list[Event]) -> tuple[Task, ...]:
    """Carry out a whole draft, and return the tasks that it sets off."""
    table, parts, player = state.table, state.table.parts, state.table.players[seat]
    extras: tuple[Task, ...] = ()
    if draft.space:
        owed = workers.creditor(table, seat, draft.space)
        workers.place(table, seat, draft.space, events)
        if draft.fee and owed is not None:
            voyages.settle_fee(table, seat, owed, draft.fee, events)
        extras = parts.free_effects[draft.space]
    if draft.subject in parts.land:
        clear(player, seat, draft.subject, events)
        return (Duty(op="statue"), *extras)
    due = prices.bill(table, player, draft)
    sources = list(due.items(so_far(draft)))
    paid = [(due.value(source), holdings.give_up(player, source)) for source in sources]
    site = (draft.hexes or land.sites(player))[0] if draft.deed in SITED else ""
    events.append(
        Event(draft.deed, seat, {"subject": draft.subject, "paid": paid, "sources": sources, "site": site})
    )
    return (*_deliver(state, seat, draft, site, sum(value for value, _ in paid)), *extras)


def _deliver(state: CooperState, seat: int, draft: CooperDraft, site: str, paid: int) -> tuple[Task, ...]:
    """Give the player what they have paid for, and return the tasks that it sets off."""
    table, parts, player, subject = state.table, state.table.parts, state.table.players[seat], draft.subject
    if draft.deed == "feed":
        short = max(0, prices.food_due(parts, player) - paid)
        player.fed = not short
        return (Duty(op="anchor"),) * short
    if draft.deed == "trade":
        return parts.trades[subject].effects
    if draft.deed == "use":
        player.used += (subject,)
        return parts.cards[subject].effects
    helm = CooperCounted(op="helm", n=prices.helm_for(parts, player, draft.deed, subject))
    if draft.deed == "build_boat":
        assert draft.space
        player.boats += (subject,)
        return (helm, *parts.boats[subject].effects * parts.deeds[draft.space].incomes)
    if draft.deed == "supply_cargo":
        if subject == prices.master_ship(table):
            table.bargain = False
        player.supplied += (subject,)
        return (helm, Duty(op="lid"))
    player.built, player.fresh = {**player.built, site: subject}, (*player.fresh, site)
    if draft.deed == "ruin_work":
        player.workshop -= 1
        return ()
    return (helm, Duty(op="cards", left=(parts.buildings[subject].deck,)))
