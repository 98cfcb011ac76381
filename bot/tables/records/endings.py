"""The ways in which a game can end."""

from enum import StrEnum


class Ending(StrEnum):
    """Why a game has ended. Unsent messages store the value, with the name of whoever ended it."""

    PLAYED_OUT = "played_out"
    LAST_RESIGNED = "last_resigned"  # the only person left resigned
    CLAIMED = "claimed"  # by the last player left, as its winner
    SCORED = "scored"  # someone ended it, and it is scored as it stands
    LAST_STANDING = "last_standing"  # under a policy, all others have resigned or forfeited
    OUT_OF_TIME = "out_of_time"  # its league's round has ended, and it is scored as it stands
    # The rest have no winner.
    RULED = "ruled"  # its league's organiser has awarded it, or made it void
    STOPPED = "stopped"  # someone ended it
    AGREED = "agreed"
    VOTED = "voted"  # after a missed deadline
    ALL_LEFT = "all_left"
    ALL_ERASED = "all_erased"
