"""Reading a file that was attached to a command."""

import discord
from babel.numbers import format_decimal

from bot.tables import Refusal
from engines.core.i18n import Translatable, _, language
from engines.core.words.phrases import sentences


async def read(file: discord.Attachment, most: int, too_big: Translatable) -> bytes:
    """The file's contents, if they are at most so many bytes. `too_big` has the fields `most` and `size`."""
    if file.size > most:
        limit, size = (format_decimal(each, locale=language().locale) for each in (most, file.size))
        raise Refusal(sentences(too_big(most=limit, size=size), _("Nothing was saved.")))
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refusal(_("Discord would not give me that file. Please attach it again.")) from error
