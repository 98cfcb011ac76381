"""The one drawing thread. A player who is waiting for their panel goes before a channel's board."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar, copy_context
from functools import cache, partial
from itertools import count
from queue import PriorityQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")

# Set by the outbox's sender, whose pictures nobody is watching for.
IN_BACKGROUND = ContextVar("in_background", default=False)
_Queue = PriorityQueue[tuple[bool, int, Callable[[], Any], Future[Any]]]
_order = count()


async def draw(work: Callable[[], T]) -> T:
    """Do some work on the drawing thread. It runs in the caller's context, and so in their language."""
    future: Future[T] = Future()
    _queue().put((IN_BACKGROUND.get(), next(_order), partial(copy_context().run, work), future))
    return await asyncio.wrap_future(future)


@cache
def _queue() -> _Queue:
    """The queue of work, whose thread starts on first use.

    The painters' caches are not thread-safe, and encoding releases the GIL, so one thread serves.
    """
    queue = _Queue()
    Thread(target=_serve, args=[queue], name="renderer", daemon=True).start()
    return queue


def _serve(queue: _Queue) -> None:
    while True:
        _in_background, _position, work, future = queue.get()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
