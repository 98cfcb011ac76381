"""For whom the running task asks for jobs, which decides their place in the queue."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum, auto
from typing import Any, NamedTuple


class Priority(IntEnum):
    """The kinds of job, the most urgent first."""

    ANSWER = auto()  # to a command, a click or a keystroke
    POST = auto()  # a board, or any other message from the outbox
    COMPUTER = auto()  # a computer's moves that need no search
    # These take seconds, and so have processes of their own.
    HINT = auto()
    SEARCH = auto()
    REVIEW = auto()  # a slice of one, or a replay
    CHORE = auto()  # part of an erasure

    @property
    def is_long(self) -> bool:
        return self >= Priority.HINT


class Requester(NamedTuple):
    """Whose job it is. An id is 0 where there is none."""

    priority: Priority = Priority.POST
    server: int = 0
    user: int = 0
    table: int = 0


REQUESTER = ContextVar("requester", default=Requester())  # noqa: B039  # it cannot be changed


@contextmanager
def requesting(**changes: Any) -> Iterator[None]:
    """Change these fields of the `Requester` for the jobs that are asked for inside the block."""
    token = REQUESTER.set(REQUESTER.get()._replace(**changes))
    try:
        yield
    finally:
        REQUESTER.reset(token)
