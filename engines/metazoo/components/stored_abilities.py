"""An installed card's abilities, which are most of the cost of reading it, and which few tables ever need."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, overload

from pydantic import Field, TypeAdapter

from engines.metazoo.components import limits
from engines.metazoo.components.abilities import ACTIVATED, Ability

Abilities = Annotated[tuple[Ability, ...], Field(max_length=limits.ABILITIES)]
_READER: TypeAdapter[tuple[Ability, ...]] = TypeAdapter(Abilities)


class StoredAbilities(Sequence[Ability]):
    """Abilities that are known to be valid. They stay as JSON until one of them is looked at."""

    def __init__(self, records: list[dict[str, Any]]) -> None:
        self._records = records

    @cached_property
    def _read(self) -> tuple[Ability, ...]:
        return _READER.validate_python(self._records)

    def kinds(self) -> set[str]:
        """What `kind_of` would say of each."""
        return {record.get("on") or record.get("static") or ACTIVATED for record in self._records}

    def operations(self, op: str) -> list[dict[str, Any]]:
        """The JSON of their operations of one kind, however deeply nested."""
        found = []
        left = [operation for record in self._records for operation in record.get("do", ())]
        while left:
            operation = left.pop()
            if operation["op"] == op:
                found.append(operation)
            if operation["op"] == "if":
                left += [*operation.get("then", ()), *operation.get("else", ())]
            elif operation["op"] == "choose":
                left += [inner for mode in operation["modes"] for inner in mode]
        return found

    @overload
    def __getitem__(self, at: int) -> Ability: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Ability]: ...
    def __getitem__(self, at: int | slice) -> Ability | Sequence[Ability]:
        return self._read[at]

    def __iter__(self) -> Iterator[Ability]:
        return iter(self._read)

    def __len__(self) -> int:
        return len(self._records)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | StoredAbilities) and self._read == tuple(other)
