"""Ways to join whole messages, beyond those in `engines.core.words.phrases`."""

from collections.abc import Iterable
from functools import reduce

from engines.core.i18n import Translatable
from engines.core.words.phrases import full_stop, sentences


def open_ended(*facts: str) -> str:
    """Facts as sentences, the last without its full stop, as a hint has them. Empty ones are left out."""
    told = list(filter(None, facts))
    return sentences(*map(full_stop, told[:-1]), *told[-1:])


def closed(*facts: str) -> str:
    """Facts as sentences, each with its full stop. Empty ones are left out."""
    return sentences(*(full_stop(fact) for fact in facts if fact))


def chained(link: Translatable, items: Iterable[str]) -> str:
    """One or more items, each joined to those before it by a message with `{first}` and `{second}`."""
    return reduce(lambda first, second: link(first=first, second=second), items)
