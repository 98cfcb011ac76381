"""The aid's first sheet: the steps of a round, the phases, and how the game is won."""

from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import sentences
from engines.core.words.symbols import symbol
from engines.galaxy.components.dice import COLOUR, FACE, PHASES, WHITE
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.words.names import face_name
from render.common import Canvas, pieces, theme
from render.common import player_aid as aid
from render.common.pieces import sign
from render.common.player_aid import AidStep, Leaf, Part, with_icons
from render.galaxy import art
from render.galaxy.dice import FACE_ICONS, PHASE_COLOURS
from render.galaxy.player_aid.samples import counter_icon
from render.galaxy.sheets import dice, figures, phases

STEP = "#3a4f9c"


def round_leaf(parts: GalaxyParts) -> Leaf:
    last = parts.figures.squares_to_end
    winning = _("Most {points_icon} wins", points_icon=symbol("points", ""))
    ending = ngettext(
        "Ends at {tiles_icon} {count} tile, or no {chips_icon} chips left",
        "Ends at {tiles_icon} {count} tiles, or no {chips_icon} chips left",
        last,
        tiles_icon=symbol("tiles", ""),
        chips_icon=symbol("chips", ""),
    )
    icons = {
        "points": pieces.points(56, ""),
        "tiles": sign(figures.TILES.icon, 48, theme.INK),
        "chips": sign(figures.CHIPS.icon, 48, theme.INK),
    }
    title = pgettext("the game's title in a banner; it may stay as on the box", "Roll for the Galaxy")
    return Leaf(
        _("Each round, all at once"),
        [
            aid.banner(title, _("All play at once"), art.heading()),
            aid.steps(_steps(), 324),
            _phases(parts),
            aid.goal(with_icons(winning, icons), with_icons(ending, icons)),
        ],
        sentences(
            _("Each die does one task in its phase. Score the most points, from built tiles and chips."),
            ngettext(
                "The game ends with the round in which someone has {count} tile built, or the pool of chips "
                "runs out.",
                "The game ends with the round in which someone has {count} tiles built, or the pool of "
                "chips runs out.",
                last,
            ),
        ),
    )


def _steps() -> list[AidStep]:
    settle, ship = FACE["settle"], FACE["ship"]
    rolled = [dice.rolled(WHITE, settle, 104), dice.rolled(COLOUR["red"], ship, 104)]
    revealed = [phases.label(settle, 220, 60, True), phases.label(ship, 220, 60, False)]
    hired = [counter_icon(figures.CITIZENS, 84), aid.arrow(), counter_icon(figures.CUP, 84)]
    return [
        AidStep(
            Canvas.row(rolled, 14),
            pgettext("a step of a round", "Roll"),
            _("In secret. Faces\nshow phases"),
            _("Roll your cup in secret. Each die goes to the phase that it shows."),
            STEP,
        ),
        AidStep(
            dice.ringed(rolled[0]),
            pgettext("a step of a round", "Select"),
            _("One phase,\nwith any die"),
            _("Choose one phase, with any one die. That die works there."),
            STEP,
        ),
        AidStep(
            Canvas.column(revealed, 8),
            pgettext("a step of a round", "Reveal"),
            _("Selected ones\nhappen for all"),
            _("Selected phases happen for all. Dice in the others go back to the cup."),
            STEP,
        ),
        AidStep(
            Canvas.row(hired, 6),
            pgettext("a step of a round", "Manage"),
            _("Buy spent dice\nback, $1 each"),
            _("Spent dice are in your Citizenry. Pay $1 each to return them to your cup."),
            STEP,
        ),
    ]


def _phases(parts: GalaxyParts) -> Part:
    stock = parts.figures.stock
    # For each phase, the two lines on its card and the same in full.
    tasks = (
        (
            _("Gain ${credits}, or\ndraw a tile", credits=stock),
            _("Gain ${credits}, or draw a tile for one of your two stacks.", credits=stock),
        ),
        (_("Build a tile\nwith a power"), _("Add the die to your top development, to build it.")),
        (_("Build\na world"), _("Add the die to your top world, to build it.")),
        (_("Put a good\non a world"), _("The die becomes a good on a coloured world of yours.")),
        (_("Sell a good:\n$ or chips"), _("Trade a good for credits, or consume it for chips.")),
    )
    found = [
        AidStep(sign(icon, 60, theme.lighter(colour, 0.6)), face_name(phase), *task, colour)
        for phase, icon, colour, task in zip(PHASES, FACE_ICONS, PHASE_COLOURS, tasks, strict=False)
    ]
    return aid.steps(found, 236, numbered=False)
