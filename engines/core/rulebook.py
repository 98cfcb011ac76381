"""Looking things up in a game's rules."""

import re
from collections.abc import Iterable
from importlib.resources import files

from rapidfuzz import fuzz, process, utils

from engines.core.phrases import capital
from engines.core.words import Lesson, Topic

RULE = re.compile(r"^- \*\*(?P<key>[A-Z]+-\d+) (?P<title>.+?)\.\*\* (?P<text>.+(?:\n  .+)*)", re.MULTILINE)
LESSON = re.compile(r"- \*\*(?P<key>\w+): (?P<title>.+?)\.\*\* (?P<text>.+?) \*See (?P<rules>.+?)\.\*")

FILLERS = re.compile(r"\b(?:a|an|are|can|do|does|how|i|is|my|of|the|to|what|when|who)\b", re.IGNORECASE)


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


def cited(topics: Iterable[Topic], names: Iterable[str]) -> list[Topic]:
    """By key or title, in the order of the names."""
    known = {name.casefold(): topic for topic in topics for name in (topic.title, topic.key)}
    return list(dict.fromkeys(known[name] for name in map(str.casefold, names) if name in known))


def listed(title: str, lines: Iterable[str]) -> Topic:
    return Topic(title, title, "\n".join(f"- {capital(line)}." for line in lines))


def search(topics: Iterable[Topic], query: str, limit: int) -> list[Topic]:
    """The topics that a query names by number, or else those nearest to its words, best first."""
    words = _words(query)
    topics = list(topics)
    numbered = "".join(word for word in words if word not in ("card", "rule"))
    if named := [topic for topic in topics if "".join(_words(topic.key)) == numbered]:
        return named[:limit]
    bodies = [(_words(topic.title), _words(topic.text)) for topic in topics]
    scores = [0.0] * len(topics)
    for word in _words(FILLERS.sub("", query)):
        hits = [
            (3 + 4 / len(title)) * _likeness(word, title) + _likeness(word, text) for title, text in bodies
        ]
        # A word that is everywhere says little about which topic is meant.
        rarity = 1 / (1 + sum(hit > 0 for hit in hits)) ** 0.5
        scores = [score + hit * rarity for score, hit in zip(scores, hits, strict=True)]
    order = sorted(range(len(topics)), key=lambda index: -scores[index])
    # Cards with the same power would crowd out the rules.
    distinct: dict[str, Topic] = {}
    for index in order:
        if scores[index] > 0:
            distinct.setdefault(topics[index].title, topics[index])
    return list(distinct.values())[:limit]


def _words(text: str) -> list[str]:
    return utils.default_process(text).split()


def _likeness(word: str, words: list[str]) -> float:
    match = process.extractOne(word, words, scorer=fuzz.ratio, score_cutoff=80)
    return (match[1] / 100) ** 3 if match else 0
