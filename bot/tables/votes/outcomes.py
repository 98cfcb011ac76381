"""The ways in which a poll can close."""

from enum import StrEnum


class PollOutcome(StrEnum):
    """Unsent messages store the value, with the name of whoever brought it about."""

    AGREED = "agreed"
    DECLINED = "declined"
    PLAYED_ON = "played_on"  # someone moved without answering
    REPLACED = "replaced"  # by another proposal
    SEAT_CHANGED = "seat_changed"
    PLAYER_LEFT = "player_left"
    GAME_OVER = "game_over"
    NOT_NEEDED = "not_needed"
    # Of a vote on a missed deadline. The last four are also its answers, as its buttons carry them.
    NO_ANSWER = "no_answer"
    NO_MAJORITY = "no_majority"
    WAIT = "wait"
    COMPUTER = "computer"
    OPEN_SEAT = "open"
    END = "end"
