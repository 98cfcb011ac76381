"""Why a cube or a stored item cannot be added to a payment (CI-23)."""

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules.payments import Bill, CooperPayment
from engines.cooper.words import symbols
from engines.cooper.words.amounts import cost_text, payment_text, source_text
from engines.core.i18n import _
from engines.core.words.phrases import sentences


def why(bill: Bill, so_far: CooperPayment, source: str) -> str:
    player = bill.player
    if source not in player.cubes and source not in ITEMS:
        return _("Name a hex that has one of your cubes on it.")
    if source in player.cubes and source in so_far.spent:
        return _("You have chosen {cube} already.", cube=source_text(player, source))
    own_kind = player.cubes.get(source, source)
    item = symbols.item(own_kind)
    kind = "any" if "any" in bill.cost else own_kind
    if kind not in bill.cost:
        return _("The cost is {cost}, which takes no {item}.", cost=cost_text(bill.cost), item=item)
    if source in ITEMS and kind != "any":
        return _(
            "You need not choose stored {item}. When you pay, storage adds what your cubes leave.", item=item
        )
    if source in ITEMS and so_far.spent.count(source) >= player.stored.count(source):
        held = symbols.items(player.stored.count(source), source)
        return _("You have {items} in storage, and your choices add up to more.", items=held)
    due = bill.cost[kind] - so_far.waived.count(kind)
    if not due:
        return _(
            "There is no {item} left to pay, so leave out {cube}.",
            item=item,
            cube=source_text(player, source),
        )
    return _unneeded(
        bill, kind, due, [*(each for each in so_far.spent if each in bill.sources(kind)), source]
    )


def _unneeded(bill: Bill, kind: str, due: int, chosen: list[str]) -> str:
    """Why these sources, of which the last is the refused one, would pay more than is allowed."""
    player = bill.player
    total, least = sum(map(bill.value, chosen)), min(reversed(chosen), key=bill.value)
    if total < due:
        return _(
            "With {payment} you are {number} short, and whatever makes that up "
            "would leave {cube} unneeded. Choose higher cubes instead (CI-23).",
            payment=payment_text(player, chosen),
            number=due - total,
            cube=source_text(player, least),
        )
    enough = list(chosen)
    while sum(map(bill.value, enough)) - min(map(bill.value, enough)) >= due:
        enough.remove(min(reversed(enough), key=bill.value))
    reason = _(
        "That is too much. You owe {cost}, and {payment} covers it, so {cube} is not needed (CI-23).",
        cost=_("{number} in value", number=due) if kind == "any" else symbols.items(due, kind),
        payment=payment_text(player, enough),
        cube=source_text(player, least),
    )
    advice = _("Choose fewer.") if least == chosen[-1] else _("Choose fewer, or undo an earlier choice.")
    return sentences(reason, advice)
