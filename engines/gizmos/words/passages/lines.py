"""The lines that more than one passage has."""

from collections.abc import Iterable, Iterator

from engines.core.i18n import _, ngettext
from engines.core.words.phrases import commas, noted
from engines.core.words.text_board import listing
from engines.gizmos.components.marbles import counted
from engines.gizmos.view import GizmosView
from engines.gizmos.words.marbles import marbles_text
from engines.gizmos.words.passages.cards import effect_clause


def row_line(view: GizmosView) -> str:
    return _("Row to pick from: {marbles}.", marbles=marbles_text(counted(view.row)))


def ring_line(view: GizmosView, seat: int) -> str:
    area = view.areas[seat]
    return _(
        "Ring, {held} of {limit}: {marbles}.",
        held=sum(area.ring),
        limit=area.machine.storage,
        marbles=marbles_text(area.ring),
    )


def progress_text(view: GizmosView, seat: int) -> str:
    """How near a player is to each end of the game: "7 of 16 gizmos, 0 of 4 at level 3"."""
    machine, end = view.areas[seat].machine, view.parts.end
    gizmos = ngettext(
        "{built} of {count} gizmo", "{built} of {count} gizmos", end.gizmos, built=len(machine.cards)
    )
    return commas([gizmos, _("{built} of {limit} at level 3", built=machine.level_3, limit=end.level_3)])


def effect_lines(view: GizmosView) -> Iterator[str]:
    """The running and the waiting effects of the player whose turn it is."""
    if running := view.running:
        effect = effect_clause(view.parts.cards[running.gizmo])
        if running.done:
            yield _(
                "Effect under way: {effect}, with {number} taken so far.", effect=effect, number=running.done
            )
        else:
            yield _("Effect under way: {effect}.", effect=effect)
    stuck = [gizmo for gizmo in view.pending if gizmo not in view.usable]
    yield listing(_("Effects ready to use"), _effects(view, view.usable))
    yield listing(_("Not possible now"), _effects(view, stuck))


def _effects(view: GizmosView, gizmos: Iterable[int]) -> Iterator[str]:
    for gizmo in gizmos:
        yield noted(effect_clause(view.parts.cards[gizmo]), [_("gizmo {card}", card=gizmo)])
