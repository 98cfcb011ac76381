"""The kinds of move that players can type, and the other words that they may begin with."""

from engines.core import Verb
from engines.core.i18n import N_
from engines.core.notation.matching import words_of

VERBS = (
    Verb(
        "islet",
        N_("Lay an islet"),
        "placement",
        N_("Its name, a sea hex and a land hex, such as Wreck Cay L2 A1"),
    ),
    Verb("lay", N_("Lay a double tile"), "placement", N_("Such as B2 forest C3 mountain")),
    Verb("collect", N_("Collect income"), "source", N_("A boat or card, or all")),
    Verb("work", N_("Place a worker"), "space", N_("A section, and round or square")),
    Verb("fee", N_("Pay a fee"), "item", N_("A stored item, or a hex with a cube")),
    Verb("anchor", N_("Take an anchor"), "ship", N_("1 for the one-master, 2 for the two-master")),
    Verb("build", N_("Choose a boat, a building, a statue or its site"), "what", N_("Its name, or a hex")),
    Verb("supply", N_("Choose a cargo ship"), "ship", N_("Its name")),
    Verb("clear", N_("Clear a ruin"), "hex", N_("Such as C2")),
    Verb(
        "discount",
        N_("Choose what a discount takes off"),
        "resources",
        N_("One for each unit, such as wood stone"),
    ),
    Verb("spend", N_("Add to a payment"), "cubes", N_("Hexes; for a trade of any items, stored ones too")),
    Verb("pay", N_("Pay; storage makes up the rest"), "cubes", N_("Hexes to spend as well"), optional=True),
    Verb(
        "accept",
        N_("Accept the proposed payment or clean-up"),
        "deed",
        N_("Only for a deed that needs a trade"),
        optional=True,
    ),
    Verb("keep", N_("Keep a building card"), "card", N_("Its name")),
    Verb("gain", N_("Choose what you gain"), "what", N_("Such as wood")),
    Verb("sail", N_("Give helm points to a ship"), "ship", N_("1 for the one-master, 2 for the two-master")),
    Verb(
        "reward",
        N_("Choose a milestone's reward"),
        "reward",
        N_("Such as round worker, or a royal order's name"),
    ),
    Verb("store", N_("Store a cube, or an item from your market"), "what", N_("A hex or an item")),
    Verb("trade", N_("Trade"), "trade", N_("Such as cloth for food")),
    Verb("single", N_("Lay a single tile, for cartographer steps"), "placement", N_("Such as B2 forest")),
    Verb(
        "use",
        N_("Use a crate or a large building's card"),
        "what",
        N_("The card's name, or what the crate gives"),
    ),
    Verb("feed", N_("Begin to feed your workers")),
    Verb(
        "ready",
        N_("Reactivate a lid or a card; then pay"),
        "what",
        N_("The card's name, or what the crate gives"),
    ),
    Verb("skip", N_("Go without what is offered")),
    Verb("done", N_("End your turn, income phase or clean-up")),
)
SECTIONS = ("explore", "scout", "cultivate", "survey", "boat", "building", "ruins", "cargo")
SYNONYMS = {
    **{section: f"work {section}" for section in SECTIONS},
    "pass": "skip",
    "end": "done",
    "place": "work",
    "erect": "build",
    "reactivate": "ready",
    "take": "gain",
    "tile": "lay",
}
PLURALS = {"coins": "coin", "boats": "boat", "buildings": "building", "ruin": "ruins", "statues": "statue"}


def typed_words(*texts: object) -> list[str]:
    """The words that matter in typed text, each in the number that notation has."""
    return [PLURALS.get(word, word) for word in words_of(*texts) if word not in ("a", "an", "stored")]
