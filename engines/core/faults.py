"""Finding what is wrong with a game's data files, and reporting it by file and field."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from pydantic import ValidationError

from engines.core.words.phrases import clip

MOST_FAULTS = 50
LONGEST_PROBLEM = 600  # pydantic quotes an unknown tag whole, however long
# pydantic keeps an error for each wrong value, so it is shown no record beyond these sizes.
# The fullest MetaZoo card that is allowed stays within both.
MOST_VALUES = 2_000
DEEPEST = 40
TOO_BIG = f"A record may hold at most {MOST_VALUES:,} values"
TOO_DEEP = f"Brackets may be nested at most {DEEPEST} deep"


class Fault(NamedTuple):
    """One problem in a data file, and where it is."""

    file: str
    field: str
    problem: str

    def __str__(self) -> str:
        # JSON can spell half of a surrogate pair, which could be neither printed nor sent.
        return ": ".join(filter(None, self)).encode(errors="backslashreplace").decode()


class BadData(ValueError):
    """Data that cannot be used, with the faults that were found in it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(map(str, self.faults)))


def refuse(faults: Iterable[Fault]) -> None:
    """Raise `BadData` if there are any faults. It looks no further than the first `MOST_FAULTS`."""
    if found := list(islice(faults, MOST_FAULTS)):
        raise BadData(found)


def repeated(file: str, field: str, values: Iterable[object]) -> Iterator[Fault]:
    """A fault for each value that occurs more than once."""
    for value, times in Counter(values).items():
        if times > 1:
            yield Fault(file, field, f"“{value!s:.60}” is used {times} times, and must be unique")


def record_name(record: Any, index: int) -> str:
    """What to call a record in a fault: its id, or else its place in the list."""
    if isinstance(record, dict) and isinstance(record.get("id"), str | int):
        return f"{record['id']!s:.40}"
    return f"record {index + 1}"


def oversized(file: str, record: Any, name: str = "") -> Fault | None:
    """A fault if the record is too big to validate. It names a field that is too big by itself, if any is."""
    if not (problem := _excess(record)):
        return None
    fields = islice(record.items(), MOST_FAULTS) if isinstance(record, dict) else ()
    field = next((key[:40] for key, value in fields if _excess([value])), "")
    return Fault(file, ", ".join(filter(None, [name, field])), problem)


def _excess(record: Any) -> str | None:
    """Say why a record is too big or too deeply nested, if it is."""
    level, room = [record], MOST_VALUES
    for _ in range(DEEPEST):
        inner: list[Any] = []
        for each in level:
            if isinstance(each, (dict, list)):
                room -= len(each)
                if room < 0:
                    return TOO_BIG
                inner += each.values() if isinstance(each, dict) else each
        if not inner:
            return None
        level = inner
    return TOO_DEEP


def located(
    error: ValidationError, contents: dict[str, Any], at: Sequence[str | int] = ()
) -> Iterator[Fault]:
    """Turn pydantic's errors into faults, which name a record by its id if it has one.

    `contents` is what was validated, by file name. With `at`, only that part of it was validated: a file's
    name, and perhaps a record's index.
    """
    details = error.errors(include_url=False, include_context=False)[:MOST_FAULTS]
    for detail in details:
        # A list whose entries were refused is not also too short.
        place = detail["loc"]
        deeper = (each["loc"] for each in details if len(each["loc"]) > len(place))
        if detail["type"] == "too_short" and any(other[: len(place)] == place for other in deeper):
            continue
        file, *steps = (*at, *place) or ("",)
        node, record, path = contents.get(str(file)), "", []
        for depth, step in enumerate(steps):
            if isinstance(node, list) and isinstance(step, int) and step < len(node):
                node = node[step]
                if depth:
                    path.append(f"[{step}]")
                else:
                    record = record_name(node, step)
            elif isinstance(node, list) and isinstance(step, str) and not depth:  # records kept by their id
                node, record = None, step[:40]
            elif isinstance(node, dict) and (
                step in node or (detail["type"] == "missing" and step == steps[-1])
            ):
                node = node.get(step)
                path.append(f".{step!s:.40}")
        problem = clip(detail["msg"].removeprefix("Value error, "), LONGEST_PROBLEM)
        if detail["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            problem = "There is no such field"
        elif detail["type"] in ("model_type", "dataclass_type"):  # pydantic would name our class
            problem = "It must be a record, in curly brackets"
        elif r"\P{C}" in detail["msg"]:
            problem = "It may not hold line breaks or invisible characters"
        elif isinstance(detail["input"], str | int | float):
            problem += f", not {detail['input']!r:.40}"
        yield Fault(str(file), ", ".join(filter(None, [record, "".join(path).lstrip(".")])), problem)


def is_flood(data: bytes, marks: bytes, spare: int) -> bool:
    """Whether JSON has more of these punctuation marks than its records could need.

    Counting costs far less than parsing. Records are counted by their ids, and `spare` allows for all else.
    """
    if (encoding := json.detect_encoding(data)) != "utf-8":
        data = data.decode(encoding, errors="replace").encode()
    return sum(map(data.count, marks)) > spare + MOST_VALUES * data.count(b'"id"')


def parsed(file: str, data: bytes) -> Any:
    """Parse a JSON file, in which no key may be given twice. Raises `BadData`."""

    def record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            refuse(repeated(file, f"{found.get('id', '')!s:.40}", (key for key, _ in pairs)))
        return found

    # Plain values are quick to parse, and `oversized` can then say where they are.
    if is_flood(data, b"[{:", spare=50_000):
        raise BadData([Fault(file, "", TOO_BIG)])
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
