"""`make messages`: bringing each language's catalogues into line with the source, and finding faults."""

import re
from collections import defaultdict
from string import Formatter

from babel.messages import Catalog, pofile
from rapidfuzz import fuzz, process

from engines import GAMES
from engines.core.i18n import DATA_CONTEXT
from engines.locales import compiler
from tests.translation.messages import template

CARDS = ("engines/metazoo/words/card_text/", "engines/metazoo/data/")
COMMAND = re.compile(r"(?<![A-Za-z0-9_/}äöüß])/[a-z]+\b", re.ASCII)


def forms(text):
    """A message's singular and plural, or its one form."""
    return (text,) if isinstance(text, str) else tuple(text)


def key(message):
    return message.context, forms(message.id)


def part_of(message):
    """The file that a message is kept in: its game's, the bot's, or the one for all that they share."""
    parts = set()
    for path, _line in message.locations:
        layer, package, *_ = path.split("/")
        if path.startswith(CARDS):
            parts.add("metazoo-cards")
        else:
            parts.add("bot" if layer == "bot" else package if package in GAMES else "common")
    if parts == {"metazoo", "metazoo-cards"}:
        return "metazoo-cards"
    return parts.pop() if len(parts) == 1 else "common"


def translations(folder):
    return {key(message): message for message in compiler.merged(folder) if message.id}


def updated(folder, wanted, known):
    """Each part's catalogue. A new message borrows the translation of a like one that has gone, as fuzzy."""
    kept = {key(message) for message in wanted}
    gone = {
        each: each[1][0] for each, message in known.items() if each not in kept and any(forms(message.string))
    }
    parts = defaultdict(lambda: Catalog(folder.name, header_comment="", project="Longtable", fuzzy=False))
    for message in filter(lambda each: each.id, wanted):
        old, flags = known.get(key(message)), set()
        if not old:
            like = process.extractOne(forms(message.id)[0], gone, scorer=fuzz.ratio, score_cutoff=70)
            if like and known[like[2]].pluralizable == message.pluralizable:
                old, flags = known[like[2]], {"fuzzy"}
        parts[part_of(message)].add(
            message.id,
            old.string if old else None,
            [(path, None) for path in dict.fromkeys(path for path, _line in message.locations)],
            flags | (old.flags & {"fuzzy"} if old else set()),
            user_comments=old.user_comments if old else (),
            context=message.context,
        )
    return parts


def save(path, catalogue):
    # No dates and no names, so that a file changes only when its messages do.
    headers = [
        each for each in catalogue.mime_headers if each[0] in ("Language", "Plural-Forms", "Content-Type")
    ]
    with path.open("wb") as file:
        file.write(b'msgid ""\nmsgstr ""\n')
        file.writelines(f'"{name}: {value}\\n"\n'.encode() for name, value in headers)
        file.write(b"\n")
        pofile.write_po(file, catalogue, width=0, omit_header=True)


def fields(text):
    return {field for _text, field, *_ in Formatter().parse(text) if field is not None}


def fault(message):
    """What is wrong with a translation, if anything."""
    english, translated = forms(message.id), forms(message.string or "")
    if message.fuzzy:
        return "its English has changed"
    if not all(translated):
        return "it is not translated"
    if any(set(COMMAND.findall(each)) != set(COMMAND.findall(english[-1])) for each in translated[-1:]):
        return "it names other commands"
    if message.context == DATA_CONTEXT:
        return None
    # The singular may say "one" in place of the number, or the other way about.
    spare = {"count"} if message.pluralizable else set()
    try:
        if any(fields(each) - spare != fields(" ".join(english)) - spare for each in translated):
            return "its fields are wrong"
    except ValueError:
        return "its braces do not match"
    return "it lacks {count}" if fields(english[-1]) - fields(translated[-1]) else None


def faults(wanted, known):
    wanted = {key(message) for message in wanted if message.id}
    yield from (f"missing: {each}" for each in wanted - known.keys())
    yield from (f"stale: {each}" for each in known.keys() - wanted)
    yield from (f"{why}: {each}" for each, message in known.items() if (why := fault(message)))


if __name__ == "__main__":
    for language in sorted(path for path in compiler.FOLDER.glob("[a-z]*") if path.is_dir()):
        for part, messages in updated(language, template(), translations(language)).items():
            save(language / f"{part}.po", messages)
        compiler.compile_language(language)
        print(f"{language.name}: {len(list(faults(template(), translations(language))))} to mend")
