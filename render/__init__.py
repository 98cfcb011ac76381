"""Pictures of every game, made from views."""

from typing import Any

from render.circadians import CircadiansPainter
from render.common import Painter, Picture, Scene
from render.cooper import CooperPainter
from render.galaxy import GalaxyPainter
from render.gizmos import GizmosPainter
from render.metazoo import MetaZooPainter

PAINTERS: dict[str, Painter[Any]] = {
    "gizmos": GizmosPainter(),
    "galaxy": GalaxyPainter(),
    "circadians": CircadiansPainter(),
    "cooper": CooperPainter(),
    "metazoo": MetaZooPainter(),
}

__all__ = ["PAINTERS", "Picture", "Scene"]
