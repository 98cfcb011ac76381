"""The features by which a hint or a review gives its reasons."""

from engines.core.i18n import N_
from engines.core.words.measures import AT_THE_END, Measure

MEASURES = AT_THE_END | {
    "standing": Measure(N_("Lead in MP"), 1),
    "my influence": Measure(N_("Own Influence"), 0.2),
    "their influence": Measure(N_("Opposing Influence"), -0.2),
    "my units": Measure(N_("Own units"), 0.4),
    "their units": Measure(N_("Opposing units"), -0.4),
    "my hand": Measure(N_("Cards in hand"), 0.45),
    "their hand": Measure(N_("Cards in the opposing hand"), -0.45),
    "my aura": Measure(N_("Aura"), 0.4),
    "lanes led": Measure(N_("Lanes being won"), 0.8),
    "lanes trailed": Measure(N_("Lanes being lost"), -0.8),
}
