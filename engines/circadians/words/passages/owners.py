"""Whose a die or a harvester is, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.circadians.state import OwnedDie
from engines.core.i18n import _, pgettext
from engines.core.words.text_board import who


class PieceOwners(NamedTuple):
    """Names the owners of pieces to one viewer. The Rival is numbered after the seats."""

    names: Sequence[str]
    viewer: int | None

    def die(self, die: OwnedDie) -> str:
        if die.owner == self.viewer:
            return _("a {value} from you", value=die.value)
        if die.owner == len(self.names):
            return _("a {value} from the Rival", value=die.value)
        return _("a {value} from {player}", value=die.value, player=who(self.names, die.owner))

    def harvester(self, owner: int) -> str:
        if owner == self.viewer:
            return pgettext("a harvester", "yours")
        if owner == len(self.names):
            return pgettext("a harvester", "that of the Rival")
        return pgettext("a harvester", "that of {player}", player=who(self.names, owner))
