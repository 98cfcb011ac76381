"""The verbs of the notation, as their slash commands present them, and what else players type for them."""

from engines.core import Verb
from engines.core.i18n import N_

VERBS = (
    Verb("place", N_("Place a Starter Terra"), "terra", N_("Its name and a lane; or auto")),
    Verb("mulligan", N_("Choose an opening card to swap"), "card", N_("Its name")),
    Verb("keep", N_("Keep your opening hand, but for the cards that you chose")),
    Verb("play", N_("Play a card or your Caster"), "card", N_("Its name and a lane, such as Bridge Troll 2")),
    Verb("declare", N_("Declare a Mission"), "lane", N_("From 1 to 4")),
    Verb(
        "wrap",
        N_("Have lanes declared for you, one a turn"),
        "lanes",
        N_("“rest” to finish the round, or an order such as 3 1 2"),
    ),
    Verb("use", N_("Use an ability"), "card", N_("Its name")),
    Verb("soar", N_("Move a unit with Soar"), "unit", N_("Its name and the new lane")),
    Verb("enhance", N_("Put an aura in a lane"), "lane", N_("From 1 to 4, and the aura's type")),
    Verb("trade", N_("Trade for an allied aura"), "how", N_("tapped or untapped")),
    Verb("pay", N_("Choose how much allied aura pays"), "allied", N_("A number")),
    Verb("target", N_("Choose a unit"), "unit", N_("Its name; add its lane, or mine or theirs, if need be")),
    Verb("lane", N_("Choose a lane"), "lane", N_("From 1 to 4")),
    Verb("take", N_("Take a card"), "card", N_("Its name")),
    Verb("discard", N_("Discard a card"), "card", N_("Its name")),
    Verb("choose", N_("Choose among options"), "option", N_("Its number")),
    Verb("accept", N_("Use an ability that you may use")),
    Verb("skip", N_("Decline, or choose no more")),
)
SYNONYMS = {
    "mission": "declare",
    "finish": "wrap",
    "cast": "play",
    "activate": "use",
    "yes": "accept",
    "no": "skip",
    "pass": "skip",
    "done": "skip",
    "lose": "target lose",
    "sacrifice": "target lose",
}
