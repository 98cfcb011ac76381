"""MetaZoo, the 2025 edition."""

from engines.metazoo.game import MetaZoo

__all__ = ["MetaZoo"]
