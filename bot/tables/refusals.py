"""Why a table will not do what a user asked."""

from collections.abc import Sequence

from bot.jobs import ExpectedError
from db import Table

# Stands in a refusal's sentence for a time or a link, which only Discord's markup can show.
BLANK = "\N{OBJECT REPLACEMENT CHARACTER}"


class Refusal(ExpectedError):
    """A request that was refused, with nothing changed.

    The message tells the user, in plain text, why and what they can do.
    """

    def __init__(self, reason: str, table: Table | None = None, meant: Sequence[str] = ()) -> None:
        super().__init__(reason)
        self.table = table
        self.meant = meant  # legal moves that look like the refused one


class Stale(Refusal):
    """A refusal of a control that was made for a decision that has passed."""


class AgainstTheRules(Refusal):
    """A refusal of a move that is not legal. `rule` is the rules' own reason, without any advice."""

    def __init__(self, reason: str, rule: str, table: Table, meant: Sequence[str] = ()) -> None:
        super().__init__(reason, table, meant)
        self.rule = rule


class TooSoon(Refusal):
    """A refusal of something that is possible only later.

    The reason has a `BLANK` for that time, which is shown in each reader's time zone.
    """

    def __init__(self, reason: str, at: float, table: Table | None = None) -> None:
        super().__init__(reason, table)
        self.at = at


class Elsewhere(Refusal):
    """A refusal of something that is possible only in other channels.

    The reason has a `BLANK` for links to them.
    """

    def __init__(self, reason: str, channels: Sequence[int]) -> None:
        super().__init__(reason)
        self.channels = channels
