"""Component data, which a table keeps from its first move to its last."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from importlib.resources import files
from itertools import islice
from operator import call
from typing import Annotated, Any, Self, TypeVar, get_args, get_origin

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)
from pydantic_core import core_schema

from engines.core.faults import MOST_FAULTS, BadData, Fault, located, oversized, record_name, refuse

M = TypeVar("M", bound=BaseModel)
MOST_RECORDS = 5_000  # in a file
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
        """The box made of the files in a game package's data/ folder."""
        return cls.of({name: json.loads(data) for name, data in shipped_files(package).items()})

    def validated(self, model: type[M]) -> M:
        """Validate the data with a pydantic model. Raises `BadData`.

        `model` has a field for each file, with the file's name as its alias.
        """
        contents = json.loads(self.text)
        files = {field.alias or name: field.annotation for name, field in model.model_fields.items()}
        # Validating the whole would keep every error of every record, so a flood of them ends here.
        faults = list(islice(_record_faults(contents, files), MOST_FAULTS))
        if len(faults) == MOST_FAULTS:
            raise BadData(faults)
        try:
            return model.model_validate_json(self.text)
        except ValidationError as error:
            # pydantic gives no location for text that it cannot parse, such as half of a surrogate pair.
            unplaced = not error.errors()[0]["loc"]
            raise BadData(faults if faults and unplaced else located(error, contents)) from error

    @cached_property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()


def _record_faults(contents: dict[str, Any], files: dict[str, Any]) -> Iterator[Fault]:
    """Find faults one record at a time. `files` has each file's type.

    Raises `BadData` for an unknown file, and for what is too big.
    """
    refuse(Fault(file[:40], "", "There is no such file") for file in contents if file not in files)
    for file, records in contents.items():
        if not isinstance(records, list) or get_origin(files[file]) not in (list, tuple):
            if fault := oversized(file, records):
                raise BadData([fault])
            continue
        if len(records) > MOST_RECORDS:
            raise BadData([Fault(file, "", f"A file may have at most {MOST_RECORDS:,} records")])
        adapter = TypeAdapter[Any](get_args(files[file])[0])
        for index, record in enumerate(records):
            if fault := oversized(file, record, record_name(record, index)):
                raise BadData([fault])
            try:
                adapter.validate_json(json.dumps(record))
            except ValidationError as error:
                yield from located(error, contents, (file, index))


class Record(BaseModel):
    """An entry in a data file."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Parts:
    """A game's components: its box, validated and indexed.

    States share one instance, and a save names it by its digest.
    """

    def __init__(self, box: Box) -> None:
        self.digest = box.digest

    @classmethod
    def of(cls, box: Box) -> Self:
        """The parts of a box, cached for the boxes in recent use. Raises `BadData`."""
        parts: Self = _unpacked(cls, box)
        return parts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parts) and self.digest == other.digest

    # Parts are in the key of every hot cache, where a hash written in Python would cost more than the lookup.
    # Hashing by identity means only that an equal instance misses the cache.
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
