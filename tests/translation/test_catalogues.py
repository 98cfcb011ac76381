"""Every message has its translation in every language. `make messages` says what to mend."""

import re
from gettext import GNUTranslations

import discord
import pytest
from babel.messages import Catalog

from engines.core.i18n import DATA_CONTEXT, ENGLISH, LANGUAGES, language_for
from engines.locales import compiler
from engines.locales.compiler import FOLDER
from tests.e2e.server import Server
from tests.translation import catalogues
from tests.translation.messages import template

EACH_LANGUAGE = pytest.mark.parametrize("folder", compiler.folders(), ids=lambda folder: folder.name)


def test_german_and_japanese_are_compiled():
    assert {"en", "de", "ja"} <= set(LANGUAGES)


@EACH_LANGUAGE
def test_no_message_is_missing_stale_or_wrong(folder):
    assert not (faults := "\n".join(catalogues.faults(template(), catalogues.translations(folder)))), faults


@EACH_LANGUAGE
def test_the_compiled_catalogue_is_the_present_one(folder):
    with (folder / "longtable.mo").open("rb") as file:
        compiled = GNUTranslations(file)
    for (context, english), message in catalogues.translations(folder).items():
        if not message.pluralizable and not message.fuzzy and message.string:
            assert (
                compiled.pgettext(context, *english) if context else compiled.gettext(*english)
            ) == message.string


def catalogue_of(*messages):
    found = Catalog("de")
    for english, german, context in messages:
        found.add(english, german, [("bot/ui/text.py", 1)], context=context)
    return found


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("{name} resigned.", "{name} gibt auf.", None),
        ("{name} resigned.", "", "not translated"),
        ("{name} resigned.", "{Name} gibt auf.", "fields"),
        ("{name} resigned.", "Jemand gibt auf.", "fields"),
        ("{name} resigned.", "{name gibt auf.", "braces"),
        ("Use /play.", "Nimm /spielen.", "commands"),
        (("{count} die", "{count} dice"), ("ein Würfel", "{count} Würfel"), None),
        (("{count} die", "{count} dice"), ("ein Würfel", "viele Würfel"), "count"),
    ],
)
def test_the_check_sees_each_kind_of_fault(english, german, fault):
    (message,) = filter(lambda each: each.id, catalogue_of((english, german, None)))
    assert fault in catalogues.fault(message) if fault else catalogues.fault(message) is None


def test_a_rule_whose_english_changes_keeps_its_translation_but_fails_until_that_is_checked():
    old = catalogue_of(("Draw 3 cards, and keep one.", "Zieh 3 Karten und behalte eine.", DATA_CONTEXT))
    known = {catalogues.key(each): each for each in old if each.id}
    wanted = catalogue_of(("Draw 4 cards, and keep one.", None, DATA_CONTEXT))
    assert [each.partition(":")[0] for each in catalogues.faults(wanted, known)] == ["missing", "stale"]
    (new,) = filter(lambda each: each.id, catalogues.updated(compiler.FOLDER / "de", wanted, known)["bot"])
    assert (new.string, catalogues.fault(new)) == (
        "Zieh 3 Karten und behalte eine.",
        "its English has changed",
    )


def length(entry):
    """As Discord counts a command: the longest form of each name and description, and each choice's value."""
    texts = (
        [entry.get(field, ""), *entry.get(f"{field}_localizations", {}).values()]
        for field in ("name", "description")
    )
    inside = [*entry.get("options", []), *entry.get("choices", [])]
    return (
        sum(max(map(len, each)) for each in texts)
        + len(str(entry.get("value", "")))
        + sum(map(length, inside))
    )


def check_names(entries, locale):
    names = [each.get("name_localizations", {}).get(locale, each["name"]) for each in entries]
    for name, entry in zip(names, entries, strict=True):
        assert re.fullmatch(r"[-\w]{1,32}", name), name
        assert name == name.lower()
        # Discord also refuses a name that is another's English one.
        assert names.count(name) == 1, name
        assert name not in [other["name"] for other in entries if other is not entry]
        assert len(entry.get("description_localizations", {}).get(locale, "")) <= 100
        for choice in entry.get("choices", []):
            assert len(choice.get("name_localizations", {}).get(locale, "")) <= 100
        check_names(entry.get("options", []), locale)


async def test_the_command_list_is_translated_within_discords_limits(tmp_path):
    async with Server(tmp_path / "games.db").running(workers=False) as server:
        tree = server.bot.tree
        sent = [await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()]
    spoken = [each.value for each in discord.Locale if language_for(each.value) is not ENGLISH]
    assert {language_for(locale).code for locale in spoken} == {
        po.parent.name for po in FOLDER.glob("*/*.po")
    }
    for locale in spoken:
        check_names(sent, locale)
        assert all(locale in command["description_localizations"] for command in sent)
    assert max(map(length, sent)) <= 8000
    (rules,) = (command for command in sent if command["name"] == "rules")
    assert rules["name_localizations"].items() >= {"de": "regeln", "ja": "ルール"}.items()
