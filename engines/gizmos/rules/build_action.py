"""Build (GZ-20 to GZ-22, GZ-46): `build` names the card, `spend` sets marbles aside, `pay` does it."""

from engines.core import Event
from engines.core.counts import changed, minus, plus
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import INDEX, NO_MARBLES, Colour
from engines.gizmos.rules import actions
from engines.gizmos.rules.conversions import MarblePrice
from engines.gizmos.rules.payments import MarblePayment, Purse
from engines.gizmos.state import GizmosDraft, GizmosState


def sole_payment(purse: Purse, price: MarblePrice, converters_matter: bool) -> MarblePayment | None:
    """The payment, if there is nothing to choose."""
    first, *others = purse.handfuls(price)
    if others:
        return None
    if converters_matter and len(purse.payments(price, first)) > 1:
        return None
    return purse.thriftiest(price, first)


def build(state: GizmosState, card_id: int) -> list[Event]:
    """Build the card, or open a draft if there is a payment to choose."""
    card = state.parts.cards[card_id]
    if state.running:
        return _place(state, card, MarblePayment(NO_MARBLES))
    purse = state.purse
    converters_matter = bool(purse.converters) and state.machine.may_pay_again(card, state.used)
    if payment := sole_payment(purse, state.price(card.id), converters_matter):
        return _place(state, card, payment)
    state.draft = GizmosDraft(card_id)
    return []


def spend(state: GizmosState, colour: Colour) -> list[Event]:
    """Set one marble aside for the draft's payment."""
    assert state.draft
    state.draft = GizmosDraft(state.draft.card, changed(state.draft.marbles, INDEX[colour], 1))
    return []


def pay(state: GizmosState, converters: tuple[object, ...]) -> list[Event]:
    """Pay with the marbles set aside, made up to the cheapest payment that includes them."""
    assert state.draft
    card, marbles = state.parts.cards[state.draft.card], state.draft.marbles
    price = state.price(card.id)
    state.draft = None
    payment = state.purse.best(price, marbles)
    if converters:
        payments = state.purse.payments(price, payment.marbles)
        payment = next(each for each in payments if each.converters == converters)
    return _place(state, card, payment)


def _place(state: GizmosState, card: GizmosCard, payment: MarblePayment) -> list[Event]:
    player, origin = state.player, state.origin(card.id)
    assert origin
    facts = {
        "card": card.id,
        "origin": origin,
        "free": state.running is not None,
        "marbles": list(payment.marbles),
        "steps": [list(step) for step in payment.steps],
        "converters": list(payment.converters),
    }
    actions.begin(state)
    player.ring = minus(player.ring, payment.marbles)
    state.hopper = plus(state.hopper, payment.marbles)
    state.used += payment.converters
    # Before the card is placed, so that it cannot trigger itself (GZ-42).
    actions.trigger(state, state.machine.on_build(card, origin))
    player.gizmos += (card.id,)
    return [Event("built", state.turn, facts), *actions.take(state, card.id, origin)]
