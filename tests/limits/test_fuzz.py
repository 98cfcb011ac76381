import subprocess
import sys

import pytest

from tests.limits import caps, child
from tests.limits.fuzz import PARSERS


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("parser", PARSERS)
def test_damaged_input_is_read_or_refused_in_words_within_the_caps(parser):
    line = [sys.executable, "-m", "tests.limits.fuzz", parser, "200"]
    run = subprocess.run(line, cwd=child.ROOT, env=caps.ENVIRONMENT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
