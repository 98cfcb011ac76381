"""The prompt for placing a worker."""

from collections.abc import Iterable
from dataclasses import replace

from engines.cooper.rules import workers
from engines.cooper.state import CooperDraft
from engines.cooper.words import previews, symbols
from engines.cooper.words.names import SHAPE_NAMES, section_label
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import trades
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import all_of, full_stop, noted, sentences

MOST_SPACES = 8


def prompt(ask: CooperPrompter, menu: list[str]) -> Prompt:
    within_reach = trades.within_reach(ask)
    for draft, moves in within_reach.items():
        if menu == trades.menu_words(draft):
            return trades.prompt(ask, draft, moves)
    question, buttons, lists = _spaces(ask)
    if menu == ["prices"]:
        key = _("You can pay the green prices. A red number is more than you have.")
        return Prompt(question, (*buttons, *lists), key, back="", focus=CooperFocus("prices"))
    groups = [*buttons, Group("", (Choice(_("Prices…"), menu="prices"),)), *lists]
    if within_reach:
        groups.append(trades.listed(ask, within_reach))
    groups += _closed(ask, within_reach)
    detail = ""
    if ask.table.round == ask.parts.constants.rounds:
        detail = ngettext(
            "Last round: {count} leftover scores 1.",
            "Last round: {count} leftovers score 1.",
            ask.parts.constants.leftovers_per_point,
        )
    return Prompt(question, tuple(groups), detail, focus=CooperFocus("sections"))


def _spaces(ask: CooperPrompter) -> tuple[str, list[Group], list[Group]]:
    """The question, buttons and lists. With many spaces, the round ones, which do less, go into a list."""
    moves = ask.of("work")
    square = tuple(_space(ask, move) for move in moves if move.args[1] == "square")
    round_moves = [move for move in moves if move.args[1] == "round"]
    if len(moves) > MOST_SPACES:
        listed = tuple(replace(_space(ask, move), hint=previews.hint(ask.view, move)) for move in round_moves)
        question = _("Send a {icon}square worker to…", icon=symbols.icon("square"))
        return question, [Group("", square)], [Group(_("Or send a round one"), listed, listed=True)]
    round_ones = tuple(_space(ask, move) for move in round_moves)
    if all(workers.available(ask.player)):
        titled = Group(_("Send a square worker"), square), Group(_("Send a round worker"), round_ones)
        buttons = [group for group in titled if group.choices]
    else:
        buttons = [Group("", round_ones + square)]
    return _("Where does your worker go?"), buttons, []


def _space(ask: CooperPrompter, move: Move) -> Choice:
    section, shape = map(str, move.args)
    facts = []
    if all(workers.available(ask.player)) and shape == "round":
        facts.append(SHAPE_NAMES[shape]())
    if workers.creditor(ask.table, ask.seat, (section, shape)) is not None:
        facts.append(pgettext("a remark on a worker space", "fee"))
    if workers.lacks_tile(ask.parts, ask.player, (section, shape)):
        facts.append(pgettext("a remark on a worker space", "no tile"))
    return ask.run(noted(section_label(section), facts), str(move), [move])


def _closed(ask: CooperPrompter, within_reach: Iterable[CooperDraft]) -> list[Group]:
    """One reason for each section that is not offered in any way."""
    offered = {move.subject for move in ask.of("work")}
    offered |= {draft.space[0] for draft in within_reach if draft.space}
    unused = {section for section, _shape in workers.open_spaces(ask.table, ask.seat)}
    closed = [section for section in ask.parts.sections if section not in offered]
    groups = []
    if dear := [section_label(section) for section in closed if section in unused]:
        market = _("Your market cannot pay.") if ask.player.market else ""
        groups.append(Group(_("Too dear"), missing=sentences(full_stop(all_of(dear)), market)))
    if used := [section_label(section) for section in closed if section not in unused]:
        groups.append(Group(_("Used this round"), missing=full_stop(all_of(used))))
    return groups
