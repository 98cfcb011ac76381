"""Gizmos. Comments cite the rule numbers of rules.md."""

from engines.gizmos.game import Gizmos

__all__ = ["Gizmos"]
