"""The prompts for cards that everyone chooses at once: the draft, and discards for the hand limit."""

from engines.circadians.rules import draft, harvest
from engines.circadians.words.descriptions import power
from engines.circadians.words.prompter import UNTIL_ALL, CircadiansPrompter
from engines.circadians.words.reminders import chosen
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import sentences


def discard_prompt(ask: CircadiansPrompter) -> Prompt:
    board, screen, limit = ask.board, ask.view.screen, ask.parts.figures.hand_limit
    excess, is_alone = harvest.excess(board, screen), sum(base.cards > limit for base in board.bases) == 1
    note = _("The next round then begins, so this is final.") if is_alone else UNTIL_ALL()
    title = _("Discard {number}", number=excess)
    group = Group(title, ask.choices(ask.moves), listed=True, exactly=excess, note=note)
    question = ngettext(
        "You may keep {count} item. Which go?", "You may keep {count} items. Which go?", limit
    )
    return Prompt(question, (group,), chosen(board, screen))


def draft_prompt(ask: CircadiansPrompter) -> Prompt:
    due, is_last = draft.picks_due(ask.board, ask.view.screen), draft.is_last_pack(ask.board)
    note = _("Your last choice starts the game.") if ask.board.rival else UNTIL_ALL()
    groups, rest = [], ""
    if leaders := ask.of("leader"):
        title = _("Your leader, now or later") if due and not is_last else _("Your leader")
        choices = tuple(_card(ask, move) for move in leaders)
        groups.append(Group(title, choices, note=note if choices[0].final else ""))
    if due:
        # A list hides the picture, so its hints give the price and points too.
        items = ask.choices(ask.of("keep")) if due > 1 else tuple(_card(ask, move) for move in ask.of("keep"))
        title = ngettext("Keep {count} item", "Keep {count} items", due)
        groups.append(Group(title, items, due > 1, exactly=due, note=note if items[0].final else ""))
        rest = _("The other items are discarded.") if is_last else _("The other items pass on.")
    detail = sentences(rest, chosen(ask.board, ask.view.screen))
    return Prompt(_draft_question(bool(leaders), due), tuple(groups), detail)


def _draft_question(needs_leader: bool, due: int) -> str:
    if not due:
        return _("Choose your leader.")
    if needs_leader:
        return ngettext(
            "Choose your leader and {count} item to keep.",
            "Choose your leader and {count} items to keep.",
            due,
        )
    return ngettext("Choose {count} item to keep.", "Choose {count} items to keep.", due)


def _card(ask: CircadiansPrompter, move: Move) -> Choice:
    """A card's button, with just its power, since the picture has its price and points."""
    return ask.choice(move, hint=power(ask.parts, move.subject))
