"""The aid's second sheet: how to read a tile, what shipping gives, and the faces of each die."""

from engines.core.i18n import _, pgettext
from engines.core.words.phrases import all_of, capital, noted
from engines.core.words.symbols import symbol
from engines.galaxy.components.dice import COLOUR, FACE, WHITE, WILD, counted
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.rules import deal
from engines.galaxy.words.names import colour_name, face_name
from render.common import Canvas, pieces, sheets, theme
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.pieces import sign, word
from render.common.player_aid import AidEntry, Leaf, Part, with_icons
from render.common.rows import fitted
from render.common.theme import READABLE
from render.galaxy.dice import FACE_ICONS, PAINT, letter_of
from render.galaxy.player_aid.samples import counter_icon, sample_squares
from render.galaxy.sheets import dice, figures, tiles

TILE = 420  # a sample's width


def tiles_and_dice_leaf(parts: GalaxyParts) -> Leaf:
    prices = sorted(parts.figures.trade.items(), key=lambda price: price[1])
    trade = all_of(
        _("{colour} ${credits}", colour=colour_name(colour), credits=price) for colour, price in prices
    )
    priced = [Canvas.row([_world(colour), word(f"${price}", 44, theme.GOOD)], 6) for colour, price in prices]
    chip, match = counter_icon(figures.CHIPS, 52), word(_("+1 for each matching die"), READABLE, bold=False)
    shipping = [
        AidEntry(
            fitted(priced, 560, 18, READABLE),
            _("Trade, by the world's colour"),
            meaning=_("{prices}. You can hold ${credits}.", prices=trade, credits=parts.figures.most_credits),
        ),
        AidEntry(
            Canvas.row([word("1", 48), chip, match], 8),
            _("Consume, for chips"),
            meaning=_("1 chip, 1 more if the good matches the world, and 1 more if the shipping die does."),
        ),
    ]
    return Leaf(
        _("Tiles, shipping, and the faces of each die"),
        [_tiles(parts), aid.strip(shipping, 140), _faces(parts)],
        _(
            "A die matches a world of its own colour. Purple matches them all. When you consume, the good "
            "and the shipping die can each match."
        ),
    )


def _world(colour: str) -> Canvas:
    piece = Canvas(56, 56)
    piece.disc(piece.bounds.centre, 56, PAINT[colour])
    letter = letter_of(colour)
    sheets.write(piece, piece.bounds.centre, letter, colour=theme.ink_on(PAINT[colour]), align="centre")
    return piece


def _tiles(parts: GalaxyParts) -> Part:
    """A development being built, above a world that holds a good."""
    development, world = sample_squares(parts)
    empire = deal.new_empire(parts, [])
    empire.stacks[0], empire.piles[0] = (development.id,) * 2, counted([WHITE] * min(1, development.cost))
    both = [tiles.site(empire, 0, TILE), tiles.ending(world, TILE, dice.die(COLOUR["green"], 52))]
    lower = tiles.BRICK + 16
    return aid.sample(
        Canvas.column(both, 16),
        [
            Callout(
                (-6, 76),
                pgettext("in the player aid's key", "Development"),
                _("cost = points"),
                _("gives a power. Its cost in dice is also its points."),
            ),
            Callout(
                (-6, lower + 76),
                pgettext("in the player aid's key", "World"),
                _("cost and colour"),
                _("costs and scores in the same way."),
            ),
        ],
        [
            Callout(
                (TILE + 6, 28),
                _("Being built"),
                _("dice piled / cost"),
                _("pile dice on a stack's top tile until they meet the cost."),
            ),
            Callout(
                (TILE + 6, lower + 48),
                pgettext("in the player aid's key", "Good"),
                _("a die on a world"),
                _("a world holds one, unless it is gray."),
            ),
        ],
        250,
    )


def _faces(parts: GalaxyParts) -> Part:
    entries = []
    for die in parts.dice:
        faces = sorted(FACE[face] for face in die.faces)
        drawn = [pieces.die(52, PAINT[die.color], FACE_ICONS[face]) for face in faces]
        colour, letter = capital(colour_name(die.color)), letter_of(die.color)
        name = colour if letter == colour else noted(colour, [letter])
        entries.append(AidEntry(fitted(drawn, 340, 4, READABLE), name, meaning=all_of(map(face_name, faces))))
    is_wild = with_icons(_("{icon} is wild", icon=symbol("wild", "")), {"wild": sign(FACE_ICONS[WILD], 52)})
    wild = Canvas.row(
        [word(each, READABLE, bold=False) if isinstance(each, str) else each for each in is_wild], 10
    )
    entries.append(AidEntry(wild, _("Any phase"), meaning=_("a wild die may work wherever you like.")))
    return aid.key(entries, 2, 80)
