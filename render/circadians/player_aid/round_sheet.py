"""The player aid's first sheet: the steps of a round, and how to win."""

from engines.circadians.components.goods import ALGAE, CARD, DIE, ENERGY, GEM, WATER
from engines.circadians.state import Board
from engines.circadians.words.amounts import amount_of
from engines.core.i18n import N_, NP_, _, ngettext, pgettext
from engines.core.words.phrases import sentences
from engines.core.words.symbols import symbol
from render.circadians import art, symbols
from render.circadians.poster import cards
from render.circadians.sheets import marks
from render.common import Canvas, pieces, theme
from render.common import player_aid as aid
from render.common.pieces import sign
from render.common.player_aid import AidEntry, AidStep, Leaf

GOODS = {
    WATER: (NP_("a symbol on the player aid", "Water"), N_("a drop")),
    ALGAE: (NP_("a symbol on the player aid", "Algae"), N_("a sprout")),
    ENERGY: (NP_("a symbol on the player aid", "Energy"), N_("a bolt")),
    GEM: (NP_("a symbol on the player aid", "Gem"), N_("a red jewel")),
    CARD: (NP_("a symbol on the player aid", "Item"), NP_("a symbol on the player aid", "cards")),
}


def round_leaf(board: Board) -> Leaf:
    figures = board.parts.figures
    things = [AidEntry(marks.good(kind, 76), name(), meaning=look()) for kind, (name, look) in GOODS.items()]
    things += [
        AidEntry(
            sign(symbols.UPGRADE, 76), pgettext("a name on the player aid", "Upgrade"), meaning=_("a rocket")
        ),
        AidEntry(
            sign(symbols.FARM, 76), pgettext("a name on the player aid", "Farm"), meaning=_("a greenhouse")
        ),
    ]
    return Leaf(
        _("Each round"),
        [
            aid.banner(_("Circadians: First Light"), _("Each round"), art.horizon()),
            aid.steps(_steps(board), 386),
            aid.strip(things, 170),
            aid.goal(
                aid.with_icons(
                    _("Most {points_icon} wins", points_icon=symbol("star", "")),
                    {"star": pieces.points(56, "")},
                ),
                [ngettext("Ends after {count} round", "Ends after {count} rounds", figures.rounds)],
            ),
        ],
        sentences(
            ngettext(
                "Have the most points after {count} round.",
                "Have the most points after {count} rounds.",
                figures.rounds,
            ),
            _(
                "Negotiations and played items score most. Tiles and caches score too, and each gem is "
                "worth {points}.",
                points=figures.gem_vp,
            ),
        ),
        [_("The game opens with a draft of items and a choice of leader. Each round brings an event.")],
    )


def _steps(board: Board) -> list[AidStep]:
    figures = board.parts.figures
    dice = [pieces.die(76, theme.SEATS[0], value) for value in (4, 2)]
    homes = [sign(marks.GARAGE, 84), sign(symbols.FARM, 84, theme.lighter(cards.FARM, 0.45))]
    plan = [Canvas.column([die, home], 6) for die, home in zip(dice, homes, strict=True)]
    crops = Canvas.row([marks.good(kind, 68) for kind in (WATER, ALGAE, ENERGY)], 12)
    limits = [marks.amount(str(figures.dice_limit), DIE, 64), marks.amount(str(figures.hand_limit), CARD, 64)]
    return [
        AidStep(
            Canvas.row(plan, 32),
            pgettext("a step of a round", "Plan"),
            _("Dice to garages\nand farms"),
            _("Roll in secret. Put each die in a garage, from the left, or on a farm."),
            cards.LEADER,
        ),
        AidStep(
            Canvas.row([dice[0], aid.arrow(), marks.place_seal("foundry", 100)], 6),
            pgettext("a step of a round", "Act"),
            _("In turn, launch\na garage's die"),
            _("In turn, pay your leftmost garage's fee and launch its die to a free space."),
            cards.UPGRADE,
        ),
        AidStep(
            Canvas.column([sign(symbols.HARVESTER, 100), crops], 0),
            pgettext("a step of a round", "Harvest"),
            _("From farms\nand harvester"),
            _("Collect from your farm dice, your income and your harvester's hex."),
            cards.FARM,
        ),
        AidStep(
            Canvas.column(limits, 0),
            pgettext("a step of a round", "Rest"),
            _("The most that\nyou may keep"),
            ngettext(
                "Dice come home. Keep at most {dice} and {count} item in hand.",
                "Dice come home. Keep at most {dice} and {count} items in hand.",
                figures.hand_limit,
                dice=amount_of(DIE, figures.dice_limit),
            ),
            cards.ITEM,
        ),
    ]
