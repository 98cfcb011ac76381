"""Why a cube or a stored item cannot be added to a payment (CI-23)."""

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules.payments import Bill, CooperPayment
from engines.cooper.words.things import amount, cost_text, payment_text, source_text


def why(bill: Bill, so_far: CooperPayment, source: str) -> str:
    player = bill.player
    if source not in player.cubes and source not in ITEMS:
        return "Name a hex that has one of your cubes on it."
    if source in player.cubes and source in so_far.spent:
        return f"You have chosen {source_text(player, source)} already."
    kind = "any" if "any" in bill.cost else player.cubes.get(source, source)
    if kind not in bill.cost:
        return f"The cost is {cost_text(bill.cost)}, which takes no {kind}."
    if source in ITEMS and kind != "any":
        return f"You need not choose stored {kind}. When you pay, storage adds what your cubes leave."
    if source in ITEMS and so_far.spent.count(source) >= player.stored.count(source):
        held = amount(source, player.stored.count(source))
        return f"You have {held} in storage, and your choices add up to more."
    due = bill.cost[kind] - so_far.waived.count(kind)
    if not due:
        return f"There is no {kind} left to pay, so leave out {source_text(player, source)}."
    chosen = [*(each for each in so_far.spent if each in bill.sources(kind)), source]
    total, least = sum(map(bill.value, chosen)), min(reversed(chosen), key=bill.value)
    if total < due:
        return (
            f"With {payment_text(player, chosen)} you are {due - total} short, and whatever makes that up "
            f"would leave {source_text(player, least)} unneeded. Choose higher cubes instead (CI-23)."
        )
    enough = list(chosen)
    while sum(map(bill.value, enough)) - min(map(bill.value, enough)) >= due:
        enough.remove(min(reversed(enough), key=bill.value))
    owed = f"{due} in value" if kind == "any" else amount(kind, due)
    reason = (
        f"That is too much. You owe {owed}, and {payment_text(player, enough)} covers it, "
        f"so {source_text(player, least)} is not needed (CI-23)."
    )
    return (
        f"{reason} Choose fewer, or undo an earlier choice." if least != source else f"{reason} Choose fewer."
    )
