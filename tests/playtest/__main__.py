"""`python -m tests.playtest GAME [SHARE]`: the tables of docs/playtests.md, from that share of the games."""

import sys
from importlib import import_module

if __name__ == "__main__":
    report = import_module(f"tests.playtest.{sys.argv[1]}").report
    print("\n\n".join(report(float(sys.argv[2]) if sys.argv[2:] else 1)))
