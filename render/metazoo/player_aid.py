"""MetaZoo on three sheets: a round, a lane and a card, and the marks on units."""

from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import all_of, capital
from engines.core.words.symbols import symbol
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.rules import deal
from engines.metazoo.state import MetaZooOptions, Terra, Unit
from engines.metazoo.words.focus import MetaZooFocus
from engines.metazoo.words.info import INFO
from engines.metazoo.words.names import aura_name
from render.common import Canvas, pieces, theme
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.pieces import sign, word
from render.common.player_aid import Aid, AidEntry, AidStep, Leaf, Part
from render.metazoo import art, symbols
from render.metazoo.aid_units import creatures, marks_leaf, sample_tile
from render.metazoo.sheets import cards, lanes
from render.metazoo.sheets.changes import LaneChanges
from render.metazoo.sheets.tiles import UnitTile


def player_aid(parts: MetaZooParts, options: MetaZooOptions) -> Aid:
    """The three sheets. They take the options, since the target is a table's and not a component."""
    leaves = [_round(parts, options), _lane_and_card(parts, options), marks_leaf(parts)]
    return aid.assemble(Canvas(theme.WIDTH, theme.SHEET_HEIGHT, theme.TABLE), leaves)


def _round(parts: MetaZooParts, options: MetaZooOptions) -> Leaf:
    target, subject = options.target_mp, pgettext("player aid", "Each round")
    winning = pgettext("player aid", "First to {target} {star} wins", target=target, star=symbol("star", ""))
    goal = aid.goal(
        aid.with_icons(winning, {"star": pieces.points(56, "")}),
        [pgettext("player aid", "Win lanes for Mission Points")],
    )
    return Leaf(
        subject,
        [
            aid.banner(INFO.title(), subject, art.heading()),
            aid.steps(_steps(parts), 330),
            aid.strip(_actions(), 228),
            goal,
        ],
        ngettext(
            "Be the first to {count} Mission Point. Play creatures into four lanes, and declare "
            "Missions where your side is the stronger. There is no passing.",
            "Be the first to {count} Mission Points. Play creatures into four lanes, and declare "
            "Missions where your side is the stronger. There is no passing.",
            target,
        ),
    )


def _steps(parts: MetaZooParts) -> list[AidStep]:
    def paint(aura: str) -> str:
        return theme.mix(symbols.AURAS[aura][1], theme.TABLE, 0.2)

    gains = [word("+", 64), sign("cards", 96), word(" +", 64), symbols.aura("water", 96)]
    first, last = (
        sample_tile(UnitTile(card, card.influence)) for card in (creatures(parts)[at] for at in (0, -1))
    )
    return [
        AidStep(
            Canvas.row(gains, 4),
            pgettext("player aid", "Start"),
            pgettext("player aid", "Draw a card, and gain\nan aura to pay with"),
            pgettext("player aid", "Draw a card, and gain an aura to pay with."),
            paint("water"),
        ),
        AidStep(
            Canvas.row([first, sign("sword-cross", 64, theme.GOLD), last], 16),
            pgettext("player aid", "Take turns"),
            pgettext("player aid", "One action a turn,\nof the five below"),
            pgettext("player aid", "One action a turn, the flag's holder first. No passing."),
            paint("fire"),
        ),
        AidStep(
            Canvas.row([Canvas.column([lanes.number(lane), sign("lock", 56)], 8) for lane in range(4)], 20),
            pgettext("player aid", "End"),
            pgettext("player aid", "Every lane is closed.\nUnits heal and stay"),
            pgettext("player aid", "With every lane closed, units untap, heal and stay."),
            paint("dark"),
        ),
    ]


def _actions() -> list[AidEntry]:
    swap = [symbols.aura("fire", 64), sign("swap-horizontal", 52), symbols.aura("earth", 64)]
    return [
        AidEntry(
            sign("cards-playing", 96),
            pgettext("player aid", "Play a card"),
            pgettext("player aid", "pay in aura"),
            pgettext("player aid", "tap its cost in aura, at least one of its own type."),
        ),
        AidEntry(
            pieces.points(96, ""),
            pgettext("player aid", "Mission"),
            pgettext("player aid", "score a lane"),
            pgettext(
                "player aid", "when you declare one, a lane's stronger side scores, and the lane closes."
            ),
        ),
        AidEntry(
            sign(symbols.SYMBOL, 96, theme.GOLD),
            pgettext("player aid", "Enhance"),
            pgettext("player aid", "+1 in a lane"),
            pgettext("player aid", "put an aura, worth 1, where a unit of yours has a sparkle."),
        ),
        AidEntry(
            Canvas.row(swap, 2),
            pgettext("player aid", "Trade aura"),
            pgettext("player aid", "swap a type"),
            pgettext("player aid", "tap one, and swap one for your allied type."),
        ),
        AidEntry(
            sign("auto-fix", 96),
            pgettext("player aid", "Ability"),
            pgettext("player aid", "of a card"),
            pgettext("player aid", "pay what it shows. Most work once a round."),
        ),
    ]


def _lane_and_card(parts: MetaZooParts, options: MetaZooOptions) -> Leaf:
    figures = parts.figures
    auras = [AidEntry(symbols.aura(kind, 64), capital(aura_name(kind))) for kind in symbols.AURAS]
    return Leaf(
        pgettext("player aid", "A lane, a card, and the types of aura"),
        [_lane(parts, options), _card(parts), aid.strip(auras, 140)],
        _(
            "In a Mission the stronger side scores {points}, or {unopposed} against no creature, whoever "
            "declares. The star is what declaring now would score, with a ? if abilities may change that. "
            "A lock marks a closed lane.",
            points=figures.mission_mp,
            unopposed=figures.unopposed_mp,
        ),
        [_("The types of aura are {types}.", types=all_of(map(aura_name, symbols.AURAS)))],
    )


def _lane(parts: MetaZooParts, options: MetaZooOptions) -> Part:
    """A lane of a made-up table, with its parts named."""
    table, plain = deal.setup(parts, (None, None), 0, options).table, creatures(parts)[:6]
    ranked = sorted(plain, key=lambda card: card.influence)
    sides = (ranked[-1], 0), (ranked[0], 0), (ranked[1], 1), (ranked[0], 1)
    table.units = {uid: Unit(uid, card.id, seat, 0) for uid, (card, seat) in enumerate(sides, 1)}
    table.terras, table.round = (Terra(9, table.sides[0].starters[0], 0), *table.terras[1:]), 1
    (lane,) = lanes.draw(table, LaneChanges(), MetaZooFocus(), [0])
    left, right = (aid.WIDTH - lanes.MIDDLE) // 2, (aid.WIDTH + lanes.MIDDLE) // 2
    foot = lanes.HEIGHT
    return aid.wide_sample(
        lane,
        [
            Callout(
                (left - 180, 2),
                pgettext("player aid", "Player 1"),
                pgettext("player aid", "is on the left"),
                pgettext("player aid", "their units are on the left."),
            ),
            Callout(
                (aid.WIDTH // 2, 2),
                pgettext("player aid", "Terra"),
                pgettext("player aid", "a rule for both sides"),
                pgettext("player aid", "a rule for both sides, beside the lane's number."),
            ),
            Callout(
                (right + 180, 2),
                pgettext("player aid", "Player 2"),
                pgettext("player aid", "is on the right"),
                pgettext("player aid", "their units are on the right."),
            ),
        ],
        [
            Callout(
                (left - 180, foot),
                pgettext("player aid", "Unit"),
                pgettext("player aid", "Influence and name"),
                pgettext("player aid", "its figure is its Influence now."),
            ),
            Callout(
                (left + 140, foot - 4),
                pgettext("player aid", "Points"),
                pgettext("player aid", "if declared"),
                pgettext("player aid", "in the star, beside the total of the side that would score."),
            ),
            Callout(
                (right - 50, foot - 4),
                pgettext("player aid", "Total"),
                pgettext("player aid", "higher wins"),
                pgettext("player aid", "a side's Influence, with any aura put here."),
            ),
        ],
    )


def _card(parts: MetaZooParts) -> Part:
    card = max(creatures(parts), key=lambda card: (card.symbol, not card.abilities))
    row = cards.row(parts, cards.printed(card), worded=False)
    foot = row.bounds.height
    return aid.wide_sample(
        row,
        [],
        [
            Callout(
                (cards.PICTURE + 48, foot),
                pgettext("player aid", "Cost"),
                pgettext("player aid", "in aura"),
                pgettext("player aid", "in aura, with the card's own type."),
            ),
            Callout(
                (aid.WIDTH - 30, foot),
                pgettext("player aid", "Influence"),
                pgettext("player aid", "its strength in a lane"),
            ),
        ],
    )
