"""Every word of the effect vocabulary (MZ-101) has a case."""

from typing import Literal, get_args, get_origin

from pydantic import BaseModel

from engines.metazoo.components.abilities import Ability
from engines.metazoo.components.cards import MetaZooCard, walk
from tests.engines.metazoo.rules.test_card_amounts import AMOUNTS, CONDITIONS
from tests.engines.metazoo.rules.test_card_costs import COSTS
from tests.engines.metazoo.rules.test_card_operations import OPERATIONS
from tests.engines.metazoo.rules.test_card_selectors import SELECTORS
from tests.engines.metazoo.rules.test_card_statics import STATICS
from tests.engines.metazoo.rules.test_card_triggers import TRIGGERS


def word(model, field, value=None):
    """An inherited field is one word, and so is a named selector wherever it stands."""
    if value is not None and field in ("to", "vs", "count", "sacrifice"):
        return f"selector {value}"
    owner = next(each for each in model.__mro__ if field in vars(each).get("__annotations__", ()))
    return f"{owner.__name__}.{field}" + ("" if value is None else f" {value}")


def leaves(annotation):
    """The records and fixed words that a type allows."""
    if get_origin(annotation) is Literal:
        yield from (each for each in get_args(annotation) if isinstance(each, str))
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    else:
        for each in get_args(annotation):
            yield from (() if isinstance(each, str) else leaves(each))


def vocabulary():
    words, models = set(), list(leaves(Ability))
    for model in models:
        for field, info in model.model_fields.items():
            words.add(word(model, field))
            for leaf in leaves(info.annotation):
                if isinstance(leaf, str):
                    words.add(word(model, field, leaf))
                elif leaf not in models:
                    models.append(leaf)
    return words


def test_every_word_of_the_vocabulary_is_on_a_card_that_is_tested():
    cases = (*TRIGGERS, *COSTS, *STATICS, *SELECTORS, *AMOUNTS, *CONDITIONS, *OPERATIONS)
    records = (MetaZooCard.model_validate(record) for each in cases for record in each.values[0].cards)
    used = set()
    for part in walk(record.abilities for record in records):
        used |= {word(type(part), field) for field in part.model_fields_set}
        for field, value in part:
            values = value if isinstance(value, tuple | dict) else [value]
            used |= {word(type(part), field, each) for each in values if isinstance(each, str)}
    # Or a change to how the vocabulary is declared could leave nothing to compare.
    assert {
        "Affect.op hex",
        "Cost.aura any",
        "UnitFilter.pick per_lane",
        "Condition.is_ done",
    } <= vocabulary()
    assert vocabulary() - used == set()
