"""What the parts of a score are called, and how a tie is explained."""

from engines.core import ResultWords, ScorePart
from engines.core.i18n import N_, NP_

RESULTS = ResultWords(
    parts={
        "clans": ScorePart(NP_("part of a score", "Clans"), NP_("part of a score", "clans")),
        "items": ScorePart(NP_("part of a score", "Items"), NP_("part of a score", "items")),
        "tiles": ScorePart(NP_("part of a score", "Tiles"), NP_("part of a score", "tiles")),
        "cache": ScorePart(NP_("part of a score", "Cache"), NP_("part of a score", "cache")),
        "gems": ScorePart(NP_("part of a score", "Gems"), NP_("part of a score", "gems")),
    },
    notes={
        "rival": N_("A tie goes to the Rival."),
        "active_dice": N_("Ties go to the most active dice, and then the most water, algae and energy."),
    },
    automata={"the_rival": N_("The Rival")},
)
