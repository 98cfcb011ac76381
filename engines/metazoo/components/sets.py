"""Card sets that a server adds (MZ-103). A set is data: it is validated, and never run."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from pydantic.json_schema import GenerateJsonSchema

from engines.core import Box
from engines.core.faults import TOO_DEEP, BadData, Fault, located, oversized, parsed, record_name, refuse
from engines.core.i18n import _, ngettext
from engines.metazoo.components import limits
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.checks import card_faults
from engines.metazoo.components.faults import NESTED_TOO_DEEP
from engines.metazoo.components.installed import InstalledBox
from engines.metazoo.components.parts import MetaZooParts

CARD_SET: TypeAdapter[list[MetaZooCard]] = TypeAdapter(
    Annotated[list[MetaZooCard], Field(title="MetaZoo card set")]
)


PUBLISHED_KEYS = {
    "MetaZooCard": "Card",
    "UnitFilter": "Match",
    "CountedOperation": "Counted",
    "CostChange": "Price",
}


def read(box: Box, others: Sequence[str], data: bytes) -> str:
    """The set as it is stored, if it can be added to the box with the other sets. Raises `BadData`."""
    if len(data) > limits.SET_BYTES:
        raise _fault(
            ngettext(
                "A card set may have at most {count:,} byte",
                "A card set may have at most {count:,} bytes",
                limits.SET_BYTES,
            )
        )
    records = parsed("", data)
    if isinstance(records, dict):
        records = records.get("cards", [records])
    if not isinstance(records, list) or not records:
        raise _fault(_("A card set is a list of one or more cards, in square brackets"))
    if len(records) > limits.SET_CARDS:
        raise _fault(
            ngettext(
                "A card set may have at most {count:,} card",
                "A card set may have at most {count:,} cards",
                limits.SET_CARDS,
            )
        )
    cards: list[MetaZooCard] = []
    refuse(_record_faults(records, cards))
    # The others were valid when they were added, but may need this set's tokens.
    added_before = [card for text in others for card in CARD_SET.validate_json(text)]
    if len(cards) + len(added_before) > limits.SET_CARDS:
        raise _fault(
            ngettext(
                "A server may add at most {count:,} card in all",
                "A server may add at most {count:,} cards in all",
                limits.SET_CARDS,
            )
        )
    refuse(card_faults("", [*added_before, *cards], list(MetaZooParts.of(box).cards.values())))
    return json.dumps([{**record, "source": "owner"} for record in records], separators=(",", ":"))


def _fault(problem: str) -> BadData:
    return BadData([Fault("", "", problem)])


def _record_faults(records: list[Any], valid: list[MetaZooCard]) -> Iterator[Fault]:
    """The faults of each record in turn, so that a refusal can stop early. Sound cards go into `valid`."""
    for index, record in enumerate(records):
        fault = oversized("", record, record_name(record, index))
        if fault and fault.problem == TOO_DEEP and fault.field.endswith("abilities"):
            yield fault._replace(problem=NESTED_TOO_DEEP)
        elif fault:
            yield fault
        else:
            try:
                valid.append(MetaZooCard.model_validate(record))
            except ValidationError as error:
                yield from located(error, {"": records}, ("", index))


def added(box: Box, texts: Sequence[str]) -> Box:
    """The box, with the cards of these stored sets. `read` has checked them, so they are trusted."""
    if not texts:
        return box
    contents = json.loads(box.text)
    contents["cards.json"] += [record for text in texts for record in json.loads(text)]
    return InstalledBox.of(contents)


def exported(text: str) -> str:
    """A stored set as a file, with one card to a line."""
    cards = (json.dumps(record, ensure_ascii=False, separators=(",", ":")) for record in json.loads(text))
    return "[\n" + ",\n".join(cards) + "\n]\n"


class _PublishedKeys(GenerateJsonSchema):
    """Names each of the schema's `$defs` as it is published, since other schemas may refer to it."""

    def normalize_name(self, name: str) -> str:
        return PUBLISHED_KEYS.get(name) or super().normalize_name(name)


def schema() -> str:
    """The JSON Schema of a card set, as docs/ has it."""
    body = CARD_SET.json_schema(schema_generator=_PublishedKeys)
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **body}, indent=1) + "\n"
