"""What the parts of a score are called, and how a tie is explained."""

from engines.core import ResultWords, ScorePart
from engines.core.i18n import NP_

RESULTS = ResultWords(
    parts={
        "missions": ScorePart(NP_("part of a score", "Missions"), NP_("part of a score", "missions")),
    },
)
