"""Settings that players choose from lists: a table's options, and a player's automatic choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict

from engines.core.i18n import Translatable


@dataclass(frozen=True, eq=False)
class Switch:
    """How a field of `Switches` is shown: `mulligan: Annotated[bool, Switch(N_("Mulligan"))] = False`."""

    title: Translatable
    help: Translatable | None = None
    labels: Mapping[str, Translatable] = field(
        default_factory=dict
    )  # each value that is a word, in lower case


class Switches(BaseModel):
    """A model from which controls are made. Each field is a bool, a Literal or a bounded int."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def switch(cls, name: str) -> Switch:
        return next(each for each in cls.model_fields[name].metadata if isinstance(each, Switch))

    @classmethod
    def values(cls, name: str) -> list[Any]:
        """The values that the field can be set to."""
        schema = cls.model_json_schema()["properties"][name]
        if "enum" in schema:
            return list(schema["enum"])
        if schema["type"] == "boolean":
            return [True, False]
        return list(range(schema["minimum"], schema["maximum"] + 1, schema.get("multipleOf", 1)))
