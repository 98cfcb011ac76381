"""How the game is introduced to players."""

from engines.core import GameInfo
from engines.core.i18n import N_

INFO = GameInfo(
    title=N_("Circadians: First Light"),
    blurb=N_(
        "Each round, secretly put your dice in garages (to take actions) or on farms (to grow resources). "
        "Spend the resources on your items and on talks with three clans, and the most points win."
    ),
    summary=(
        N_("You draft item cards and pick a leader. Each round brings an event, and a secret roll of dice."),
        N_(
            "Put each die in a garage or on a farm. Farm dice yield water, algae or energy when the round "
            "ends."
        ),
        N_(
            "In turn, each player launches their leftmost garage die to a free space. Most garages charge "
            "algae."
        ),
        N_(
            "The Foundry sells upgrades for garages, the Laboratory farm tiles (for a pair of dice), the "
            "Academy dice and the Mining Camp gems. The Market trades, the Control Room moves your "
            "harvester, and a die in Headquarters earns cards or water and acts first next round."
        ),
        N_(
            "Points come mostly from the Negotiation board and from items played at the Depository. Both "
            "keep your die for good, so buy more."
        ),
        N_(
            "In negotiations, the first die of a value earns a reward. A track's first pair, and passing its "
            "limit, each bring a setback."
        ),
        N_("Tiles, gems and a corner cache under your harvester score too. The highest score wins."),
        N_(
            "With one seat you play the Rival, whose cards take spaces before your garages do, and who buys "
            "points with gems."
        ),
        N_("For the pictures' symbols, look up “icons”."),
    ),
    credit=N_("Designed by S J Macdonald, and published by Garphill Games."),
    provenance=N_(
        "The rules' structure and the component counts are the published game's. Nearly all fees, prices, "
        "spaces, cards, tiles and the map are house designs, tested only by computer players."
    ),
    has_hands=True,
)
