"""The player aid's third sheet: the marks on a base and on the planet."""

from engines.circadians.components.effects import Adjust, OnVisit
from engines.circadians.components.goods import Bundle
from engines.circadians.components.records import PlanetHex
from engines.circadians.state import Board
from engines.core.i18n import _, pgettext
from render.circadians import symbols
from render.circadians.poster import cards
from render.circadians.sheets import bases, marks
from render.circadians.sheets.planet import fill_hex, land_of, lying_on
from render.circadians.sheets.standings import farm_die
from render.common import Canvas, sheets, theme
from render.common import player_aid as aid
from render.common.pieces import sign
from render.common.player_aid import AidEntry, Leaf


def marks_leaf(board: Board, rival: Canvas) -> Leaf:
    visit = OnVisit(op="on_visit", at="academy", get=Bundle(water=1))
    signs = [
        AidEntry(
            marks.glyph(Adjust(op="adjust", mode="step1")),
            pgettext("a name on the player aid", "Adjust"),
            _("a launched die"),
            _("change a die at launch."),
        ),
        AidEntry(
            marks.glyph(visit),
            pgettext("a name on the player aid", "Visit"),
            _("gain it there"),
            _("+ is a gain at that place, and “off” a discount."),
        ),
        AidEntry(
            sign(symbols.EACH_HARVEST, 60, theme.MUTED),
            pgettext("a name on the player aid", "Income"),
            _("every harvest"),
            _("gained in every harvest."),
        ),
        AidEntry(
            farm_die(5), _("Green disc"), _("a farm's die"), _("beside a name, a die on one of their farms.")
        ),
        AidEntry(
            rival,
            pgettext("a name on the player aid", "Rival"),
            _("in solo play"),
            _("the solo opponent. Its cards say where its dice go."),
        ),
        AidEntry(sheets.change(2), pgettext("a name on the player aid", "Cyan"), _("just changed")),
    ]
    return Leaf(
        _("Your base and the planet"),
        [aid.strip(_base(board), 262), aid.strip(_planet(board), 250), aid.key(signs, 3, 112)],
        _(
            "A garage shows its fee, and any upgrade below. The dice in the corner of the zoomed planet show "
            "where each value moves a harvester. A flag marks the start player."
        ),
        [_("Stack: how many tiles are left.")],
    )


def _base(board: Board) -> list[AidEntry]:
    parts, dice = board.parts, (3,) * len(board.parts.fees)
    band = bases.garages(board, 0, dice).canvas
    garage = band.cut(band.bounds.columns(len(parts.fees), 6)[parts.fees.index(max(parts.fees))])
    entries = [
        AidEntry(
            garage,
            pgettext("a name on the player aid", "Garage"),
            _("a fee to launch"),
            _("its fee and its die, with any upgrade below."),
        )
    ]
    if tables := [at for at, plot in enumerate(parts.plots) if plot.table and not plot.boost]:
        entries.append(
            AidEntry(
                _farm(board, tables[0]),
                pgettext("a name on the player aid", "Farm"),
                _("yields by die value"),
                _("what a die there yields, by its value."),
            )
        )
    if boosts := [at for at, plot in enumerate(parts.plots) if plot.boost]:
        entries.append(
            AidEntry(
                _farm(board, boosts[0]),
                pgettext("a name on the player aid", "Booster"),
                _("raises farm dice"),
                _("a die here raises your other farm dice."),
            )
        )
    return entries


def _farm(board: Board, at: int) -> Canvas:
    face = bases.farm_yields(board, 0, at, 0)
    piece = Canvas(max(230, face.bounds.width + 24), 156)
    piece.place(bases.floor_of(*piece.size, cards.FARM, tiled=False), 0, 0)
    piece.place_at(face, piece.bounds.centre)
    return piece


def _planet(board: Board) -> list[AidEntry]:
    hexes = board.parts.hexes
    entries = [
        AidEntry(
            _hex(board, hexes[board.bases[0].hex]),
            pgettext("a name on the player aid", "Harvester"),
            _("gets its hex's yield"),
            _("its hex yields for you in every harvest."),
        )
    ]
    if bonus := next((spot for spot in hexes.values() if any(spot.bonus) and not spot.cache), None):
        entries.append(
            AidEntry(
                _hex(board, bonus),
                pgettext("a name on the player aid", "Bonus"),
                _("for the first to enter"),
                _("in a dark label, for the first harvester to enter."),
            )
        )
    if cache := next((spot for spot in hexes.values() if spot.cache), None):
        entries.append(
            AidEntry(
                _hex(board, cache),
                pgettext("a name on the player aid", "Cache"),
                _("hidden points"),
                _("hidden points, for the one harvester that stops here."),
            )
        )
    return entries


def _hex(board: Board, spot: PlanetHex) -> Canvas:
    piece = Canvas(220, 120)
    piece.place_at(land_of(spot), piece.bounds.centre)
    fill_hex(piece, piece.bounds.centre, lying_on(board, spot), spot.get)
    return piece
