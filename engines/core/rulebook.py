"""Reading a game's rules, its lessons and the words by which players look for them."""

import re
import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import NamedTuple

from engines.core.phrases import capital
from engines.core.words import Lesson, Topic

RULE = re.compile(r"^- \*\*(?P<key>[A-Z]+-\d+) (?P<title>.+?)\.\*\* (?P<text>.+(?:\n  .+)*)", re.MULTILINE)
LESSON = re.compile(r"- \*\*(?P<key>\w+): (?P<title>.+?)\.\*\* (?P<text>.+?) \*See (?P<rules>.+?)\.\*")


class SearchWords(NamedTuple):
    fillers: set[str]
    vague: set[str]
    forms: dict[str, str]  # an irregular form, and its word
    synonyms: list[tuple[str, str]]  # what a player says, and the rules' word for it
    phrases: dict[str, list[str]]  # by a topic's key, what players call it
    situations: dict[str, str]  # by a rule's key, how they describe the need for it


def read_rules(package: str) -> list[Topic]:
    """The entries of a package's rules.md, each written as `- **GZ-1 Title.** Text`."""
    book = (files(package) / "rules.md").read_text(encoding="utf-8")
    return [
        Topic(rule["key"], rule["title"], re.sub(r"\n +(?![- ])", " ", rule["text"]))
        for rule in RULE.finditer(book)
    ]


def read_lessons(package: str) -> dict[str, Lesson]:
    """The entries of a package's lessons.md, each written as `- **key: Title.** Text *See GZ-1, GZ-2.*`."""
    book = " ".join((files(package) / "lessons.md").read_text(encoding="utf-8").split())
    return {
        entry["key"]: Lesson(entry["title"], entry["text"], tuple(entry["rules"].split(", ")))
        for entry in LESSON.finditer(book)
    }


def read_search_words(package: str) -> SearchWords:
    """Those that all games share, and those of the package's search_words.toml if it has one."""
    words = SearchWords(set(), set(), {}, [], {}, {})
    for path in (files(each) / "search_words.toml" for each in ("engines.core", package)):
        tables = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
        words.fillers.update(tables.get("fillers", "").split())
        words.vague.update(tables.get("vague", "").split())
        for word, forms in tables.get("forms", {}).items():
            words.forms.update((form.strip(), word) for form in forms.split(","))
        for word, others in tables.get("synonyms", {}).items():
            words.synonyms.extend((other, word) for other in others.split(","))
        for key, phrases in (tables.get("rules", {}) | tables.get("pages", {})).items():
            words.phrases[key] = phrases.split(",")
        words.situations.update(tables.get("situations", {}))
    return words


def cited(topics: Iterable[Topic], names: Iterable[str]) -> list[Topic]:
    """By key or title, in the order of the names."""
    known = {name.casefold(): topic for topic in topics for name in (topic.title, topic.key)}
    return list(dict.fromkeys(known[name] for name in map(str.casefold, names) if name in known))


def listed(title: str, lines: Iterable[str]) -> Topic:
    return Topic(title, title, "\n".join(f"- {capital(line)}." for line in lines))
