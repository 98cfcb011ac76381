"""The questions of a chain: which triggered gizmo to use, how to carry it out, and whether to stop."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, ngettext, pgettext
from engines.gizmos.components.cards import Effect, GizmosCard
from engines.gizmos.rules import legal
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain
from engines.gizmos.words.finality import is_final
from engines.gizmos.words.gains import gains_text
from engines.gizmos.words.powers import effect_text, level_numeral
from engines.gizmos.words.questions import actions

MARBLES_FOCUS = "marbles"  # the focus of a question that no card on display bears on


def choose_effect(view: GizmosView, moves: Sequence[Move]) -> Prompt:
    """Asks which gizmo to use next. Each effect's own choices are offered at once, which saves a tap."""
    gizmos = chain.usable(view, moves)
    groups, buttons = [], _draws(view, moves, pgettext("a button: draw a marble", "Draw one"))
    kinds: set[str] = set()
    offered: set[Effect] = set()
    for gizmo in gizmos:
        effect = gizmo.effect
        if effect in offered:
            continue
        if effect.op == "vp" or effect.op in kinds:
            buttons.append(_use(view, gizmo))
        elif effect.op in chain.CARRIED_OUT_BY:
            groups.append(_effect_group(view, chain.follow_ups(view, gizmo), gizmo))
        kinds.add(effect.op)
        offered.add(effect)
    if len(buttons) == 1 and not groups:  # all else is to give it up
        buttons = [replace(buttons[0], suggested=True)]
    buttons.append(Choice(_("End turn"), menu="end", gives_up=True))

    effects = gains_text(gizmos, view.mine.room)
    if len(kinds) > 1:
        question = _("Your gizmos let you {effects}, in any order.", effects=effects)
    else:
        question = _("Your gizmos let you {effects}.", effects=effects)
    stuck = [view.parts.cards[gizmo] for gizmo in view.pending if gizmo not in view.usable]
    detail = _("Not possible just now: {effects}.", effects=gains_text(stuck)) if stuck else ""
    return Prompt(question, (*groups, Group("", tuple(buttons))), detail, focus=_focus(gizmos))


def _use(view: GizmosView, gizmo: GizmosCard) -> Choice:
    """The button for points, or for a gizmo that would otherwise wait for another of its kind."""
    if gizmo.effect.op == "vp":
        label = ngettext("Gain {count} point", "Gain {count} points", gizmo.effect.n)
    else:
        label = _("Use “{effect}” first", effect=effect_text(gizmo))
    play = f"use {gizmo.id}"
    return Choice(label, play, final=is_final(view, play))


def carry_out(view: GizmosView, moves: Sequence[Move], gizmo: GizmosCard, done: int) -> Prompt:
    """Asks for the next step of an effect that has been started, and has given `done` marbles so far."""
    stop = []
    if legal.STOP in moves:
        stop.append(Choice(_("Stop here"), "stop", final=is_final(view, "stop"), gives_up=True))
    if gizmo.effect.op == "draw":
        draws = _draws(view, moves, pgettext("a button: draw a marble", "Draw another"))
        groups = [Group("", (*draws, *stop))]
    else:
        groups = [_effect_group(view, moves, gizmo)]
        if stop:
            groups.append(Group("", tuple(stop)))
    return Prompt(_running_question(view, gizmo, done), tuple(groups), focus=_focus([gizmo]))


def _running_question(view: GizmosView, gizmo: GizmosCard, done: int) -> str:
    effect, left = gizmo.effect, min(gizmo.marbles_given - done, view.mine.room)
    match effect.op:
        case "draw" if done:
            return _("You may draw {number} more.", number=left)
        case "draw":
            return _("Your gizmo lets you draw {number}.", number=left)
        case "pick" if done:
            return _("You may pick {number} more.", number=left)
        case "pick":
            return _("Your gizmo lets you pick {number}.", number=left)
        case "file":
            return _("Your gizmo lets you file a card.")
        case "free_build":
            return _(
                "Your gizmo lets you build a level {level} card free.", level=level_numeral(effect.level)
            )
    return _("Your gizmo lets you research.")


def confirm_end(view: GizmosView, moves: Sequence[Move]) -> Prompt:
    gizmos = chain.usable(view, moves)
    return Prompt(
        ngettext(
            "End your turn and give up {count} effect?",
            "End your turn and give up {count} effects?",
            len(gizmos),
        ),
        (Group("", (Choice(_("End turn"), "end", final=True, gives_up=True),)),),
        _("You could still {effects}.", effects=gains_text(gizmos, view.mine.room)),
        back="",
        focus=MARBLES_FOCUS,
    )


def _focus(gizmos: Sequence[GizmosCard]) -> str | None:
    """What the picture shows. Only draws and points can do without the cards, which even a Pick turns on."""
    return MARBLES_FOCUS if all(gizmo.effect.op in ("draw", "vp") for gizmo in gizmos) else None


def _effect_group(view: GizmosView, moves: Sequence[Move], gizmo: GizmosCard) -> Group:
    match gizmo.effect.op:
        case "free_build":
            return actions.builds(view, moves, free=True)
        case "pick":
            return actions.picks(view, moves)
        case "file":
            return actions.files(view, moves)
    return actions.researches(view, moves)


def _draws(view: GizmosView, moves: Sequence[Move], label: str) -> list[Choice]:
    """The buttons to draw one marble, which has the label, and to draw all that are due."""
    most = len(chain.all_draws(view, moves))
    if not most:
        return []
    one = Choice(label, "draw", emoji="❓", final=True, symbol="draw")
    if most == 1:
        return [one]
    every = pgettext("a button: draw a marble", "Draw all {number}", number=most)
    return [one, replace(one, label=every, play="draw all")]
