"""What the pages that show a table have in common."""

from bot.tables.viewpoint import Viewpoint
from bot.ui.controls import Button, play_button
from bot.ui.table_text import where
from db import Table


def heading(viewpoint: Viewpoint) -> str:
    return f"**{viewpoint.game.title}** · {viewpoint.stage} · {where(viewpoint.table)}"


def play_if_seated(user_id: int, table: Table) -> list[Button]:
    """The Play button, if the game is running and the user has a seat in it."""
    if table.waiting and table.seat_of(user_id) is not None:
        return [play_button(table)]
    return []
