"""The ways in which a poll can close."""

from enum import StrEnum


class PollOutcome(StrEnum):
    """How a poll closed. Unsent messages store the value, so it must not change."""

    AGREED = "agreed"
    DECLINED = "declined"
    PLAYED_ON = "played_on"  # someone moved without answering
    REPLACED = "replaced"  # by another proposal
    SEAT_CHANGED = "seat_changed"
    PLAYER_LEFT = "player_left"
    GAME_OVER = "game_over"
    NOT_NEEDED = "not_needed"
    # The outcomes of a vote on a missed deadline. The last four are also the answers on its buttons.
    NO_ANSWER = "no_answer"
    NO_MAJORITY = "no_majority"
    WAIT = "wait"
    COMPUTER = "computer"
    OPEN_SEAT = "open"
    END = "end"
