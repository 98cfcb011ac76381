"""The kinds of move, as their slash commands present them."""

from engines.core import Verb
from engines.core.i18n import N_

VERBS = (
    Verb(
        "start",
        N_("Choose which of your two start tiles is the development"),
        "tile",
        N_("The development's name"),
    ),
    Verb(
        "select",
        N_("Select your phase for the round"),
        "phase",
        N_("explore, develop, settle, produce or ship"),
    ),
    Verb(
        "move",
        N_("Move a wild die, or another with a power or Dictate"),
        "die",
        N_("Colour, column, new column"),
    ),
    Verb(
        "pair",
        N_("Move two dice of one column to your phase, with a power"),
        "dice",
        N_("Two colours and their column"),
    ),
    Verb("dictate", N_("Put a die back in your cup, to move another"), "die", N_("Its colour and column")),
    Verb("selector", N_("Use another die to select your phase"), "die", N_("Its colour and face")),
    Verb("lock", N_("Lock your plan for the round")),
    Verb(
        "wait",
        N_("Be told when the others have finished the round"),
        "until",
        N_("scientists, for Mad Scientists"),
        optional=True,
    ),
    Verb(
        "stock", N_("Use an explorer for credits"), "explorer", N_("all, for every explorer"), optional=True
    ),
    Verb(
        "scout",
        N_("Use an explorer to draw tiles"),
        "explorer",
        N_("Its colour, when that matters"),
        optional=True,
    ),
    Verb("abandon", N_("Mark a tile to give up when you next scout"), "tile", N_("Its name")),
    Verb("place", N_("Put a drawn tile in a stack"), "side", N_("The name of the side that you want")),
    Verb(
        "arrange",
        N_("Move or turn over a stacked tile, with a power"),
        "side",
        N_("A side's name, then top or bottom"),
    ),
    Verb("leave", N_("Choose a die that does not pay for this tile"), "colour", N_("Its colour")),
    Verb("keep", N_("Return a die that paid to your cup, with a power"), "colour", N_("Its colour")),
    Verb("remove", N_("Give up a die for the tile just built"), "die", N_("Its colour and place")),
    Verb("produce", N_("Make a producer a good"), "good", N_("Its colour and the world")),
    Verb("trade", N_("Ship a good for credits"), "good", N_("Its world")),
    Verb("consume", N_("Ship a good for chips"), "good", N_("Its world, or all")),
    Verb("recruit", N_("Choose a die to recruit"), "colour", N_("Its colour")),
    Verb(
        "recall", N_("Take a good or a die on a pile back into your cup"), "die", N_("Its colour and place")
    ),
    Verb("roll", N_("Recruit as proposed, and roll for the next round")),
    Verb("accept", N_("Accept what your panel proposes")),
    Verb("done", N_("Finish rearranging, or keep no more dice")),
)
