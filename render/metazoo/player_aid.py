"""MetaZoo on one page."""

from engines.core.phrases import capital
from engines.metazoo import deal
from engines.metazoo.cards import Card
from engines.metazoo.components import MetaZooParts
from engines.metazoo.state import Options, Terra, Unit
from render.kit import Rect, theme
from render.kit.callouts import Callout
from render.kit.pieces import ringed, sign, word
from render.kit.player_aid import Aid, Entry, Sheet, Step
from render.metazoo import art, cards, lanes, symbols


def player_aid(parts: MetaZooParts, options: Options | None = None) -> Aid:
    """The target is a table's option, not a component."""
    options = options or Options.model_validate({})
    goal = (
        f"Be the first to {options.target_mp} Mission Points. Play creatures into four lanes, and declare "
        "Missions where your side is the stronger."
    )
    sheet = Sheet("MetaZoo", "#3a2a7a", "#ffc98a", art.heading(), goal)
    sheet.steps("Each round", _round())
    sheet.legend("", _actions())
    _lane(sheet, parts, options)
    _card(sheet, parts)
    sheet.strip(
        "",
        [
            Entry(symbols.aura(kind, 44), capital(kind), spoken=f"{capital(kind)} is a type of aura.")
            for kind in symbols.AURAS
        ],
    )
    sheet.legend("Marks on units", _marks(), 3)
    return sheet.finished()


def _round() -> list[Step]:
    steps = [
        ("cards", "Start", "Draw a card, and gain an aura to pay with.", "water"),
        ("flag", "Take turns", "One action a turn, the flag's holder first. No passing.", "fire"),
        ("lock", "End", "With every lane closed, units untap, heal and stay.", "dark"),
    ]
    return [
        Step(sign(icon, 44), name, meaning, theme.mix(symbols.AURAS[aura][1], theme.TABLE, 0.2))
        for icon, name, meaning, aura in steps
    ]


def _actions() -> list[Entry]:
    return [
        Entry(
            sign("cards-playing", 48), "Play a card", "tap its cost in aura, at least one of its own type."
        ),
        Entry(
            sign("star", 48, theme.GOLD),
            "Declare a Mission",
            "a lane's stronger side scores, and the lane closes.",
        ),
        Entry(
            sign(symbols.SYMBOL, 48, theme.GOLD),
            "Enhance",
            "put an aura, worth 1, where a unit of yours has a sparkle.",
        ),
        Entry(sign("swap-horizontal", 48), "Trade aura", "tap one, and swap one for your allied type."),
        Entry(sign("auto-fix", 48), "Use an ability", "pay what it shows. Most work once a round."),
        Entry(symbols.aura("fire", 44, tapped=True), "Tapped aura", "dim, and spent until the round ends."),
    ]


def _creatures(parts: MetaZooParts) -> list[Card]:
    """The plainest first."""
    found = [card for card in parts.cards.values() if card.is_creature and not card.token]
    return sorted(found, key=lambda card: (len(card.abilities) + len(card.keywords), len(card.name) > 16))


def _lane(sheet: Sheet, parts: MetaZooParts, options: Options) -> None:
    """Cut from the picture of a made-up table."""
    table, plain = deal.setup(parts, (None, None), 0, options).table, _creatures(parts)
    weak, strong = (pick(plain[:6], key=lambda card: card.influence) for pick in (min, max))
    table.units = {1: Unit(1, weak.id, 0, 0), 2: Unit(2, strong.id, 1, 0)}
    table.terras = (Terra(3, table.sides[0].starters[0], 0), *table.terras[1:])
    figures = parts.figures
    whole = lanes.draw(table, 1)
    top, width = lanes.CARD + 10, whole.bounds.columns(4, 8)[0].width
    piece = whole.cut(Rect(0, top, width, whole.bounds.height - top))
    unit = piece.bounds.height - top
    total = unit - lanes.TOTAL // 2 - 4
    mission = (
        f"the stronger side scores {figures.mission_mp}, or {figures.unopposed_mp} against no creature, "
        "whoever declares. The star is a forecast, before abilities. A lock marks a closed lane."
    )
    sheet.sample(
        "A lane, and a card",
        piece,
        [
            Callout((-2, lanes.TOTAL + 28), "Terra", "a rule for both sides, under the lane's number."),
            Callout((-2, total), "Total", "a side's Influence, with any aura put here."),
            Callout(
                (width // 4 - 4, unit + 24),
                "Unit",
                "its figure is its Influence now. If it is dim, it adds nothing.",
            ),
        ],
        [
            Callout((width + 1, 32), "Sides", "one player's is above, and the other's below."),
            Callout((width + 1, total), "Mission", mission),
        ],
    )


def _card(sheet: Sheet, parts: MetaZooParts) -> None:
    card = max(_creatures(parts), key=lambda card: (card.symbol, bool(card.keywords), not card.abilities))
    sheet.sample(
        "",
        cards.face(parts, card.id, card.cost, 440, 160, 28),
        [
            Callout((-4, 24), "Cost", "in aura."),
            Callout((-4, 106), "Type", "its aura, and what kind of card it is."),
        ],
        [Callout((443, 24), "Influence", "its strength in a lane.")],
    )


def _marks() -> list[Entry]:
    marks = [
        (symbols.TYPES["creature"], theme.TEXT, "Creature", "the usual kind of unit."),
        (symbols.TYPES["caster"], theme.TEXT, "Caster", "your leader. Play it as a creature."),
        (symbols.TYPES["equipment"], theme.TEXT, "Equipment", "counts only beside a creature."),
        (symbols.KEYWORDS["destruction"], theme.TEXT, "Destruction", "win, and the loser loses a unit."),
        (symbols.KEYWORDS["soar"], theme.TEXT, "Soar", "may change lane once a round."),
        (symbols.KEYWORDS["gigantic"], theme.TEXT, "Gigantic", "also counts in a lane beside it."),
        (symbols.DAMAGE, "#ff8a80", "Damage", "weakens it this round, or kills."),
        (symbols.HEX, "#d7a8ff", "Hex", "weakens it for good, or kills."),
        (symbols.TAPPED, theme.GOLD, "Tapped", "adds no Influence."),
    ]
    entries = [Entry(sign(icon, 44, colour), name, meaning) for icon, colour, name, meaning in marks]
    return [
        *entries,
        Entry(sign(symbols.SPENT, 44, theme.MUTED), "Ability used", spoken="A tick marks a used ability."),
        Entry(
            word("(3)", 32, theme.MUTED), "Printed Influence", spoken="The printed Influence is in brackets."
        ),
        Entry(ringed(theme.FRESH, 44), "The last action", spoken="A blue rim marks the last action."),
    ]
