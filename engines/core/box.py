"""Component data, which a table keeps from its first move to its last."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from importlib.resources import files
from operator import call
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, StringConstraints, ValidationError
from pydantic_core import core_schema

from engines.core.faults import BadData, located

M = TypeVar("M", bound=BaseModel)
ONE_LINE = StringConstraints(strip_whitespace=True, min_length=1, pattern=r"^\P{C}*$")
Name = Annotated[str, ONE_LINE, StringConstraints(max_length=24)]  # it must fit on a card
# A figure that has room for one digit.
Few = Annotated[int, Field(ge=0, le=9)]
Some = Annotated[int, Field(ge=1, le=9)]


def shipped_files(package: str) -> dict[str, bytes]:
    paths = (files(package) / "data").iterdir()
    return {path.name: path.read_bytes() for path in paths if path.name.endswith(".json")}


@dataclass(frozen=True)
class Box:
    """All of a game's data files as one JSON text, keyed by file name."""

    text: str

    @classmethod
    def of(cls, contents: dict[str, Any]) -> Self:
        return cls(json.dumps(contents, sort_keys=True, separators=(",", ":")))

    @classmethod
    def shipped(cls, package: str) -> Self:
        return cls.of({name: json.loads(data) for name, data in shipped_files(package).items()})

    def validated(self, model: type[M]) -> M:
        """`model` has a field for each file, with the file's name as its alias. Raises `BadData`."""
        try:
            return model.model_validate_json(self.text)
        except ValidationError as error:
            raise BadData(located(error, json.loads(self.text))) from error

    @cached_property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()


class Record(BaseModel):
    """An entry in a data file."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Parts:
    """A box, validated and indexed by its game. States share it, and a save names it by digest."""

    def __init__(self, box: Box) -> None:
        self.digest = box.digest

    @classmethod
    def of(cls, box: Box) -> Self:
        """Kept for the boxes in recent use. Raises `BadData`."""
        parts: Self = _unpacked(cls, box)
        return parts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parts) and self.digest == other.digest

    # It is in the key of every hot cache, where a hash written in Python would cost more than the lookup.
    # A twin from the same box then only misses.
    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return f"Parts({self.digest[:8]})"

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, __: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        def find(digest: object, info: core_schema.ValidationInfo) -> Any:
            if not isinstance(info.context, cls) or info.context.digest != digest:
                raise ValueError("this game began with other component data")
            return info.context

        return core_schema.with_info_plain_validator_function(
            find, serialization=core_schema.plain_serializer_function_ser_schema(lambda parts: parts.digest)
        )


_unpacked: Callable[..., Any] = lru_cache(maxsize=16)(call)
