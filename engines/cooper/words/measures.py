"""The features by which a hint or a review gives its reasons."""

from engines.core.i18n import N_
from engines.core.words.measures import AT_THE_END, Measure

MEASURES = AT_THE_END | {
    "points": Measure(N_("Points"), 1),
    "award": Measure(N_("Helm points in each clean-up"), 2),
    "wood": Measure(N_("Wood"), 0.35),
    "food": Measure(N_("Food"), 0.25),
    "stone": Measure(N_("Stone"), 0.35),
    "cloth": Measure(N_("Cloth"), 0.3),
    "gold": Measure(N_("Gold"), 0.35),
    "coin": Measure(N_("Coins"), 0.4),
    "steps": Measure(N_("Cartographer steps"), 0.27),
    "tiles": Measure(N_("Double tiles"), 0.7),
    "boats so far": Measure(N_("Boats"), 2),
    "buildings so far": Measure(N_("Buildings"), 1.5),
    "cargo so far": Measure(N_("Cargo ships supplied"), 0.6),
    "workers": Measure(N_("Workers"), 3),
    "square workers": Measure(N_("Square workers"), 2),
    "milestones": Measure(N_("Milestones"), 1),
    "workshop": Measure(N_("Statues in the workshop"), 0.4),
    "levels": Measure(N_("Total height of the free hexes"), 0.1),
    "hoped of orders": Measure(N_("Points still likely from orders and cards"), 0.8),
}
