"""What is wrong with a game's data, told by file and field."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pydantic import ValidationError

MOST_FAULTS = 50


class Fault(NamedTuple):
    file: str
    field: str
    problem: str

    def __str__(self) -> str:
        return ": ".join(filter(None, self))


class BadData(ValueError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(map(str, self.faults)))


def refuse(faults: Iterable[Fault]) -> None:
    if found := list(faults):
        raise BadData(found)


def repeated(file: str, field: str, values: Iterable[object]) -> Iterator[Fault]:
    for value, times in Counter(values).items():
        if times > 1:
            yield Fault(file, field, f"“{value}” is used {times} times, and must be unique")


def located(error: ValidationError, contents: dict[str, Any]) -> Iterator[Fault]:
    """`contents` is what was validated, by file name. A record goes by its id, if it has one."""
    details = error.errors()[:MOST_FAULTS]
    for detail in details:
        # A list whose entries were refused is not also too short.
        inside = (each["loc"] for each in details if len(each["loc"]) > len(detail["loc"]))
        if detail["type"] == "too_short" and any(
            loc[: len(detail["loc"])] == detail["loc"] for loc in inside
        ):
            continue
        file, *steps = detail["loc"]
        node, record, path = contents.get(str(file)), "", []
        for depth, step in enumerate(steps):
            if isinstance(node, list) and isinstance(step, int) and step < len(node):
                node = node[step]
                if depth:
                    path.append(f"[{step}]")
                else:
                    named = isinstance(node, dict) and "id" in node
                    record = str(node["id"]) if named else f"record {step + 1}"
            elif isinstance(node, list) and isinstance(step, str) and not depth:  # records kept by their id
                node, record = None, step
            elif isinstance(node, dict) and (
                step in node or (detail["type"] == "missing" and step == steps[-1])
            ):
                node = node.get(step)
                path.append(f".{step}")
        problem = detail["msg"].removeprefix("Value error, ")
        if detail["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            problem = "There is no such field"
        elif isinstance(detail["input"], str | int | float):
            problem += f", not {detail['input']!r:.40}"
        yield Fault(str(file), ", ".join(filter(None, [record, "".join(path).lstrip(".")])), problem)
