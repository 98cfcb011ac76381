"""The aid's third sheet: the marbles, the racks and the marks on a player's mat."""

from engines.core.i18n import NP_, _, pgettext
from engines.core.words.phrases import capital
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.words.cards import level_title
from engines.gizmos.words.symbols import colour_name
from render.common import Canvas, sheets, theme
from render.common import player_aid as aid
from render.common.pieces import sign
from render.common.player_aid import AidEntry, Leaf
from render.common.rows import tag
from render.common.theme import READABLE
from render.gizmos.palette import ICONS, RACKS, marble
from render.gizmos.player_aid.samples import card_like
from render.gizmos.powers import draw_symbol, level_tag
from render.gizmos.sheets import cards, racks

LOOKS = {
    "red": NP_("the symbol on a marble", "a flame"),
    "yellow": NP_("the symbol on a marble", "a bolt"),
    "blue": NP_("the symbol on a marble", "an atom"),
    "black": NP_("the symbol on a marble", "a battery"),
    "multi": NP_("the symbol on a marble", "an asterisk"),
}


def leaf(parts: GizmosParts) -> Leaf:
    statuses = _statuses(card_like(parts, "pick", "draw"))
    return Leaf(
        _("Marbles, racks and marks"),
        [
            aid.strip(_marbles(), 160),
            aid.strip(_racks(), 160),
            aid.strip(statuses, 160),
            aid.key(_marks(), 3, 116),
        ],
        _(
            "Your gizmos lie on racks, whose signs say when they work. Those on File, Pick and Build are "
            "triggered by that action."
        ),
    )


def _marbles() -> list[AidEntry]:
    names = {colour: capital(colour_name(colour)) for colour in COLOURS} | {"multi": _("Any colour")}
    return [AidEntry(marble(colour, 76), name, meaning=LOOKS[colour]()) for colour, name in names.items()]


def _racks() -> list[AidEntry]:
    signs = {column: tag(sign(ICONS[column], 60), colour, 76) for column, colour in RACKS.items()}
    return [
        AidEntry(
            signs["upgrade"],
            pgettext("a rack of gizmos", "Upgrades"),
            meaning=_("gizmos that are always at work."),
        ),
        AidEntry(
            signs["converter"],
            pgettext("a rack of gizmos", "Converters"),
            meaning=_("gizmos that help you to pay."),
        ),
        AidEntry(signs["file"], pgettext("a rack of gizmos", "On File")),
        AidEntry(signs["pick"], pgettext("a rack of gizmos", "On Pick")),
        AidEntry(signs["build"], pgettext("a rack of gizmos", "On Build")),
    ]


def _statuses(card: GizmosCard) -> list[AidEntry]:
    ready, stuck, used = (cards.chip(card, status, False, None) for status in ("ready", "stuck", "used"))
    return [
        AidEntry(_rimmed(ready), _("Ready, or affordable"), meaning=_("a gizmo or card with a green rim.")),
        AidEntry(stuck, _("Not possible now"), meaning=_("a gizmo with an hourglass.")),
        AidEntry(used, _("Used this turn"), meaning=_("a gizmo with a tick.")),
    ]


def _marks() -> list[AidEntry]:
    spent = Canvas(56, 56)
    spent.disc(spent.bounds.centre, 44, theme.FRESH, 6)
    return [
        AidEntry(
            sign("cog", 60, theme.MUTED),
            pgettext("how many are built", "Gizmos"),
            pgettext("what a mark on a mat means", "built so far"),
        ),
        AidEntry(
            level_tag(3, 60, READABLE), level_title(3), pgettext("what a mark on a mat means", "gizmos built")
        ),
        AidEntry(
            sign("flag", 60, theme.MUTED),
            pgettext("a mark on a mat", "Flag"),
            pgettext("what a mark on a mat means", "first player"),
        ),
        AidEntry(
            draw_symbol(60),
            pgettext("where the marbles come from", "Hopper"),
            pgettext("what a mark on a mat means", "marbles to draw"),
        ),
        AidEntry(
            sheets.change(2),
            pgettext("a mark on a mat", "Cyan"),
            pgettext("what a mark on a mat means", "just changed"),
        ),
        AidEntry(
            spent,
            pgettext("a mark on a mat", "Empty socket"),
            pgettext("what a mark on a mat means", "marble spent"),
        ),
    ]


def _rimmed(chip: Canvas) -> Canvas:
    piece = Canvas(chip.bounds.width + 2 * racks.PADDING, racks.HEIGHT)
    piece.box(piece.bounds, theme.GOOD, 16)
    piece.place_at(chip, piece.bounds.centre)
    return piece
