"""Following a table or a league, to hear of its result."""

from bot.tables.refusals import Refusal
from db import Store
from db.interests import Subject
from engines.core.i18n import ngettext

MOST_FOLLOWED, MOST_FOLLOWERS = 100, 200  # by one person; of one table or league


async def follow(store: Store, subject: Subject, subject_id: int, user_id: int, is_on: bool) -> None:
    """Begin or stop following. Raises `Refusal` past a limit."""
    followers = await store.interests.followers(subject, subject_id)
    if is_on and user_id not in followers:
        if await store.interests.count_follows(user_id) >= MOST_FOLLOWED:
            raise Refusal(
                ngettext(
                    "You follow {count} table or league, which is the most.",
                    "You follow {count} tables and leagues, which is the most.",
                    MOST_FOLLOWED,
                )
            )
        if len(followers) >= MOST_FOLLOWERS:
            raise Refusal(
                ngettext(
                    "{count} person follows that, which is the most.",
                    "{count} people follow that, which is the most.",
                    MOST_FOLLOWERS,
                )
            )
    await store.interests.set_following(subject, subject_id, user_id, is_on)
