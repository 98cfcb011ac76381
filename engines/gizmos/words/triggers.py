"""What an action would let a player do next, less what a full ring or archive, or a gizmo, bars."""

from collections.abc import Iterable
from dataclasses import replace

from engines.core.counts import changed, minus
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import INDEX, Marbles
from engines.gizmos.rules.machine import assemble
from engines.gizmos.view import Area, GizmosView
from engines.gizmos.words.symbols import gains


def after_pick(view: GizmosView, colour: str) -> str:
    mine = view.mine
    return _text(view, mine.machine.on_pick(colour), replace(mine, ring=changed(mine.ring, INDEX[colour], 1)))


def after_file(view: GizmosView) -> str:
    return _text(view, view.mine.machine.on_file(), view.mine)


def after_build(view: GizmosView, card: GizmosCard, paid: Marbles) -> str:
    mine = view.mine
    after = replace(
        mine,
        machine=assemble(view.parts, (*(each.id for each in mine.machine.cards), card.id)),
        ring=minus(mine.ring, paid),
        archive=tuple(each for each in mine.archive if each != card),
    )
    return _text(view, mine.machine.on_build(card, view.origin(card)), after)


def _text(view: GizmosView, gizmos: Iterable[GizmosCard], after: Area) -> str:
    machine = after.machine
    barred = {"file": machine.cannot_file(after.archive), "research": machine.cannot_research()}
    woken = (gizmo for gizmo in gizmos if gizmo.id not in (*view.pending, *view.used))
    return gains((gizmo for gizmo in woken if not barred.get(gizmo.effect.op)), after.room)
