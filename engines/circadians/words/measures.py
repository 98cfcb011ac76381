"""The features by which a hint or a review gives its reasons."""

from engines.core.i18n import N_
from engines.core.words.measures import AT_THE_END, Measure

MEASURES = AT_THE_END | {
    "standing": Measure(N_("Points, with gems"), 1),
    "water": Measure(N_("Water"), 0.3),
    "algae": Measure(N_("Algae"), 0.7),
    "energy": Measure(N_("Energy"), 0.95),
    "gem": Measure(N_("Gems"), 0.4),
    "dice": Measure(N_("Dice"), 2.3),
    "cards": Measure(N_("Items in hand"), 0.8),
    "farm tiles": Measure(N_("Farm tiles"), 2),
    "upgrades": Measure(N_("Upgrades"), 1.5),
    "in headquarters": Measure(N_("Dice in Headquarters"), 0.5),
    "ring": Measure(N_("Harvester's steps towards the edge"), 1.5),
    "water in income": Measure(N_("Water still to come as income"), 0.25),
    "algae in income": Measure(N_("Algae still to come as income"), 0.55),
    "energy in income": Measure(N_("Energy still to come as income"), 0.75),
    "gem in income": Measure(N_("Gems still to come as income"), 1.2),
    "die in income": Measure(N_("Dice still to come as income"), 1.5),
}
