"""How the game is introduced to players."""

from engines.core import GameInfo
from engines.core.i18n import N_
from engines.metazoo.state import MetaZooOptions

INFO = GameInfo(
    title=N_("MetaZoo"),
    blurb=N_(
        "A card duel over four lanes: play creatures, then declare Missions where you are stronger. "
        "The first to 30 points wins, in about 100 turns; a short game is to 15."
    ),
    summary=(
        N_(
            "The first to 30 Mission Points (MP) wins, or to 15 in a short game, such as /learn's. Each "
            "round you draw a card and gain an aura. Aura pays for cards, and untaps when the round ends."
        ),
        N_(
            "Take one action a turn; you may not pass. Play a card into a lane, use an ability, enhance a "
            "lane with aura, trade for your allied type of aura, or declare a Mission."
        ),
        N_(
            "A Mission totals the Influence in one lane. The higher side scores 1 Mission Point, or 2 "
            "against no creature, whoever declared. The lane then closes."
        ),
        N_(
            "Tapped units count nothing, nor does equipment without a creature beside it. For each "
            "Destruction that the winner has, the loser loses a unit."
        ),
        N_("The round ends when all four lanes are closed. Units stay, and damage heals."),
        N_("Your Caster waits beside the lanes, can be played like a creature, and comes back if Dispelled."),
        N_(
            "Choose a deck in the lobby, or save your own with /deck import. "
            "For symbols, look up “MetaZoo icons”."
        ),
    ),
    credit=N_("MetaZoo belongs to its publisher; this follows the 2025 edition."),
    provenance=N_(
        "The main rules are the published game's, and some keywords' meanings ours. Every card and deck is a "
        "house design, tested only by computers; a server can add the cards that it owns."
    ),
    has_hands=True,
    first_game=MetaZooOptions.model_validate({"target_mp": 15}),
)
