"""Made-up languages that show which words were never marked, and where messages were glued together.

They know only the messages that Babel extracts, and spell those in accented letters. So any plain letters
that reach a reader did not come from a message that a translator would see.
"""

import re
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

from babel import Locale

from engines.core.i18n import DATA_CONTEXT, LANGUAGES, Language
from engines.core.words.symbols import shown
from tests.translation.messages import PACKAGES, template

ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúѵŵхýžÁБÇÐÉФĜĤÍĴĶĻМÑÓÞǪŔŠŢÚѴŴХÝŽ")
# A translator leaves fields, commands and code as they are.
UNTRANSLATED = re.compile(r"(\{[^{}]*\}|`[^`]*`|(?<![\w/}])/[a-z]+(?: (?:new|end|import|move)\b)?)")
OPEN, CLOSE, OPEN_FIELD, CLOSE_FIELD = "⟦⟧⟨⟩"
NO_BRACKETS = str.maketrans("", "", OPEN + CLOSE + OPEN_FIELD + CLOSE_FIELD)

# What is the same in every language: notation in quotes, code, commands, links, mentions, emojis and times;
# ids such as B2 or GZ-12; Roman numerals; and single capitals, which name things on a board.
NOT_WORDS = re.compile(
    r"“[a-z0-9 ;:_+,.'-]+”|`[^`]*`|(?<![\w/])/[a-z]+(?: (?:new|end|import|move)\b)?|https://\S+|<[@#/:at][^<>]*>"
    r"|\b[A-Za-z]{1,2}-?\d+[A-Za-z]?\b|\b[IV]+\b|\b[A-Z]\b"
)


class Accents(NullTranslations):
    def __init__(self, bracketed):
        super().__init__()
        self.bracketed = bracketed
        messages = template((*PACKAGES, "tests/sealed_bids"))
        self.known = {(each.context, each.id[0] if each.pluralizable else each.id) for each in messages}

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, count):
        return self.npgettext(None, singular, plural, count)

    def pgettext(self, context, message):
        return self.npgettext(context, message, message, 1)

    def npgettext(self, context, singular, plural, count):
        english = singular if count == 1 else plural
        if (context, singular) not in self.known:
            return english
        parts = UNTRANSLATED.split(english)
        parts[::2] = [text.translate(ACCENTED) for text in parts[::2]]
        if not self.bracketed or not english.strip(",; "):
            return "".join(parts)
        if context != DATA_CONTEXT:
            parts[1::2] = [
                OPEN_FIELD + kept + CLOSE_FIELD if kept[0] == "{" else kept for kept in parts[1::2]
            ]
        return OPEN + "".join(parts) + CLOSE


@cache
def accented():
    """Its locale is Greek, so that Babel's own words have no plain letters either."""
    return LANGUAGES.setdefault("accented", Language("accented", Locale("el"), Accents(bracketed=False)))


@cache
def bracketed():
    """As `accented`, with each message and each field in brackets. It is too wide for a picture."""
    return LANGUAGES.setdefault("bracketed", Language("bracketed", Locale("el"), Accents(bracketed=True)))


def unmarked(text):
    """The words in plain letters."""
    return re.findall(r"[A-Za-z]+", NOT_WORDS.sub(" ", shown(text).translate(NO_BRACKETS)))


# Only spaces part a message that ends in a word from the next, or a number from a message.
GLUE = re.compile(rf"(?:\w[{CLOSE}{CLOSE_FIELD}]*{CLOSE} *[{OPEN}\d]|\d +{OPEN})")


def glued(text):
    """The places in a `bracketed` text where a translator could not change the order of the words."""
    text = shown(text)
    return [text[max(0, found.start() - 20) : found.end() + 20] for found in GLUE.finditer(text)]
