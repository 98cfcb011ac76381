"""Running engine work, prompts, pictures and searches in other processes, so that the event loop is free.

A job is a module-level async function that takes a `JobContext`. Its arguments and its result are plain data.
It may read the database, and changes nothing, so it can always be run again.
"""

from bot.jobs.context import JobContext
from bot.jobs.errors import ExpectedError, JobFailed
from bot.jobs.requester import Priority, requesting
from bot.jobs.runner import JobRunner, LocalRunner

__all__ = ["ExpectedError", "JobContext", "JobFailed", "JobRunner", "LocalRunner", "Priority", "requesting"]
