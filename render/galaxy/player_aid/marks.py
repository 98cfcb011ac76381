"""The aid's third sheet: a key to the marks on the other pictures."""

from engines.core.i18n import _, pgettext
from engines.galaxy.components.dice import FACE, WHITE
from engines.galaxy.components.parts import GalaxyParts
from render.common import Canvas, pieces, sheets, theme
from render.common import player_aid as aid
from render.common.pieces import sign, word
from render.common.player_aid import AidEntry, Leaf
from render.galaxy.dice import FACE_ICONS, PHASE_COLOURS
from render.galaxy.player_aid.samples import counter_icon, sample_squares
from render.galaxy.sheets import dice, figures, phases, tiles


def marks_leaf(parts: GalaxyParts) -> Leaf:
    development, world = sample_squares(parts)
    settle, produce = FACE["settle"], FACE["produce"]
    present = Canvas(220, 60)
    present.place(phases.label(produce, 220, 60, True), 0, 0)
    present.box(present.bounds, theme.GOLD, 14, stroke=6)
    holdings = [
        AidEntry(counter_icon(figures.CUP, 72), _("Cup"), _("dice to roll")),
        AidEntry(counter_icon(figures.CITIZENS, 72), _("Citizenry"), _("spent dice")),
        AidEntry(counter_icon(figures.GOODS, 72), _("Goods"), pgettext("in the player aid's key", "to ship")),
        AidEntry(counter_icon(figures.CHIPS, 72), _("Chips"), _("1 point each")),
        AidEntry(counter_icon(figures.TILES, 72), _("Tiles"), _("built so far")),
    ]
    strip = [
        AidEntry(
            phases.label(produce, 220, 60, True),
            pgettext("in the player aid's key", "Happens"),
            meaning=_("a phase that is lit."),
        ),
        AidEntry(phases.label(produce, 220, 60, False), _("Not selected")),
        AidEntry(present, _("You are here"), meaning=_("a phase edged with gold.")),
        AidEntry(
            phases.label(settle, 220, 60, True, True),
            _("Neutral die"),
            meaning=_("with two players, it selects a phase too."),
        ),
    ]
    marks = [
        AidEntry(
            tiles.token(development, 72, 60),
            pgettext("in the player aid's key", "Development"),
            _("and its cost"),
            _("its cost is in a pale lozenge."),
        ),
        AidEntry(
            tiles.token(world, 72, 60),
            pgettext("in the player aid's key", "World"),
            _("cost and colour"),
            _("its cost is followed by its colour's letter."),
        ),
        AidEntry(
            sign("layers-triple", 60, theme.MUTED),
            pgettext("in the player aid's key", "Stack"),
            _("tiles in it"),
        ),
        AidEntry(
            dice.ringed(dice.die(WHITE, 56)),
            _("Gold ring"),
            _("chosen die"),
            _("the die that selects your phase, or one that is chosen."),
        ),
        AidEntry(
            dice.die(WHITE, 64, True),
            _("Hollow die"),
            _("extra worker"),
            _("an extra worker, for this phase only."),
        ),
        AidEntry(
            pieces.seal(64, PHASE_COLOURS[settle], FACE_ICONS[settle]),
            _("By a name"),
            _("their selection"),
            _("a round seal shows the phase that they selected."),
        ),
        AidEntry(
            word("$3", 56, theme.GOOD),
            _("Credits"),
            _("at most ${credits}", credits=parts.figures.most_credits),
        ),
        AidEntry(pieces.points(64, ""), _("Score"), _("tiles and chips")),
        AidEntry(sheets.change(2), pgettext("in the player aid's key", "Cyan"), _("just changed")),
    ]
    return Leaf(
        _("The marks on the table"),
        [aid.strip(holdings, 200), aid.strip(strip, 150), aid.key(marks, 3, 116)],
        _(
            "To Dictate, once a round: put one die back in your cup, and move another to any phase. "
            "A red cross marks a tile that is being abandoned."
        ),
    )
