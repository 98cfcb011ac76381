"""The command list in each language that Longtable speaks."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from engines.core.i18n import language_for

# The context of a whole name, such as "game new", whose last word is translated.
COMMAND_NAME = "command name"
# Options' names stay as they are, because messages and the manual spell them out for pasting.
TEXTS = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)


class CommandTranslator(app_commands.Translator):
    """Gives Discord the commands' names, descriptions and choices."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        catalogue = language_for(locale.value).catalogue
        if context.location in (Location.command_name, Location.group_name):
            english = context.data.qualified_name
            translated = catalogue.pgettext(COMMAND_NAME, english)
        elif context.location in TEXTS:
            english = string.message
            translated = catalogue.gettext(english)
        else:
            return None
        return None if translated == english else translated
