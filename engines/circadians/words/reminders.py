"""Reminders that both the prompts and the text board give a player."""

from engines.circadians.components.goods import DIE
from engines.circadians.state import Board, Screen
from engines.circadians.words.amounts import amount_of
from engines.circadians.words.names import card_name
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import all_of


def going_back(board: Board, seat: int, gained: int) -> str:
    """A warning, without a full stop, if the rest phase would take back some of these new dice (CF-62)."""
    limit = board.parts.figures.dice_limit
    over = min(gained, board.bases[seat].dice + gained - limit)
    if over <= 0:
        return ""
    return ngettext(
        "{dice} would go straight back: you may keep {limit}",
        "{dice} would go straight back: you may keep {limit}",
        over,
        dice=amount_of(DIE, over),
        limit=limit,
    )


def chosen(board: Board, screen: Screen) -> str:
    """What a player has picked in secret, in the draft or for the hand limit."""
    drafting = board.phase == "draft"
    cards = (screen.leader, *screen.hand, *screen.picks) if drafting else screen.picks
    names = all_of(card_name(board.parts, card) for card in cards if card)
    if not names:
        return ""
    if drafting:
        return _("You have chosen {cards}.", cards=names)
    return _("You have chosen to discard {cards}.", cards=names)
