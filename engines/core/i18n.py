"""Marking text for translation with gettext, and the language that the present reader is given.

A sentence is one message with named fields: `_("{name} resigned.", name=name)`. The functions here
look the message up and fill its fields in. The translations are in `engines/locales`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache, wraps
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from typing import Any, ParamSpec, TypeVar

from babel import Locale

P = ParamSpec("P")
T = TypeVar("T")

DATA_CONTEXT = "data"


@dataclass(frozen=True, eq=False)
class Language:
    """A language's translations, and its locale."""

    code: str  # its key in `LANGUAGES`
    locale: Locale  # for lists and lengths of time
    catalogue: NullTranslations

    @property
    def name(self) -> str:
        """In itself, so that someone who is lost in another language can find it."""
        return str(self.locale.get_language_name(self.locale)).capitalize()


def _compiled() -> Iterator[Language]:
    for folder in sorted(files("engines.locales").iterdir(), key=lambda each: each.name):
        if (compiled := folder / "longtable.mo").is_file():
            with compiled.open("rb") as file:
                yield Language(folder.name, Locale.parse(folder.name), GNUTranslations(file))


ENGLISH = Language("en", Locale("en", "GB"), NullTranslations())
LANGUAGES = {each.code: each for each in (ENGLISH, *_compiled())}
_language = ContextVar("language", default=ENGLISH)
_aloud = ContextVar("aloud", default=False)


def language() -> Language:
    return _language.get()


def language_for(locale: str) -> Language:
    """The language for a code such as "de" or "pt-BR". An unknown one gets English."""
    return LANGUAGES.get(locale.replace("-", "_")) or LANGUAGES.get(locale.partition("-")[0], ENGLISH)


def speak(chosen: Language) -> None:
    """Use that language for the rest of the running task."""
    _language.set(chosen)


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    """Put all that is worded or drawn inside the block into that language."""
    token = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(token)


def is_aloud() -> bool:
    return _aloud.get()


@contextmanager
def aloud() -> Iterator[None]:
    """Word things for a screen reader: the helpers in `words.phrases` then use words in place of signs."""
    token = _aloud.set(True)
    try:
        yield
    finally:
        _aloud.reset(token)


def _(message: str, /, **fields: object) -> str:
    """Translate a message, and fill in its fields."""
    return _language.get().catalogue.gettext(message).format(**fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a message in the form that suits the number, which is also the field `{count}`."""
    return _language.get().catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Translate a short message that has several meanings. The context tells a translator which is meant."""
    return _language.get().catalogue.pgettext(context, message).format(**fields)


def npgettext(context: str, singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a message that has both a context and a plural."""
    form = _language.get().catalogue.npgettext(context, singular, plural, count)
    return form.format(count=count, **fields)


def from_data(text: str) -> str:
    """Translate a name from a game's data files, or an entry of its rules. A host's own text stays."""
    return _language.get().catalogue.pgettext(DATA_CONTEXT, text)


@dataclass(frozen=True, slots=True)
class Translatable:
    """A message that is written before its reader is known, such as in a constant. Call it for its text."""

    english: str
    context: str = ""

    def __call__(self, /, **fields: object) -> str:
        catalogue = _language.get().catalogue
        if self.context:
            return catalogue.pgettext(self.context, self.english).format(**fields)
        return catalogue.gettext(self.english).format(**fields)

    def __str__(self) -> str:
        return self()


def N_(message: str) -> Translatable:
    """Mark a message now, to be translated when it is called."""
    return Translatable(message)


def NP_(context: str, message: str) -> Translatable:
    """Mark a message with a context now, to be translated when it is called."""
    return Translatable(message, context)


def wording() -> tuple[Language, bool]:
    """The present language, and whether text is for a screen reader.

    It belongs in the key of any cache that holds words.
    """
    return _language.get(), _aloud.get()


def cached_words(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` for a function whose result holds translated text: it also keys on the language."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize)
        def cached(_wording: object, *args: Any, **named: Any) -> T:
            return function(*args, **named)

        @wraps(function)
        def find(*args: P.args, **named: P.kwargs) -> T:
            return cached(wording(), *args, **named)  # type: ignore[arg-type]

        return find

    return decorate
