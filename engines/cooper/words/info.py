"""How the game is introduced to players."""

from engines.core import GameInfo
from engines.core.i18n import N_

INFO = GameInfo(
    title=N_("Cooper Island"),
    blurb=N_(
        "Stack landscape tiles on your own peninsula: the higher a cube lies, the more it is worth. "
        "Spend the cubes through your workers, and score by sailing two ships round the island."
    ),
    summary=(
        N_(
            "Each of five rounds opens with income, taken by all at once: lay an islet and a double tile, "
            "then collect from your boats."
        ),
        N_(
            "Every hex that you cover gets a cube worth its level: wood on forest, food on meadow, stone or "
            "gold on mountain, cloth on settlement. Stack like on like, or a settlement on anything."
        ),
        N_(
            "A cube in the way must be spent, or stored, where it is worth 1. Cartographer steps pay for "
            "single tiles, and for a shim under the lower half of a double tile."
        ),
        N_(
            "Then you place workers in turn: to get and lay tiles, or to pay for boats, buildings, statues "
            "and cargo. Going on top of another's worker costs one item."
        ),
        N_(
            "Those earn helm points. Each moves one of your ships a stop and scores 1, and the ships collect "
            "from the islets and logbooks on their way."
        ),
        N_(
            "Your second boat, building, statue or delivery is a milestone: take a new worker, or send one "
            "to a royal order for points at the end."
        ),
        N_("Clean-up: feed each worker or take an anchor, which cancels a helm point. Statues then score."),
        N_("At the end, every 5 of leftover cubes, steps and tiles score 1. The star already counts them."),
        N_("Whenever you are asked something, Anytime… lets you store, trade, or lay a single tile first."),
        N_("For the pictures' symbols, look up “icons”."),
    ),
    credit=N_("Designed by Andreas “ode.” Odendahl, and published by Frosted Games and Capstone Games."),
    provenance=N_(
        "The flow of play and the component counts are the published game's. The map, prices, points, "
        "islets, cards, boats, crates, orders and logbooks are house designs, tested only by computers."
    ),
)
