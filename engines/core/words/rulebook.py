"""Reading a game's rules, its lessons and the words by which players look for them."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from importlib.resources import files
from typing import Any, NamedTuple

from engines.core.box import Box
from engines.core.game import AnyGame
from engines.core.i18n import ENGLISH, cached_words, from_data, language, speaking
from engines.core.words.contract import Lesson, Topic
from engines.core.words.phrases import capital, full_stop

RULE = re.compile(r"^- \*\*(?P<key>[A-Z]+-\d+) (?P<title>.+?)\.\*\* (?P<text>.+(?:\n  .+)*)", re.MULTILINE)
LESSON = re.compile(r"- \*\*(?P<key>\w+): (?P<title>.+?)\.\*\* (?P<text>.+?) \*See (?P<rules>.+?)\.\*")


class SearchWords(NamedTuple):
    """The vocabulary for searching a game's rules, from search_words.toml."""

    fillers: set[str]
    vague: set[str]
    forms: dict[str, str]  # an irregular form, and its word
    synonyms: list[tuple[str, str]]  # what a player says, and the rules' word for it
    phrases: dict[str, list[str]]  # by a topic's key, what players call it
    situations: dict[str, str]  # by a rule's key, how they describe the need for it


def parse_rules(book: str) -> list[Topic]:
    """The entries of a rules.md, each written as `- **GZ-1 Title.** Text`."""
    return [
        Topic(rule["key"], rule["title"], re.sub(r"\n +(?![- ])", " ", rule["text"]))
        for rule in RULE.finditer(book)
    ]


def parse_lessons(book: str) -> dict[str, Lesson]:
    """The entries of a lessons.md, each written as `- **key: Title.** Text *See GZ-1, GZ-2.*`."""
    return {
        entry["key"]: Lesson(entry["title"], entry["text"], tuple(entry["rules"].split(", ")))
        for entry in LESSON.finditer(" ".join(book.split()))
    }


def rules(game: AnyGame) -> list[Topic]:
    """The game's numbered rules."""
    found = parse_rules((files(game.package) / "rules.md").read_text(encoding="utf-8"))
    return [Topic(rule.key, from_data(rule.title), from_data(rule.text)) for rule in found]


@cached_words(maxsize=16)
def lessons(game: AnyGame) -> Mapping[str, Lesson]:
    """The game's lessons, by the kind of decision that a prompt names."""
    found = parse_lessons((files(game.package) / "lessons.md").read_text(encoding="utf-8"))
    return {
        key: Lesson(from_data(each.title), from_data(each.text), each.rules) for key, each in found.items()
    }


def topics(game: AnyGame, box: Box | None = None) -> list[Topic]:
    """The rules and the components, to be looked up."""
    return [*rules(game), *game.words.component_topics(game.parts(box))]


def read_search_words(package: str) -> SearchWords:
    """Read the search words that all games share, and the package's own, in the reader's language."""
    words = SearchWords(set(), set(), {}, [], {}, {})
    for tables in map(search_tables, ("engines.core", package)):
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


def search_tables(package: str) -> dict[str, Any]:
    """What a package's file of search words holds, if it has one in the reader's language."""
    if language() is ENGLISH:
        path = files(package) / "search_words.toml"
    else:
        path = files("engines.locales") / language().code / "search" / f"{package.rpartition('.')[2]}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


def cited(topics: Iterable[Topic], names: Iterable[str]) -> list[Topic]:
    """The topics that these names give by key or title, in the order of the names."""
    known = {name.casefold(): topic for topic in topics for name in (topic.title, topic.key)}
    return list(dict.fromkeys(known[name] for name in map(str.casefold, names) if name in known))


def listed(title: Callable[[], str], lines: Iterable[str]) -> Topic:
    """A page of components, one to a line. Its key is its English title, by which search words name it."""
    with speaking(ENGLISH):
        key = title()
    return Topic(key, title(), "\n".join(f"- {full_stop(capital(line))}" for line in lines))
