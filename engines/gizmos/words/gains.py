"""What triggered gizmos give, as a pictured list such as "pick 2, gain 1 point".

The `after_` functions foretell it for an action. They leave out what a full ring, a full archive or a
forbidding gizmo would prevent, and are empty if nothing is left.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from engines.core.counts import changed, minus
from engines.core.i18n import NP_, _, pgettext
from engines.core.words.phrases import commas, noted
from engines.core.words.symbols import beside
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import INDEX, Marbles
from engines.gizmos.rules.machine import assemble
from engines.gizmos.view import Area, GizmosView
from engines.gizmos.words.symbols import points_text

# By effect: the key of its picture, and its words.
GAINS = {
    "draw": ("draw", NP_("in a list of what gizmos let you do", "draw {number}")),
    "pick": ("pick", NP_("in a list of what gizmos let you do", "pick {number}")),
    "file": ("file", NP_("in a list of what gizmos let you do", "file {number}")),
    "research": ("research", NP_("in a list of what gizmos let you do", "research {number}")),
    "free_build": ("build", NP_("in a list of what gizmos let you do", "build {number} free")),
}


def gains_text(gizmos: Iterable[GizmosCard], room: int | None = None) -> str:
    """What these gizmos give in all. With the ring's `room`, it promises no more marbles than that."""
    totals = _totals(gizmos, room)
    text = _joined([_gain_text(op, total) for op, total in totals.items()])
    if room is not None and totals["pick"] + totals["draw"] > room:
        return noted(text, [_("room for {number}", number=room)])
    return text


def after_pick(view: GizmosView, colour: str) -> str:
    mine = view.mine
    after = replace(mine, ring=changed(mine.ring, INDEX[colour], 1))
    return _possible_gains(view, mine.machine.on_pick(colour), after)


def after_file(view: GizmosView) -> str:
    return _possible_gains(view, view.mine.machine.on_file(), view.mine)


def after_build(view: GizmosView, card: GizmosCard, paid: Marbles) -> str:
    mine = view.mine
    after = replace(
        mine,
        machine=assemble(view.parts, (*(each.id for each in mine.machine.cards), card.id)),
        ring=minus(mine.ring, paid),
        archive=tuple(each for each in mine.archive if each != card),
    )
    return _possible_gains(view, mine.machine.on_build(card, view.origin(card)), after)


def _possible_gains(view: GizmosView, triggered: Iterable[GizmosCard], after: Area) -> str:
    allowed = {"file": after.machine.can_file(after.archive), "research": after.machine.can_research()}
    idle = (gizmo for gizmo in triggered if gizmo.id not in (*view.pending, *view.used))
    return gains_text((gizmo for gizmo in idle if allowed.get(gizmo.effect.op, True)), after.room)


def _totals(gizmos: Iterable[GizmosCard], room: int | None) -> Counter[str]:
    """How much of each effect the gizmos give, without those that come to nothing."""
    totals: Counter[str] = Counter()
    for gizmo in gizmos:
        effect = gizmo.effect
        totals[effect.op] += effect.n if effect.op == "vp" else max(1, gizmo.marbles_given)
    if room is not None:
        for op in totals.keys() & {"pick", "draw"}:
            totals[op] = min(totals[op], room)
    return +totals


def _joined(gains: list[str]) -> str:
    """English makes do with commas, where German wants "and" before the last."""
    if len(gains) < 2:
        return commas(gains)
    return pgettext(
        "a list of what gizmos let you do", "{others}, {last}", others=commas(gains[:-1]), last=gains[-1]
    )


def _gain_text(op: str, total: int) -> str:
    if op == "vp":
        points = points_text(total, pictured=True)
        return pgettext("in a list of what gizmos let you do", "gain {points}", points=points)
    picture, words = GAINS[op]
    return beside(picture, words(number=total))
