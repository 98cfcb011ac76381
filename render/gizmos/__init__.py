"""Pictures of Gizmos."""

from render.gizmos.painter import GizmosPainter

__all__ = ["GizmosPainter"]
