"""The translated names of a game's components, which players type as they see them."""

import json
import re
from collections.abc import Callable

from engines.core.box import Box
from engines.core.i18n import cached_words, from_data
from engines.core.notation.text import longest_first, loosely

LETTER = "[a-z]"  # Japanese has no spaces, so a name may touch anything else


def in_english(box: Box, text: str) -> str:
    """The text with the names that notation uses in place of the reader's. Without any, it is empty."""
    return _translator(box)(text)


@cached_words(maxsize=32)
def _translator(box: Box) -> Callable[[str], str]:
    records: list[dict[str, object]] = []
    json.loads(box.text, object_hook=records.append)
    names = [name for record in records if isinstance(name := record.get("name"), str)]
    whole = {loosely(from_data(name)): loosely(name) for name in names}
    # A name with a title, as in "Bramble, Hedge Warden", is mostly typed without it.
    short = {shown.partition(",")[0]: name.partition(",")[0] for shown, name in whole.items()}
    english = {shown: name for shown, name in (short | whole).items() if shown != name}
    if not english:
        return lambda _text: ""
    pattern = re.compile(f"(?<!{LETTER})(?:{longest_first(english)})(?!{LETTER})")

    def translate(text: str) -> str:
        text, count = pattern.subn(lambda found: f" {english[found[0]]} ", loosely(text))
        return " ".join(text.split()) if count else ""

    return translate
