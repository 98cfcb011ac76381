"""The aid's first sheet: the four actions, a chain, and how the game is won."""

from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import sentences
from engines.core.words.symbols import symbol
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.words.info import INFO
from engines.gizmos.words.powers import ACTION_NAMES
from render.common import Canvas, Rect, pieces, theme
from render.common import player_aid as aid
from render.common.pieces import sign
from render.common.player_aid import AidEntry, AidStep, Leaf, Part
from render.common.rows import tag
from render.common.theme import ICON, READABLE
from render.gizmos import art, palette
from render.gizmos.palette import ICONS, INSIDE, RACKS, marble
from render.gizmos.player_aid.samples import card_like, deck_cards
from render.gizmos.powers import level_tag
from render.gizmos.sheets import cards, racks


def leaf(parts: GizmosParts) -> Leaf:
    return Leaf(
        _("On your turn, take one action"),
        [
            aid.banner(INFO.title(), _("One action a turn"), art.heading()),
            aid.steps(_actions(parts), 372, numbered=False),
            _chain(card_like(parts, "build", "pick"), card_like(parts, "pick", "draw")),
            _goal(parts),
        ],
        sentences(
            _("After your action, use the gizmos that it triggered, in any order. Each works once a turn."),
            _("Build gizmos and score the most points."),
            ngettext(
                "The game ends with the round in which someone has {count} gizmo, or {level_3} of level III.",
                "The game ends with the round in which someone has {count} gizmos, or {level_3} of level "
                "III.",
                parts.end.gizmos,
                level_3=parts.end.level_3,
            ),
        ),
    )


def _goal(parts: GizmosParts) -> Part:
    pictures = {
        "star": pieces.points(56, ""),
        "cog": sign("cog", 48, theme.INK),
        "level": level_tag(3, 48, READABLE),
    }
    winning = _("Most {points_icon} wins", points_icon=symbol("star", ""))
    ending = ngettext(
        "Ends at {gizmo_icon} {count} gizmo, or {number} of {level_3_icon}",
        "Ends at {gizmo_icon} {count} gizmos, or {number} of {level_3_icon}",
        parts.end.gizmos,
        gizmo_icon=symbol("cog", ""),
        number=parts.end.level_3,
        level_3_icon=symbol("level", ""),
    )
    return aid.goal(aid.with_icons(winning, pictures), aid.with_icons(ending, pictures))


def _actions(parts: GizmosParts) -> list[AidStep]:
    limits = parts.dashboard
    cheap = min(deck_cards(parts), key=lambda each: (each.cost, each.type != "pick", each.colour != "red"))
    price = Canvas.row([marble(cheap.colour, 52), sign("arrow-down-thick", ICON, theme.GOLD)], 4)
    backs = [_back(level) for level in palette.BACKS]
    return [
        AidStep(
            tag(Canvas.row([marble(colour, 68) for colour in COLOURS[:3]], 4), INSIDE, 92),
            ACTION_NAMES["pick"](),
            _("Take a marble\nRing holds {limit}", limit=limits.storage),
            _("Take a marble from the row into your ring, which holds {limit}.", limit=limits.storage),
            palette.PICK,
            ICONS["pick"],
        ),
        AidStep(
            Canvas.column([price, cards.face(cheap, 256, 120)], 6),
            ACTION_NAMES["build"](),
            _("Pay marbles\nfor a card"),
            _("Pay for a card on display or in your archive. It is now your gizmo."),
            RACKS["build"],
            ICONS["build"],
        ),
        AidStep(
            _filed(card_like(parts, "converter", "double")),
            ACTION_NAMES["file"](),
            _("Reserve a card\nArchive holds {limit}", limit=limits.archive),
            _("Reserve a card on display in your archive, which holds {limit}.", limit=limits.archive),
            RACKS["file"],
            ICONS["file"],
        ),
        AidStep(
            Canvas.row(backs, 8),
            ACTION_NAMES["research"](),
            _("See the top {limit}\nBuild or file 1", limit=limits.research),
            ngettext(
                "See a deck's top {count} card in private. You may build or file one.",
                "See a deck's top {count} cards in private. You may build or file one.",
                limits.research,
            ),
            palette.DRAW,
            ICONS["research"],
        ),
    ]


def _filed(card: GizmosCard) -> Canvas:
    """A card that is half way into the archive."""
    piece = Canvas(256, 160)
    piece.place(cards.face(card, 240, 120).cut(Rect(0, 0, 240, 66)), 8, 0)
    front = Rect(0, 62, 256, 98)
    piece.box(front, RACKS["file"], 12)
    piece.icon(front.centre, ICONS["file"], 72, theme.TEXT)
    return piece


def _back(level: int) -> Canvas:
    piece = Canvas(76, 116)
    piece.box(piece.bounds, palette.BACKS[level], 12)
    piece.place_at(level_tag(level, 56, READABLE), (38, 34))
    piece.icon((38, 84), ICONS["research"], 48, theme.TEXT)
    return piece


def _chain(first: GizmosCard, second: GizmosCard) -> Part:
    built = [marble(colour, 64) for colour in first.trigger.colours[:1]] if first.trigger else []
    entries = [
        AidEntry(
            Canvas.row([sign(ICONS["build"], 64), *built], 8),
            pgettext("the first link of a chain", "Your action"),
        ),
        AidEntry(_racked(first), pgettext("the second link of a chain", "It triggers a gizmo")),
        AidEntry(_racked(second), pgettext("the third link of a chain", "That triggers the next")),
    ]
    return aid.strip(entries, 176, chained=True)


def _racked(card: GizmosCard) -> Canvas:
    item = racks.RackItem(card, cards.chip(card, "idle", False, None), usable=False)
    rack = racks.Rack(RACKS[card.type], sign(ICONS[card.type], 48), (item,))
    piece = Canvas(rack.width, racks.HEIGHT)
    racks.draw(piece, piece.bounds, racks.RackLines([[rack]], 0))
    return piece
