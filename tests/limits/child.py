"""Runs cases in a child process under caps, with this checkout's code or another's."""

import gc
import json
import os
import signal
import subprocess
import sys
import traceback
from pathlib import Path

from tests.limits import caps

ROOT = Path(__file__).parents[2]


def run(prefix, seconds, megabytes, checkout=ROOT):
    """The outcome of each case whose name begins so. One that passed a cap has no `ms` and `mb`."""
    line = [sys.executable, "-B", "-m", __name__, prefix, str(seconds), str(megabytes), str(checkout)]
    printed = subprocess.run(line, cwd=ROOT, env=caps.ENVIRONMENT, stdout=subprocess.PIPE, check=True).stdout
    return dict(map(json.loads, printed.splitlines()))


def measure(case, work, seconds, megabytes):
    gc.collect()  # which also copies the pages shared with the parent, before the clock starts
    caps.limit_memory(megabytes)
    before = caps.memory("VmRSS")
    error, milliseconds = caps.attempt(work, seconds)
    return {
        "refused": isinstance(error, case.error),
        "said": (str(error) or repr(error))[:100_000] if error else "It was accepted.",
        "ms": milliseconds,
        "mb": (caps.memory("VmHWM") - before) / 10**6,
    }


def main(prefix, seconds, megabytes, checkout):
    sys.path.insert(0, checkout)
    from tests.limits.cases import CASES  # only now, since it imports the product

    for name in (name for name in CASES if name.startswith(prefix)):
        work = CASES[name].prepare()
        # In a process of its own, a case has a fresh peak, and reaching a cap does not end the others.
        if not (child := os.fork()):
            try:
                print(json.dumps([name, measure(CASES[name], work, seconds, megabytes)]), flush=True)
                os._exit(0)
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(1)
        if code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            said = f"over {seconds:g} s" if code == -signal.SIGPROF else f"over {megabytes:,} MB, or crashed"
            print(json.dumps([name, {"refused": False, "said": said}]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
