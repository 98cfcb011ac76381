"""The figures by which a hint or a review says why one move is better than another."""

from typing import NamedTuple

from engines.core.i18n import N_, Translatable

FINAL_SCORE, FINAL_LEAD = "final score", "final lead"


class Measure(NamedTuple):
    """One of the strategy's features that a player would know by its name."""

    label: Translatable
    worth: float  # of one more, in rough points. It only decides which are worth telling of.


AT_THE_END = {FINAL_SCORE: Measure(N_("Final score"), 1), FINAL_LEAD: Measure(N_("Final lead"), 1.01)}
