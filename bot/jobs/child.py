"""What runs inside a worker process."""

import asyncio
import logging
import multiprocessing
import os
import threading
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from bot import logs
from bot.jobs.context import JobContext
from bot.jobs.protocol import perform
from db import Store, files
from db.database import reader
from engines import GAMES
from engines.core import AnyGame, Box
from render import PAINTERS
from render.common.cache import STORE
from render.common.painter import Painter

MOST_MEMORY = 2**30  # bytes; a job that wants more fails at once
SWOLLEN = 300 * 2**20  # a worker that a job leaves with more, beside its drawing cache, is replaced


class WorkerSetup(NamedTuple):
    """What a worker is told when it starts."""

    database: Path
    preload: str  # a module, which a forked worker has already
    games: Mapping[str, tuple[type[AnyGame], type[Painter[Any]]]]  # a host can add their own
    boxes: Mapping[str, Box]
    drawing_cache: int  # bytes
    yields: bool = False  # it takes little of a core that other processes want


class WorkerAnswer(NamedTuple):
    """What a worker sends back."""

    answer: bytes
    is_swollen: bool
    failure: str = ""  # the traceback of a job that has no answer


class _Worker:
    def __init__(self, setup: WorkerSetup) -> None:
        self.database = setup.database
        for name, (game, painter) in setup.games.items():
            if name not in GAMES:
                GAMES[name], PAINTERS[name] = game(), painter()
        # Where they are equal, the game's own box has its digest and parts ready.
        boxes = {
            name: GAMES[name].box if box == GAMES[name].box else box for name, box in setup.boxes.items()
        }
        self.context = JobContext(Store(reader(setup.database)), GAMES, boxes)
        self.loop = asyncio.new_event_loop()
        self.process = psutil.Process()


_worker: _Worker


def begin(setup: WorkerSetup) -> None:
    """Make this process a worker."""
    global _worker
    threading.Thread(target=_end_with_parent, daemon=True).start()
    import_module(setup.preload)
    logs.start(logging.WARNING, "")
    _worker = _Worker(setup)
    STORE.resize(setup.drawing_cache)
    if setup.yields:
        lower = _worker.process.nice() + 10
        _worker.process.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", lower))  # as Windows has it
    if psutil.LINUX:
        with suppress(OSError, psutil.Error):  # a host may have set a lower limit, or hidden the file
            _worker.process.rlimit(psutil.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
            # If the machine runs out of memory, it is a worker that goes, and not the bot.
            Path("/proc/self/oom_score_adj").write_text("1000", encoding="ascii")


def _end_with_parent() -> None:
    """Stop when the bot does, however it dies and whatever this process is doing."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


def work(request: bytes) -> WorkerAnswer:
    """Answer a request."""
    answer, failure = b"", ""
    try:
        answer = _worker.loop.run_until_complete(perform(_worker.context, request))
    except MemoryError as error:
        return WorkerAnswer(b"", True, logs.without_secrets(error))
    except Exception as error:
        files.note_if_damaged(_worker.database, error)
        failure = logs.without_secrets(error)
    return WorkerAnswer(answer, _worker.process.memory_info().rss - STORE.used_bytes > SWOLLEN, failure)
