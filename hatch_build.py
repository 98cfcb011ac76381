"""Compiles the translations whenever the package is built or installed."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Translations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        runpy.run_path(str(Path(self.root, "engines/locales/compiler.py")), run_name="__main__")
