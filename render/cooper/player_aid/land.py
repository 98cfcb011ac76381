"""The aid's second sheet: how to read a peninsula."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.words.symbols import ITEM_NAMES, LANDSCAPE_NAMES
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import capital
from render.common import Canvas, theme
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.pieces import sign
from render.common.player_aid import AidEntry, Leaf, Part
from render.cooper import symbols
from render.cooper.sheets import tokens
from render.cooper.sheets.peninsula import dashed_outline, hex_colour, hex_outline, named_hex, terrain


def leaf(parts: CooperParts) -> Leaf:
    anatomy = aid.sample(
        sample_hex(parts, "b2", "forest", 3),
        [
            Callout(
                (4, 36),
                pgettext("the player aid", "Landscape"),
                _("stack like on like"),
                _("stack like on like, or a settlement on anything."),
            ),
            Callout(
                (4, 98),
                pgettext("the player aid", "Level"),
                pgettext("the player aid", "tiles stacked here"),
                _("the number of tiles stacked here. Higher hexes are paler."),
            ),
        ],
        [
            Callout((142, 36), pgettext("the player aid", "Name"), _("as on the buttons")),
            Callout(
                (142, 98),
                pgettext("the player aid", "Cube"),
                _("worth its hex's level"),
                _("each hex that you cover gets one, worth the hex's level."),
            ),
        ],
        236,
    )
    marks = [
        AidEntry(
            sample_hex(parts, "c1", mark=hex_outline(theme.TEXT)),
            pgettext("the player aid", "White"),
            pgettext("the player aid", "choose it"),
            _("outlines a hex that you can choose."),
        ),
        AidEntry(
            sample_hex(parts, "c2", "meadow", 1, dashed_outline()),
            pgettext("the player aid", "Dashes"),
            pgettext("the player aid", "a preview"),
            _("a tile that is not laid yet."),
        ),
        AidEntry(
            sample_hex(parts, "c3", "meadow", 2, hex_outline(theme.FRESH)),
            pgettext("the player aid", "Cyan"),
            pgettext("the player aid", "changed"),
            _("marks what has just changed."),
        ),
    ]
    constants = parts.constants
    things = [
        AidEntry(
            sign(symbols.TILE, 60),
            pgettext("the player aid", "Double tiles"),
            pgettext("the player aid", "in your hand"),
            _("each covers two hexes of equal level. Its letter is its kind."),
        ),
        AidEntry(
            sign(symbols.STEP, 60),
            pgettext("the player aid", "Cartographer"),
            pgettext("the player aid", "steps to spend"),
            _("steps buy a single tile, or raise a hex for a double."),
        ),
        AidEntry(
            sign("flag-variant", 60, tokens.SHORT),
            pgettext("the player aid", "Landmarks"),
            pgettext("the player aid", "cover both"),
            ngettext(
                "cover both for {count} helm point each round.",
                "cover both for {count} helm points each round.",
                constants.landmark_helm,
            ),
        ),
    ]
    return Leaf(
        pgettext("the player aid", "Your land"),
        [anatomy, _yields(parts), aid.key(marks, 3, 170), aid.key(things, 3, 120)],
        _(
            "Storage is in the top bar, and “In all” adds up all that you can pay with. "
            "A cube in the way can be stored, but is then worth 1. What storage "
            "cannot hold waits in your market: you cannot pay from there."
        ),
    )


def sample_hex(
    parts: CooperParts, name: str, landscape: str = "", level: int = 0, mark: Canvas | None = None
) -> Canvas:
    cube = parts.landscapes[landscape].resource if level else ""
    layers = [
        terrain(hex_colour(landscape, level, False), level),
        named_hex(name, landscape, level, cube, "", False, False),
    ]
    if mark:
        layers.insert(1, mark)
    piece = Canvas(*(mark or layers[0]).size)
    for layer in layers:
        piece.place_at(layer, piece.bounds.centre)
    return piece


def _yields(parts: CooperParts) -> Part:
    entries = []
    for name, tile in parts.landscapes.items():
        for cube, level in (tile.resource, 0), (tile.alt_resource, tile.alt_min_level):
            if cube:
                row = Canvas.row([tokens.ground(name, 76), symbols.item(cube, 64)], 4)
                landscape = LANDSCAPE_NAMES[name]()
                if level:
                    where = _("level {level}", level=f"{level}+")
                    meaning = _(
                        "comes on {landscape} at level {level} or more.", landscape=landscape, level=level
                    )
                else:
                    where, meaning = landscape, _("comes on {landscape}.", landscape=landscape)
                entries.append(AidEntry(row, capital(ITEM_NAMES[cube]()), where, meaning))
    coin = AidEntry(
        symbols.item("coin", 68),
        pgettext("the player aid", "Coin"),
        pgettext("the player aid", "storage"),
        _("is kept in storage."),
    )
    # A corrected table may have more yields than there is room to draw.
    return Part(aid.strip([*entries[:5], coin], 204).picture, aid.told([*entries, coin]))
