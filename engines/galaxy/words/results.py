"""What the parts of a score are called, and how a tie is explained."""

from engines.core import ResultWords, ScorePart
from engines.core.i18n import N_, NP_

RESULTS = ResultWords(
    parts={
        "tiles": ScorePart(NP_("part of a score", "Tiles"), NP_("part of a score", "tiles")),
        "chips": ScorePart(NP_("part of a score", "Chips"), NP_("part of a score", "chips")),
        "bonuses": ScorePart(NP_("part of a score", "Bonuses"), NP_("part of a score", "bonuses")),
    },
    notes={
        "dice_and_credits": N_("A tie on {points} goes by dice in the cup plus credits: {figures}."),
    },
)
