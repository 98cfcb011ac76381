"""MetaZoo on three sheets: a round, a lane and a card, and the marks on units."""

from engines.core.words.phrases import capital, series
from engines.metazoo.components.cards import Card
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.rules import deal
from engines.metazoo.state import MetaZooOptions, Terra, Unit
from engines.metazoo.words.focus import Focus
from render.common import Canvas, Rect, pieces, theme
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.pieces import sign, word
from render.common.player_aid import Aid, Entry, Leaf, Part, Step
from render.metazoo import art, symbols
from render.metazoo.sheets import cards, lanes, tiles
from render.metazoo.sheets.changes import Changes
from render.metazoo.sheets.tiles import Tile

TILE = Rect(0, 0, 116, 120)


def player_aid(parts: MetaZooParts, options: MetaZooOptions) -> Aid:
    """The target is a table's option, not a component."""
    leaves = [_round(parts, options), _lane_and_card(parts, options), _marks(parts)]
    return aid.assemble(Canvas(theme.WIDTH, theme.SHEET_HEIGHT, theme.TABLE), leaves)


def _creatures(parts: MetaZooParts) -> list[Card]:
    """The plainest first."""
    found = [card for card in parts.cards.values() if card.is_creature and not card.token]
    return sorted(found, key=lambda card: (len(card.abilities) + len(card.keywords), len(card.name) > 16))


def _tile(tile: Tile, copies: int = 1) -> Canvas:
    return tiles.unit_tile(tile, copies, TILE.width, TILE.height)


def _round(parts: MetaZooParts, options: MetaZooOptions) -> Leaf:
    target = options.target_mp
    return Leaf(
        "Each round",
        [
            aid.banner("MetaZoo", "Each round", art.heading()),
            aid.steps(_steps(parts), 330),
            aid.strip(_actions(), 228),
            aid.goal([f"First to {target}", pieces.points(56, ""), "wins"], ["Win lanes for Mission Points"]),
        ],
        f"Be the first to {target} Mission Points. Play creatures into four lanes, and declare "
        "Missions where your side is the stronger. There is no passing.",
    )


def _steps(parts: MetaZooParts) -> list[Step]:
    def paint(aura: str) -> str:
        return theme.mix(symbols.AURAS[aura][1], theme.TABLE, 0.2)

    gains = [word("+", 64), sign("cards", 96), word(" +", 64), symbols.aura("water", 96)]
    first, last = (_tile(Tile(card, card.influence)) for card in (_creatures(parts)[at] for at in (0, -1)))
    return [
        Step(
            Canvas.row(gains, 4),
            "Start",
            "Draw a card, and gain\nan aura to pay with",
            "Draw a card, and gain an aura to pay with.",
            paint("water"),
        ),
        Step(
            Canvas.row([first, sign("sword-cross", 64, theme.GOLD), last], 16),
            "Take turns",
            "One action a turn,\nof the five below",
            "One action a turn, the flag's holder first. No passing.",
            paint("fire"),
        ),
        Step(
            Canvas.row([Canvas.column([lanes.number(lane), sign("lock", 56)], 8) for lane in range(4)], 20),
            "End",
            "Every lane is closed.\nUnits heal and stay",
            "With every lane closed, units untap, heal and stay.",
            paint("dark"),
        ),
    ]


def _actions() -> list[Entry]:
    swap = [symbols.aura("fire", 64), sign("swap-horizontal", 52), symbols.aura("earth", 64)]
    return [
        Entry(
            sign("cards-playing", 96),
            "Play a card",
            "pay in aura",
            "tap its cost in aura, at least one of its own type.",
        ),
        Entry(
            pieces.points(96, ""),
            "Mission",
            "score a lane",
            "when you declare one, a lane's stronger side scores, and the lane closes.",
        ),
        Entry(
            sign(symbols.SYMBOL, 96, theme.GOLD),
            "Enhance",
            "+1 in a lane",
            "put an aura, worth 1, where a unit of yours has a sparkle.",
        ),
        Entry(
            Canvas.row(swap, 2), "Trade aura", "swap a type", "tap one, and swap one for your allied type."
        ),
        Entry(sign("auto-fix", 96), "Ability", "of a card", "pay what it shows. Most work once a round."),
    ]


def _lane_and_card(parts: MetaZooParts, options: MetaZooOptions) -> Leaf:
    figures = parts.figures
    auras = [Entry(symbols.aura(kind, 64), capital(kind)) for kind in symbols.AURAS]
    return Leaf(
        "A lane, a card, and the types of aura",
        [_lane(parts, options), _card(parts), aid.strip(auras, 140)],
        f"In a Mission the stronger side scores {figures.mission_mp}, or {figures.unopposed_mp} against no "
        "creature, whoever declares. The star is what declaring now would score, with a ? if abilities "
        "may change that. A lock marks a closed lane.",
        [f"The types of aura are {series(list(symbols.AURAS))}."],
    )


def _lane(parts: MetaZooParts, options: MetaZooOptions) -> Part:
    """Of a made-up table."""
    table, plain = deal.setup(parts, (None, None), 0, options).table, _creatures(parts)[:6]
    ranked = sorted(plain, key=lambda card: card.influence)
    sides = (ranked[-1], 0), (ranked[0], 0), (ranked[1], 1), (ranked[0], 1)
    table.units = {uid: Unit(uid, card.id, seat, 0) for uid, (card, seat) in enumerate(sides, 1)}
    table.terras, table.round = (Terra(9, table.sides[0].starters[0], 0), *table.terras[1:]), 1
    (lane,) = lanes.draw(table, Changes(), Focus(), [0])
    left, right = (aid.WIDTH - lanes.MIDDLE) // 2, (aid.WIDTH + lanes.MIDDLE) // 2
    foot = lanes.HEIGHT
    return aid.wide_sample(
        lane,
        [
            Callout((left - 180, 2), "Player 1", "is on the left", "their units are on the left."),
            Callout(
                (aid.WIDTH // 2, 2),
                "Terra",
                "a rule for both sides",
                "a rule for both sides, beside the lane's number.",
            ),
            Callout((right + 180, 2), "Player 2", "is on the right", "their units are on the right."),
        ],
        [
            Callout((left - 180, foot), "Unit", "Influence and name", "its figure is its Influence now."),
            Callout(
                (left + 140, foot - 4),
                "Points",
                "if declared",
                "in the star, beside the total of the side that would score.",
            ),
            Callout(
                (right - 50, foot - 4), "Total", "higher wins", "a side's Influence, with any aura put here."
            ),
        ],
    )


def _card(parts: MetaZooParts) -> Part:
    card = max(_creatures(parts), key=lambda card: (card.symbol, not card.abilities))
    row = cards.row(parts, cards.printed(card), worded=False)
    foot = row.bounds.height
    return aid.wide_sample(
        row,
        [],
        [
            Callout((cards.PICTURE + 48, foot), "Cost", "in aura", "in aura, with the card's own type."),
            Callout((aid.WIDTH - 30, foot), "Influence", "its strength in a lane"),
        ],
    )


def _marks(parts: MetaZooParts) -> Leaf:
    card = _creatures(parts)[0]
    plain = Tile(card, card.influence)
    states = [
        Entry(_tile(plain._replace(counts=False)), "Dim", "counts 0", "a unit that adds no Influence."),
        Entry(_tile(plain, 2), "Stack", "two alike", "2×3 is three like tokens, of Influence 2 each."),
        Entry(
            _tile(plain._replace(letter="A")),
            "Letter",
            "on buttons",
            "a unit that you can choose, as its button names it.",
        ),
        Entry(_tile(plain._replace(changed=True)), "Cyan", "just changed"),
        Entry(_tile(plain._replace(counts=False, gone=True)), "Struck out", "has just left"),
    ]
    types, keywords = symbols.TYPES, symbols.KEYWORDS
    marks = [
        (types["creature"], theme.TEXT, "Creature", "the usual unit", "the usual kind of unit."),
        (types["caster"], theme.TEXT, "Caster", "your leader", "your leader. Play it as a creature."),
        (types["equipment"], theme.TEXT, "Equipment", "needs a creature", "counts only beside a creature."),
        (
            keywords["destruction"],
            theme.TEXT,
            "Destruction",
            "a win kills a unit",
            "win, and the loser loses a unit.",
        ),
        (keywords["soar"], theme.TEXT, "Soar", "may change lane", "may change lane once a round."),
        (keywords["gigantic"], theme.TEXT, "Gigantic", "is in two lanes", "also counts in a lane beside it."),
        (symbols.DAMAGE, symbols.HURT, "Damage", "for this round", "weakens it this round, or kills."),
        (symbols.HEX, symbols.HEXED, "Hex", "for good", "weakens it for good, or kills."),
        (symbols.TAPPED, theme.GOLD, "Tapped", "adds nothing", "adds no Influence."),
        (symbols.SPENT, theme.MUTED, "Tick", "ability used", ""),
        ("flag", theme.MUTED, "Flag", "acts first", ""),
    ]
    entries = [Entry(sign(icon, 60, colour), *words) for icon, colour, *words in marks]
    tapped = symbols.aura("fire", 60, tapped=True)
    entries.append(Entry(tapped, "Tapped aura", "spent this round", "dim, and spent until the round ends."))
    return Leaf(
        "The marks on units",
        [aid.strip(states, 244), aid.key(entries, 3, 120)],
        "Damage and Hexes weaken a unit, and can kill it. Under a player's name, 2/5 means that two of "
        "their five aura are untapped. A bomb beside a total counts the units that its side would lose.",
    )
