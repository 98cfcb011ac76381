"""The player aid's sample units, and its sheet of their marks."""

from engines.core.i18n import pgettext
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.parts import MetaZooParts
from render.common import Canvas, Rect, theme
from render.common import player_aid as aid
from render.common.pieces import sign
from render.common.player_aid import AidEntry, Leaf
from render.metazoo import symbols
from render.metazoo.sheets import tiles
from render.metazoo.sheets.tiles import UnitTile

TILE = Rect(0, 0, 116, 120)


def creatures(parts: MetaZooParts) -> list[MetaZooCard]:
    """The creatures, the plainest first."""
    found = [card for card in parts.cards.values() if card.is_creature and not card.token]
    return sorted(found, key=lambda card: (len(card.abilities) + len(card.keywords), len(card.name) > 16))


def sample_tile(tile: UnitTile, copies: int = 1) -> Canvas:
    return tiles.unit_tile(tile, copies, TILE.width, TILE.height)


def marks_leaf(parts: MetaZooParts) -> Leaf:
    card = creatures(parts)[0]
    plain = UnitTile(card, card.influence)
    states = [
        AidEntry(
            sample_tile(plain._replace(counts=False)),
            pgettext("player aid", "Dim"),
            pgettext("player aid", "counts 0"),
            pgettext("player aid", "a unit that adds no Influence."),
        ),
        AidEntry(
            sample_tile(plain, 2),
            pgettext("player aid", "Stack"),
            pgettext("player aid", "two alike"),
            pgettext("player aid", "2×3 is three like tokens, of Influence 2 each."),
        ),
        AidEntry(
            sample_tile(plain._replace(letter="A")),
            pgettext("player aid", "Letter"),
            pgettext("player aid", "on buttons"),
            pgettext("player aid", "a unit that you can choose, as its button names it."),
        ),
        AidEntry(
            sample_tile(plain._replace(changed=True)),
            pgettext("player aid", "Cyan"),
            pgettext("player aid", "just changed"),
        ),
        AidEntry(
            sample_tile(plain._replace(counts=False, gone=True)),
            pgettext("player aid", "Struck out"),
            pgettext("player aid", "has just left"),
        ),
    ]
    types, keywords = symbols.TYPES, symbols.KEYWORDS
    marks = [
        (
            types["creature"],
            theme.TEXT,
            pgettext("player aid", "Creature"),
            pgettext("player aid", "the usual unit"),
            pgettext("player aid", "the usual kind of unit."),
        ),
        (
            types["caster"],
            theme.TEXT,
            pgettext("player aid", "Caster"),
            pgettext("player aid", "your leader"),
            pgettext("player aid", "your leader. Play it as a creature."),
        ),
        (
            types["equipment"],
            theme.TEXT,
            pgettext("player aid", "Equipment"),
            pgettext("player aid", "needs a creature"),
            pgettext("player aid", "counts only beside a creature."),
        ),
        (
            keywords["destruction"],
            theme.TEXT,
            pgettext("player aid", "Destruction"),
            pgettext("player aid", "a win kills a unit"),
            pgettext("player aid", "win, and the loser loses a unit."),
        ),
        (
            keywords["soar"],
            theme.TEXT,
            pgettext("player aid", "Soar"),
            pgettext("player aid", "may change lane"),
            pgettext("player aid", "may change lane once a round."),
        ),
        (
            keywords["gigantic"],
            theme.TEXT,
            pgettext("player aid", "Gigantic"),
            pgettext("player aid", "is in two lanes"),
            pgettext("player aid", "also counts in a lane beside it."),
        ),
        (
            symbols.DAMAGE,
            symbols.HURT,
            pgettext("player aid", "Damage"),
            pgettext("player aid", "for this round"),
            pgettext("player aid", "weakens it this round, or kills."),
        ),
        (
            symbols.HEX,
            symbols.HEXED,
            pgettext("player aid", "Hex"),
            pgettext("player aid", "for good"),
            pgettext("player aid", "weakens it for good, or kills."),
        ),
        (
            symbols.TAPPED,
            theme.GOLD,
            pgettext("player aid", "Tapped"),
            pgettext("player aid", "adds nothing"),
            pgettext("player aid", "adds no Influence."),
        ),
        (
            symbols.SPENT,
            theme.MUTED,
            pgettext("player aid", "Tick"),
            pgettext("player aid", "ability used"),
            "",
        ),
        ("flag", theme.MUTED, pgettext("player aid", "Flag"), pgettext("player aid", "acts first"), ""),
    ]
    entries = [AidEntry(sign(icon, 60, colour), *words) for icon, colour, *words in marks]
    tapped = symbols.aura("fire", 60, tapped=True)
    entries.append(
        AidEntry(
            tapped,
            pgettext("player aid", "Tapped aura"),
            pgettext("player aid", "spent this round"),
            pgettext("player aid", "dim, and spent until the round ends."),
        )
    )
    return Leaf(
        pgettext("player aid", "The marks on units"),
        [aid.strip(states, 244), aid.key(entries, 3, 120)],
        pgettext(
            "player aid",
            "Damage and Hexes weaken a unit, and can kill it. Under a player's name, 2/5 means that two of "
            "their five aura are untapped. A bomb beside a total counts the units that its side would lose.",
        ),
    )
