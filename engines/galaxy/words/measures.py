"""The features by which a hint or a review gives its reasons."""

from engines.core.i18n import N_
from engines.core.words.measures import AT_THE_END, Measure

MEASURES = AT_THE_END | {
    "score": Measure(N_("Points"), 1),
    "squares": Measure(N_("Squares in the tableau"), 1),
    "cup": Measure(N_("Dice to roll"), 0.6),
    "credits": Measure(N_("Credits"), 0.45),
    "goods": Measure(N_("Goods"), 1),
    "dev builders": Measure(N_("Dice on developments"), 0.6),
    "world builders": Measure(N_("Dice on worlds"), 0.6),
    "dev tiles": Measure(N_("Developments still to be built"), 0.4),
    "world tiles": Measure(N_("Worlds still to be settled"), 0.4),
    "points to come": Measure(N_("Points likely from tiles still to be built"), 0.5),
    "worlds for goods": Measure(N_("Worlds that hold goods"), 0.6),
    "powers": Measure(N_("Powers in the tableau"), 0.8),
    "rival's squares": Measure(N_("Squares of the leading rival"), -2),
    "rival's chips": Measure(N_("Chips of the leading rival"), -1),
}
