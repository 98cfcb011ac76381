"""A job and its answer as bytes, which is how they pass between processes."""

import pickle
from collections.abc import Awaitable, Callable, Mapping
from io import BytesIO
from typing import Any, NamedTuple

from bot.jobs.context import JobContext
from bot.jobs.errors import ExpectedError
from bot.jobs.pictures import KNOWN
from engines.core.i18n import LANGUAGES, speaking
from render import Picture


class JobRequest(NamedTuple):
    """All that a worker is told."""

    job: Callable[..., Awaitable[Any]]  # pickled as its name
    arguments: tuple[Any, ...]
    language: str
    known_pictures: frozenset[str]


async def perform(context: JobContext, request: bytes) -> bytes:
    """Run a job. The answer is its result, or the `ExpectedError` that it raised."""
    job, arguments, language, known = pickle.loads(request)
    token = KNOWN.set(known)
    try:
        with speaking(LANGUAGES[language]):
            result = await job(context, *arguments)
    except ExpectedError as error:
        result = error
    finally:
        KNOWN.reset(token)
    answer = BytesIO()
    _AnswerWriter(answer).dump(result)
    return answer.getvalue()


class _AnswerWriter(pickle.Pickler):
    def persistent_id(self, value: object) -> tuple[bytes, str, str] | None:
        return (value.png, value.alt, value.digest) if type(value) is Picture else None


class AnswerReader(pickle.Unpickler):
    """Reads an answer. Wherever it has a picture, an image that the job left out is put back."""

    def __init__(self, answer: bytes, known: Mapping[str, bytes]) -> None:
        super().__init__(BytesIO(answer))
        self._known = known
        self.shown: dict[str, bytes] = {}  # the answer's images, by digest

    def persistent_load(self, fields: tuple[bytes, str, str]) -> Picture:
        png, alt, digest = fields
        if digest:
            png = self.shown[digest] = png or self._known[digest]
        return Picture(png, alt, digest)
