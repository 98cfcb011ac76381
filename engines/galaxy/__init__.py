"""Roll for the Galaxy. Comments cite the rule numbers of rules.md."""

from engines.galaxy.game import Galaxy

__all__ = ["Galaxy"]
