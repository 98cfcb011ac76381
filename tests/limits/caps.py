"""Caps on a child process's processor time and address space, which a busy machine does not use up.

The kernel ends the process at either, even in the middle of a regular expression. Linux only.
"""

import os
import resource
import signal
import time
from pathlib import Path

# Out of memory, pydantic's Rust code would hang in making a backtrace.
ENVIRONMENT = os.environ | {"RUST_BACKTRACE": "0"}


def memory(field):
    """A line of the process's status, in bytes."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) * 1024 for line in lines if line.startswith(field))


def limit_memory(megabytes):
    """To so much more than the process has now."""
    most = memory("VmSize") + megabytes * 10**6
    resource.setrlimit(resource.RLIMIT_AS, (most, most))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def attempt(work, seconds):
    """What it raised, if anything, and the milliseconds that it took."""
    started, raised = time.thread_time(), None
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        work()
    except Exception as error:
        raised = error
    signal.setitimer(signal.ITIMER_PROF, 0)
    return raised, (time.thread_time() - started) * 1000
