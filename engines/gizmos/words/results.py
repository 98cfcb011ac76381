"""What the parts of a score are called, and how a tie is explained."""

from engines.core import ResultWords, ScorePart
from engines.core.i18n import N_, NP_

RESULTS = ResultWords(
    parts={
        "cards": ScorePart(NP_("part of a score", "Cards"), NP_("part of a score", "cards")),
        "tokens": ScorePart(NP_("part of a score", "Tokens"), NP_("part of a score", "tokens")),
        "end_bonus": ScorePart(NP_("part of a score", "End bonus"), NP_("part of a score", "end bonus")),
    },
    notes={
        "more_gizmos": N_("A tie on {points} points goes to the player with more gizmos."),
        "more_marbles": N_("A tie on {points} points and on gizmos goes to the player with more marbles."),
        "later_seat": N_("A tie on {points} points, gizmos and marbles goes to the later seat."),
    },
)
