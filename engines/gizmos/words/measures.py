"""The features by which a hint or a review gives its reasons."""

from engines.core.i18n import N_
from engines.core.words.measures import AT_THE_END, Measure

MEASURES = AT_THE_END | {
    "score": Measure(N_("Points"), 1),
    "gizmos": Measure(N_("Gizmos built"), 0.8),
    "marbles": Measure(N_("Marbles"), 0.5),
    "may file": Measure(N_("Free places in the archive"), 1),
    "short for the archive": Measure(N_("Marbles still needed to build from the archive"), -0.4),
    "dearest in reach": Measure(N_("Cost of the biggest affordable card"), 0.25),
    "storage": Measure(N_("Room for marbles in the ring"), 0.2),
    "convert": Measure(N_("Converters"), 0.4),
    "draw": Measure(N_("Extra draws from gizmos, over five turns"), 0.5),
    "pick": Measure(N_("Extra picks from gizmos, over five turns"), 0.7),
    "vp": Measure(N_("Points from gizmos, over five turns"), 1),
    "rival's gizmos": Measure(N_("Gizmos of the leading rival"), -1.5),
    "rival's best build": Measure(N_("Points that the leading rival could build next"), -0.3),
}
