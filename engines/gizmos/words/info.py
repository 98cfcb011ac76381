"""How the game is introduced to players."""

from engines.core import GameInfo
from engines.core.i18n import N_

INFO = GameInfo(
    title=N_("Gizmos"),
    blurb=N_(
        "Collect marbles and spend them on gizmos that set each other off. "
        "The last round begins at 16 gizmos, or 4 of level III, and the most points win."
    ),
    summary=(
        N_("Each turn take one action: Pick, Build, File or Research."),
        N_("Pick takes a marble from the row into your ring, which holds 5."),
        N_("Build pays marbles of a card's colour for it. It is now a gizmo, and scores its points."),
        N_("File reserves a card in your archive, which holds 1, so that only you can build it."),
        N_("Research shows you 3 cards of a deck in private, and you may build or file one."),
        N_(
            "A gizmo such as “Pick red → draw 1” gives you its effect when you take that action, once a "
            "turn. Effects can trigger more gizmos. To draw is to take a random marble."
        ),
    ),
    credit=N_("Designed by Phil Walker-Harding and published by CMON."),
    provenance=N_("All 112 cards and other components have their published figures; none is a house design."),
    published=True,
)
