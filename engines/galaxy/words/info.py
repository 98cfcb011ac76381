"""How the game is introduced to players."""

from engines.core import GameInfo
from engines.core.i18n import N_

INFO = GameInfo(
    title=N_("Roll for the Galaxy"),
    blurb=N_(
        "Everyone rolls in secret and selects a phase; the selected phases then happen for all. "
        "Score by building developments and worlds, and by shipping goods. "
        "The game ends at 12 tiles or an empty pool of chips."
    ),
    summary=(
        N_("Each round you roll your cup in secret. A die works in the phase that its face shows."),
        N_(
            "You select one phase, using any one die. Only phases that someone selected happen, but they "
            "happen for everyone. Dice in the other phases just return to your cup."
        ),
        N_(
            "A wild die (✳) works anywhere. To Dictate is to put one die back so as to move another. "
            "With two players, a neutral die adds a phase."
        ),
        N_(
            "Explore gives $2, or a new tile for one of your two stacks. Develop and Settle pile dice on "
            "your top development or world, which is built once it has as many as it costs."
        ),
        N_(
            "Produce turns dice into goods on coloured worlds. Ship trades a good for $3-6, or consumes it "
            "for 1-3 chips: one more each if the good and the shipper match the world."
        ),
        N_(
            "Used dice go to your Citizenry, and cost $1 each to recruit back into your cup. "
            "You may also recall goods and piled dice, free."
        ),
        N_("Tiles score their cost, and chips 1 each. The highest score wins."),
    ),
    credit=N_("Designed by Wei-Hwa Huang and Tom Lehmann, and published by Rio Grande Games."),
    provenance=N_(
        "All dice, tiles, factions and home worlds have their published figures; none is a house design."
    ),
    published=True,
    played_by_dm=True,
)
