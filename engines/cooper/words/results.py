"""What the parts of a score are called, and how a tie is explained."""

from engines.core import ResultWords, ScorePart
from engines.core.i18n import N_, NP_

RESULTS = ResultWords(
    parts={
        "voyage": ScorePart(NP_("part of a score", "Voyage"), NP_("part of a score", "voyage")),
        "cards": ScorePart(NP_("part of a score", "Cards"), NP_("part of a score", "cards")),
        "orders": ScorePart(NP_("part of a score", "Orders"), NP_("part of a score", "orders")),
        "goods": ScorePart(NP_("part of a score", "Goods"), NP_("part of a score", "goods")),
        "anchors": ScorePart(NP_("part of a score", "Anchors"), NP_("part of a score", "anchors")),
    },
    notes={
        "charted_hexes": N_("Ties go to the most charted hexes."),
        "more_hexes": N_("{winner} wins the tie with {loser} on charted hexes, {figures}."),
        "even_seats": N_(
            "{winner} wins the tie with {loser} by being second or fourth in the seating order."
        ),
    },
)
