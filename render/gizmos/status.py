"""How a built gizmo stands in this turn, and the mark for each status."""

from typing import Literal

from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.view import GizmosView
from render.common import theme
from render.gizmos import palette

Status = Literal["idle", "ready", "stuck", "used"]
MARKS = {
    "ready": ("play", theme.GOOD),
    "stuck": ("timer-sand", palette.WAITING),
    "used": ("check-bold", theme.MUTED),
}


def status_of(view: GizmosView, card: GizmosCard) -> Status:
    if card.id in view.usable or (view.running and view.running.gizmo == card.id):
        return "ready"
    if card.id in view.pending:
        return "stuck"
    return "used" if card.id in view.used else "idle"
