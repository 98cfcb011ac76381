"""What is wrong with a game's data, told by file and field."""

import json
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


def located(error: ValidationError, contents: dict[str, Any], within: str | None = None) -> Iterator[Fault]:
    """`contents` is what was validated, by file name. A record goes by its id, if it has one.

    With `within`, only that file was validated.
    """
    details = error.errors()[:MOST_FAULTS]
    for detail in details:
        # A list whose entries were refused is not also too short.
        inside = (each["loc"] for each in details if len(each["loc"]) > len(detail["loc"]))
        if detail["type"] == "too_short" and any(
            loc[: len(detail["loc"])] == detail["loc"] for loc in inside
        ):
            continue
        file, *steps = detail["loc"] if within is None else (within, *detail["loc"])
        node, record, path = contents.get(str(file)), "", []
        for depth, step in enumerate(steps):
            if isinstance(node, list) and isinstance(step, int) and step < len(node):
                node = node[step]
                if depth:
                    path.append(f"[{step}]")
                else:
                    named = isinstance(node, dict) and "id" in node
                    record = str(node["id"])[:40] if named else f"record {step + 1}"
            elif isinstance(node, list) and isinstance(step, str) and not depth:  # records kept by their id
                node, record = None, step
            elif isinstance(node, dict) and (
                step in node or (detail["type"] == "missing" and step == steps[-1])
            ):
                node = node.get(step)
                path.append(f".{step!s:.40}")
        problem = detail["msg"].removeprefix("Value error, ")
        if detail["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            problem = "There is no such field"
        elif r"\P{C}" in detail["msg"]:
            problem = "It may not hold line breaks or invisible characters"
        elif isinstance(detail["input"], str | int | float):
            problem += f", not {detail['input']!r:.40}"
        yield Fault(str(file), ", ".join(filter(None, [record, "".join(path).lstrip(".")])), problem)


def parsed(file: str, data: bytes) -> Any:
    """JSON, in which no key is given twice. Raises `BadData`."""

    def record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            refuse(repeated(file, f"{found.get('id', '')!s:.40}", (key for key, _ in pairs)))
        return found

    try:
        return json.loads(data, object_pairs_hook=record)
    except BadData:
        raise
    except json.JSONDecodeError as error:
        fault = Fault(file, f"line {error.lineno}, column {error.colno}", f"Not JSON. {error.msg}")
    except UnicodeError:
        fault = Fault(file, "", "It is not Unicode text; save it as UTF-8")
    except (RecursionError, ValueError):
        fault = Fault(file, "", "It is nested too deeply, or holds too long a number")
    raise BadData([fault])
