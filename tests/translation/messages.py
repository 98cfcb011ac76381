"""Every message that is marked for translation."""

import ast
import json
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from bot.cogs import install
from bot.cogs.decks.commands import CardCommands, DeckCommands
from bot.ui.translator import COMMAND_NAME
from engines.core.i18n import DATA_CONTEXT
from engines.core.words import rulebook

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "engines", "render")
KEYWORDS = DEFAULT_KEYWORDS | {"NP_": DEFAULT_KEYWORDS["pgettext"], "locale_str": None}
SHOWN_FIELDS = ("name", "plan")  # of the records in data files


def marking_calls(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in KEYWORDS:
            yield node


def from_python(file, *_keywords_and_tags, options):
    """Babel's own reader misses a call inside an f-string, and one inside another call's arguments."""
    for call in marking_calls(ast.parse(file.read())):
        texts = tuple(each.value if isinstance(each, ast.Constant) else None for each in call.args)
        yield call.lineno, call.func.id, texts, []


def from_json(file, *_keywords_and_tags, options):
    found = []
    json.load(file, object_hook=lambda record: found.extend(map(record.get, SHOWN_FIELDS)))
    return as_data(text for text in found if isinstance(text, str))


def from_markdown(file, *_keywords_and_tags, options):
    book = file.read().decode()
    entries = [*rulebook.parse_rules(book), *rulebook.parse_lessons(book).values()]
    return as_data(text for entry in entries for text in (entry.title, entry.text))


def from_page(file, *_keywords_and_tags, options):
    return as_data([file.read().decode()])


def as_data(texts):
    return ((0, "pgettext", (DATA_CONTEXT, text), []) for text in texts)


READERS = [
    ("**.py", from_python),
    ("**/data/*.json", from_json),
    ("**/rules.md", from_markdown),
    ("**/lessons.md", from_markdown),
    ("**/privacy.md", from_page),
]


def command_names():
    """Each command's whole name. A game's own commands are its notation, and stay as they are."""
    names = ["game"]
    for cog in *install.COGS, DeckCommands, CardCommands, *install.GAME_COGS:
        group = ["game"] if cog in install.GAME_COGS else []
        if cog.__cog_is_app_commands_group__:
            group = [str(cog.__cog_group_name__)]
            names += group
        names += [" ".join([*group, command.name]) for command in cog.__cog_app_commands__]
    return (("bot/cogs/install.py", 0, name, COMMAND_NAME) for name in names)


def extracted(folders):
    yield from command_names()
    for folder in folders:
        for file, line, message, _comments, context in extract_from_dir(
            ROOT / folder, READERS, keywords=KEYWORDS
        ):
            yield f"{folder}/{file}", line, message, context


@cache
def template(folders=PACKAGES):
    catalogue = Catalog(project="Longtable")
    for file, line, message, context in extracted(folders):
        catalogue.add(message, locations=[(file, line)], context=context)
    return catalogue
