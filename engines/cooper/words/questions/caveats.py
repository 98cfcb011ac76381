"""What a prompt adds when a choice cannot give all that its component says."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engines.cooper.components.effects import CooperCounted, CooperDeed, Effect
from engines.cooper.rules import tasks, voyages
from engines.cooper.words import previews, symbols
from engines.cooper.words.prompter import CooperPrompter
from engines.core import Choice, Move, Prompt
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import sentences


def added(ask: CooperPrompter, asked: Prompt) -> Prompt:
    """The prompt, with a line for each tile, step or item that its choices may fail to give."""
    choices = [choice for group in asked.groups for choice in group.choices]
    promises = [_promised(ask, choice) for choice in choices if choice.play]
    share, most_steps = ask.player.share, ask.parts.constants.max_steps
    tiles_left = sum((share.tiles if share else ask.table.bag).values())
    is_short = _most(ask, "draw", promises) > tiles_left
    lines = [asked.detail]
    if is_short:
        lines.append(_short_share(ask, tiles_left) if share else _short_bag(tiles_left))
    if share and share.owed:
        lines.append(_owed(ask, share.owed))
    if _most(ask, "steps", promises) > most_steps - ask.player.steps:
        lines.append(_("Steps past {most} are lost.", most=most_steps))
    if any(choice.play in ask.spilling for choice in choices):
        lines.append(_("❗ A gain may not fit storage."))
    about = (*asked.about, "CI-68") if share and (is_short or share.owed) else asked.about
    return replace(asked, detail="\n".join(filter(None, lines)), about=about)


def _promised(ask: CooperPrompter, choice: Choice) -> Sequence[Effect | CooperDeed]:
    """The effects that a choice is said to have, whether by its own words or by the sheet."""
    parts, move = ask.parts, Move.parse(choice.play.partition(";")[0])
    match move.verb:
        case "work":
            return parts.actions[move.subject, str(move.args[1])]
        case "islet" if move.subject in parts.islets:
            return parts.islets[move.subject].effects
        case "reward":
            return parts.rewards[move.subject].effects
        case "trade":
            return parts.trades[move.subject].effects
        case "sail":
            _lifted, encounters = voyages.forecast(ask.table, ask.seat, int(move.subject) - 1)
            return [effect for each in encounters if isinstance(each, tuple) for effect in each]
    # Taking all income promises nothing by itself: each source has its own choice beside it.
    return () if move == tasks.ALL else previews.effects_of(ask.view, move)


def _most(ask: CooperPrompter, op: str, promises: Iterable[Sequence[Effect | CooperDeed]]) -> int:
    """The most tiles or steps that any one choice gives."""
    most = max((_total(op, effects) for effects in promises), default=0)
    deed = ask.parts.deeds[ask.draft.space] if ask.draft and ask.draft.space else None
    # A worker on the square space takes a new boat's income twice.
    return most * deed.incomes if deed and deed.op == "build_boat" else most


def _total(op: str, effects: Iterable[Effect | CooperDeed]) -> int:
    total = 0
    for effect in effects:
        if effect.op == "choice":
            total += max(_total(op, option) for option in effect.options)
        elif isinstance(effect, CooperCounted) and effect.op == op:
            total += effect.n
    return total


def _is_last_clean_up(ask: CooperPrompter) -> bool:
    return ask.table.round == ask.parts.constants.rounds


def _short_bag(left: int) -> str:
    return ngettext(
        "❗ The bag has {count} tile left, and you cannot draw more.",
        "❗ The bag has {count} tiles left, and you cannot draw more.",
        left,
    )


def _short_share(ask: CooperPrompter, left: int) -> str:
    if _is_last_clean_up(ask):
        later = _("More come once everyone has finished clean-up, if any remain (CI-68).")
    else:
        later = _("More come once everyone has finished income, if any remain (CI-68).")
    return sentences(
        ngettext(
            "Your share of the bag has {count} tile left.",
            "Your share of the bag has {count} tiles left.",
            left,
        ),
        later,
    )


def _owed(ask: CooperPrompter, owed: int) -> str:
    tiles = symbols.double_tiles(owed)
    if _is_last_clean_up(ask):
        return _(
            "You are owed {tiles}, which you draw once everyone has finished clean-up, if any remain "
            "(CI-68).",
            tiles=tiles,
        )
    return _(
        "You are owed {tiles}, which you draw once everyone has finished income, if any remain (CI-68).",
        tiles=tiles,
    )
