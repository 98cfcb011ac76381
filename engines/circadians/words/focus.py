"""What a prompt tells the painter about its subject."""

from typing import NamedTuple


class CircadiansFocus(NamedTuple):
    """A place that the die may go to. Without one, the phase or the task says what is asked about."""

    place: str
    value: int = 0  # that the die is used as, if the question is about only one
    card: str = ""  # the item or tile that has been chosen there
