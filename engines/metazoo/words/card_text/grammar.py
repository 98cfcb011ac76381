"""Messages that inflect. The words and the rules are in a language's catalogue; English needs none.

A phrase is worded only when the sentence around it is known, under a set of *tags*. These are any words
that the translator likes, such as `acc`, `f` or `pl`. A translation may hold:

    {unit:acc weak}      A field, worded with those tags. `capital` also raises its first letter.
    {unit:* weak}        The same, in agreement: the field gets this phrase's tags and lends it its own.
    <#f pl>              This phrase's own tags.
    <f dat=er|f=e|es>    A choice: the first text whose tags all hold, or nothing. Choices may nest.
    <unit.pl=sind|ist>   A choice by the tags of a field.
    <@name>              A choice that `SHARED_CHOICES` defines, on a line such as `name: f=e|es`.

The code gives two tags: `several` to a pick that can be more than one unit, and `formula` to an amount that
is worked out. A pronoun has the tags of what it stands for, and `known`, if that was the last thing named.

The texts of a choice cannot hold `=` or `|`. Only translations are read for these marks: what fills a field,
such as a server's name for a card, never is.

`pgettext`, `npgettext` and `NP_` are named as in `engines.core.i18n`, so that their messages are extracted.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from string import Formatter

from engines.core.i18n import language
from engines.core.words.phrases import capital

Tags = frozenset[str]

AGREES = "*"
OWN_TAGS = re.compile(r"<#([^<>]*)>")
SHARED_CHOICE = re.compile(r"<@([^<>]*)>")
INNERMOST_CHOICE = re.compile(r"<([^<>]*)>")


@dataclass(frozen=True, slots=True)
class Phrase:
    """A translation and what fills its fields. `str` words it, with no tags but its own."""

    template: str
    fields: Mapping[str, object]
    tags: Tags

    def tagged(self, *tags: str) -> "Phrase":
        return replace(self, tags=self.tags.union(tags))

    def worded(self, asked: Iterable[str] = ()) -> str:
        tags = self.tags.union(asked)
        of_fields = (f"{name}.{tag}" for name, value in self.fields.items() for tag in _tags_of(value))
        pieces = []
        for text, name, spec in _parsed(_chosen(self.template, tags.union(of_fields))):
            pieces.append(text)
            if name:
                pieces.append(_filled(self.fields[name], spec, tags))
        return "".join(pieces)

    def __str__(self) -> str:
        return self.worded()


@dataclass(frozen=True, slots=True)
class Message:
    """A message in a constant. Call it for its phrase."""

    context: str
    english: str

    def __call__(self, /, **fields: object) -> Phrase:
        return _phrase(self.translation(), fields)

    def translation(self) -> str:
        return language().catalogue.pgettext(self.context, self.english)


def NP_(context: str, message: str) -> Message:
    return Message(context, message)


def pgettext(context: str, message: str, /, **fields: object) -> Phrase:
    return Message(context, message)(**fields)


def npgettext(context: str, singular: str, plural: str, count: int, /, **fields: object) -> Phrase:
    form = language().catalogue.npgettext(context, singular, plural, count)
    return _phrase(form, {"count": count, **fields})


SHARED_CHOICES = NP_("card text; the choices that messages share, one on a line (see grammar.py)", "none")


def listed(items: Iterable[Phrase], ending: Message) -> Phrase:
    """A list whose items can inflect. `ending` joins the `last` of them to the `others`."""

    def comma(first: Phrase, second: Phrase) -> Phrase:
        return pgettext("card text; early items of a list", "{first}, {second}", first=first, second=second)

    *others, last = items
    return ending(others=reduce(comma, others), last=last) if others else last


def _phrase(translation: str, fields: Mapping[str, object]) -> Phrase:
    template, tags = _prepared(translation, SHARED_CHOICES.translation())
    lent = (_tags_of(fields[name]) for _text, name, spec in _parsed(template) if AGREES in spec)
    return Phrase(template, fields, tags.union(*lent))


def _tags_of(value: object) -> Tags:
    return value.tags if isinstance(value, Phrase) else Tags()


@lru_cache(2048)
def _prepared(translation: str, shared: str) -> tuple[str, Tags]:
    """The translation with the shared choices written out and its own tags taken out; and those tags."""
    choices = dict(line.split(": ", 1) for line in shared.splitlines() if ": " in line)
    template = SHARED_CHOICE.sub(lambda found: f"<{choices[found[1]]}>", translation)
    return OWN_TAGS.sub("", template), Tags(" ".join(OWN_TAGS.findall(template)).split())


@lru_cache(2048)
def _parsed(template: str) -> tuple[tuple[str, str, Tags], ...]:
    """Each stretch of text, with the name and the tags of the field that follows it."""
    parts = Formatter().parse(template)
    return tuple((text, name or "", Tags((spec or "").split())) for text, name, spec, _conversion in parts)


def _chosen(template: str, tags: Tags) -> str:
    def choose(found: re.Match[str]) -> str:
        options = (option.rpartition("=") for option in found[1].split("|"))
        return next((text for needed, _sign, text in options if tags.issuperset(needed.split())), "")

    while INNERMOST_CHOICE.search(template):
        template = INNERMOST_CHOICE.sub(choose, template)
    return template


def _filled(value: object, spec: Tags, around: Tags) -> str:
    asked = (spec | around if AGREES in spec else spec) - {AGREES, "capital"}
    text = value.worded(asked) if isinstance(value, Phrase) else str(value)
    return capital(text) if "capital" in spec else text
