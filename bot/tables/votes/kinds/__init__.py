"""The kinds of poll.

To add one, write a subclass of `Proposal` or `Poll` in a file here, and import it below. Then give it its
sentences in `bot/cogs/votes/wording.py`, and a command in `bot/cogs/votes/commands.py`.
"""

from bot.tables.votes.kinds.end import EndProposal
from bot.tables.votes.kinds.export import ExportProposal
from bot.tables.votes.kinds.late import LateVote
from bot.tables.votes.kinds.rewind import RewindProposal

__all__ = ["EndProposal", "ExportProposal", "LateVote", "RewindProposal"]
