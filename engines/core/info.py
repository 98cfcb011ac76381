"""What the bot tells people about a game, and the few traits that decide how it is run."""

from dataclasses import dataclass

from engines.core.i18n import Translatable
from engines.core.switches import Switches


@dataclass(frozen=True)
class GameInfo:
    """A game's title, description and credits, and the traits that decide how its tables are run."""

    title: Translatable
    blurb: Translatable
    summary: tuple[Translatable, ...]  # how to play, in a few lines
    credit: Translatable
    provenance: Translatable  # which components are the published ones and which are house designs
    published: bool = False  # all its components are the published ones
    played_by_dm: bool = False  # every decision is private, so a player's notice is their panel, by DM
    has_hands: bool = False  # a seat holds secrets from the start, and keeps those that its turn brings
    first_game: Switches | None = None  # the options for /learn, if not the usual ones
