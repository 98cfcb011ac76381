"""Writing a game's state as JSON, and reading what any release has written."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, Field, PositiveInt, create_model

from engines.core.box import Parts

S = TypeVar("S")


class _AnySave(BaseModel):
    format: PositiveInt
    state: dict[str, Any]


@dataclass(frozen=True)
class SaveFormat(Generic[S]):
    """How a game's state is saved as JSON, and how older saves are upgraded."""

    state_type: type[S]
    # One for each change of the state's shape, oldest first. Each edits a saved state's JSON into the next.
    upgrades: tuple[Callable[[dict[str, Any]], None], ...] = ()
    # For a game whose rules have changed: switches a state to a version of the rules, to replay the moves
    # made under it. Switching back to the present version must give what `load` makes of a save from then.
    use_rules: Callable[[S, int], None] | None = None

    @property
    def number(self) -> int:
        return 1 + len(self.upgrades)

    def dump(self, state: S) -> str:
        save: BaseModel = self._model.model_construct(format=self.number, state=state)
        return save.model_dump_json()

    def load(self, text: str, parts: Parts) -> S:
        if not text.startswith(f'{{"format":{self.number},'):
            text = self._upgraded(text)
        state: S = self._model.model_validate_json(text, context=parts).state
        return state

    def _upgraded(self, text: str) -> str:
        save = _AnySave.model_validate_json(text)
        for upgrade in self.upgrades[save.format - 1 :]:
            upgrade(save.state)
        return json.dumps({"format": max(save.format, self.number), "state": save.state})

    @cached_property
    def _model(self) -> Any:
        known = Field(ge=self.number, le=self.number)
        return create_model("Save", format=(int, known), state=(self.state_type, ...))
