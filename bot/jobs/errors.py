"""The ways in which a job can end without a result."""

from typing import Any


class ExpectedError(Exception):
    """An exception that is a job's answer, such as a refusal. It reaches the caller as it was raised."""

    def __reduce__(self) -> tuple[Any, ...]:
        # Unpickling would otherwise call the subclass's constructor with the message alone.
        return type(self).__new__, (type(self), *self.args), vars(self)


class JobFailed(Exception):
    """A job raised any other exception, or its worker died, hung or ran out of memory.

    The message is safe to log: it holds nothing that the job was working on.
    """


class WorkerLost(JobFailed):
    """A job's worker died, hung or could not be started."""
