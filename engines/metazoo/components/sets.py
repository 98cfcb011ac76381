"""Card sets that a server adds (MZ-103). A set is data: it is validated, and never run."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from engines.core import Box
from engines.core.faults import TOO_DEEP, BadData, Fault, located, oversized, parsed, record_name, refuse
from engines.metazoo.components import limits
from engines.metazoo.components.cards import Card
from engines.metazoo.components.checks import card_faults
from engines.metazoo.components.parts import MetaZooParts

CARD_SET: TypeAdapter[list[Card]] = TypeAdapter(Annotated[list[Card], Field(title="MetaZoo card set")])


def read(box: Box, others: Sequence[str], data: bytes) -> str:
    """The set as it is stored, if it can be added to the box with the other sets. Raises `BadData`."""
    if len(data) > limits.SET_BYTES:
        raise _fault(f"A card set may have at most {limits.SET_BYTES:,} bytes")
    records = parsed("", data)
    if isinstance(records, dict):
        records = records.get("cards", [records])
    if not isinstance(records, list) or not records:
        raise _fault("A card set is a list of one or more cards, in square brackets")
    if len(records) > limits.SET_CARDS:
        raise _fault(f"A card set may have at most {limits.SET_CARDS:,} cards")
    cards: list[Card] = []
    refuse(_record_faults(records, cards))
    # The others were valid when they were added, but may need this set's tokens.
    added_before = [card for text in others for card in CARD_SET.validate_json(text)]
    if len(cards) + len(added_before) > limits.SET_CARDS:
        raise _fault(f"A server may add at most {limits.SET_CARDS:,} cards in all")
    refuse(card_faults("", [*added_before, *cards], list(MetaZooParts.of(box).cards.values())))
    return json.dumps([{**record, "source": "owner"} for record in records], separators=(",", ":"))


def _fault(problem: str) -> BadData:
    return BadData([Fault("", "", problem)])


def _record_faults(records: list[Any], valid: list[Card]) -> Iterator[Fault]:
    """Found one card at a time, so that a refusal can stop early. The other cards are added to `valid`."""
    for index, record in enumerate(records):
        fault = oversized("", record, record_name(record, index))
        if fault and fault.problem == TOO_DEEP and fault.field.endswith("abilities"):
            yield fault._replace(problem=f"Operations may be nested at most {limits.NESTING} deep")
        elif fault:
            yield fault
        else:
            try:
                valid.append(Card.model_validate(record))
            except ValidationError as error:
                yield from located(error, {"": records}, ("", index))


def added(box: Box, texts: Sequence[str]) -> Box:
    if not texts:
        return box
    contents = json.loads(box.text)
    contents["cards.json"] += [record for text in texts for record in json.loads(text)]
    return Box.of(contents)


def exported(text: str) -> str:
    """One card to a line."""
    return (
        "[\n"
        + ",\n".join(
            json.dumps(record, ensure_ascii=False, separators=(",", ":")) for record in json.loads(text)
        )
        + "\n]\n"
    )


def schema() -> str:
    return (
        json.dumps(
            {"$schema": "https://json-schema.org/draft/2020-12/schema", **CARD_SET.json_schema()}, indent=1
        )
        + "\n"
    )
