"""The prompts for the choices that an action or an ability brings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import any_of, capital, clip, commas, labelled, noted, sentences
from engines.core.words.symbols import beside
from engines.metazoo.rules.run import SKIP, likeness
from engines.metazoo.words import labels, symbols
from engines.metazoo.words.card_text.abilities import ability_text
from engines.metazoo.words.card_text.operations import operations_text
from engines.metazoo.words.focus import MetaZooFocus, letters
from engines.metazoo.words.names import card_name, lane_note
from engines.metazoo.words.prompter import MetaZooPrompter, pictured, without_hints

QUESTIONS = {
    "duel": N_("Which creature Duels?"),
    "duel_with": N_("Whom does it Duel?"),
    "create": N_("In which lane?"),
    "mode": N_("Which do you choose?"),
    "may": N_("Do you use it?"),
    "order": N_("Which of your abilities comes first?"),
    "pay": N_("Which aura pays?"),
    "ready": N_("Which aura do you untap?"),
    "discover": N_("Which card do you take? The others go under your deck."),
    "search": N_("Which card do you take from your deck? It is shown."),
    "recover": N_("Which card do you take back?"),
    "revive": N_("Which unit do you put into the lane?"),
}
QUESTIONS_ABOUT_A_UNIT = {
    "destination": N_("Where does {unit} go?"),
    "reach": N_("{unit} is Gigantic. In which lane does it count as well?"),
    "instead": N_("Which card saves {unit}?"),
}
MOST_BUTTONS = 6


def prompt(prompter: MetaZooPrompter) -> Prompt:
    kind, left, focus = prompter.ask.kind, prompter.ask.left, _focus(prompter)
    question, detail = _question_and_detail(prompter)
    options = [move for move in prompter.moves if move != SKIP]
    needs_several = left > 1 and SKIP not in prompter.moves
    exact = left if needs_several and not _may_end_early(prompter) else 0  # how many are chosen together
    if exact and kind == "discard":
        choices = tuple(each_copy(prompter, "discard", prompter.view.secrets.offered, left))
    elif focus.units:
        choices, shared = _targets(prompter, options if exact else prompter.distinct(options), focus.units)
        detail = sentences(detail, shared)
    else:
        choices = tuple(_answer(prompter, move) for move in options)
    if exact:
        choices = tuple(replace(choice, final=True) for choice in choices)
    elif needs_several:
        detail = sentences(detail, _("Choose them one at a time."))
    groups = []
    if choices:
        listed = bool(exact) or len(choices) > MOST_BUTTONS
        title = _("Choose {number}", number=exact or 1) if listed else ""
        groups.append(without_hints(Group(title, choices, listed, exactly=exact)))
    if SKIP in prompter.moves:
        groups.append(Group("", prompter.choices([SKIP])))
    asked = Prompt(question, tuple(groups), detail, resets=True, focus=focus)
    return asked.teaching(
        "destruction" if kind == "destruction" else "effect", *prompter.topic_keys(focus.cards)
    )


def _question_and_detail(prompter: MetaZooPrompter) -> tuple[str, str]:
    """The detail tells of the ability that is resolving, if one is."""
    frames, question, detail = prompter.table.frames, _question(prompter), ""
    if frames and frames[0].kind in ("run", "trigger", "use") and prompter.ask.kind != "instead":
        frame, card = frames[0], prompter.cards[frames[0].card]
        text = ability_text(prompter.cards, card, card.abilities[frame.ability])
        detail = labelled(symbols.named(card), clip(text, 560))
        if frame.todo and not question:
            step = operations_text(prompter.cards, [card.operation(frame.ability, frame.todo[0])])
            question = _("{effect}: which?", effect=capital(clip(step, 200)))
            if len(card.operations(frame.ability)) == len(frame.todo[0]) == 1:
                detail = _("For {card}.", card=symbols.named(card))
    return question or ngettext("Which unit?", "Which {count} units?", prompter.ask.left), detail


def _question(prompter: MetaZooPrompter) -> str:
    """The question, for the kinds that have one of their own."""
    kind, left = prompter.ask.kind, prompter.ask.left
    if kind in QUESTIONS_ABOUT_A_UNIT:
        unit = prompter.table.units[prompter.ask.about]
        question = QUESTIONS_ABOUT_A_UNIT[kind](unit=card_name(prompter.cards[unit.card]))
        return beside("gigantic", question) if kind == "reach" else question
    match kind:
        case "destruction":
            question = ngettext(
                "Destruction: which unit do you lose?", "Destruction: which {count} units do you lose?", left
            )
            return beside("destruction", question)
        case "sacrifice":
            return ngettext("Which unit do you sacrifice?", "Which {count} units do you sacrifice?", left)
        case "discard":
            return ngettext("Which card do you discard?", "Which {count} cards do you discard?", left)
    return QUESTIONS[kind]() if kind in QUESTIONS else ""


def each_copy(prompter: MetaZooPrompter, verb: str, cards: tuple[str, ...], most: int) -> list[Choice]:
    """A choice for each copy of each card, numbered, since a menu's options must differ."""
    left = Counter(cards) - Counter(move.subject for move in prompter.view.secrets.picked)
    choices = []
    for move in prompter.of(verb):
        first = prompter.choice(move)
        choices.append(first)
        for nth in range(2, min(left[move.subject], most) + 1):
            label = _("{card} (copy {number})", card=first.label, number=nth)
            choices.append(replace(first, label=label, menu=f"copy {nth}"))
    return choices


def _focus(prompter: MetaZooPrompter) -> MetaZooFocus:
    if offered := prompter.of("take", "discard"):
        return MetaZooFocus("cards", tuple(move.subject for move in offered))
    units = tuple(int(move.args[0]) for move in prompter.of("target"))
    if prompter.ask.kind == "destruction":
        return MetaZooFocus("losses", units=units)
    lanes = tuple(int(move.args[0]) - 1 for move in prompter.of("lane"))
    about = prompter.ask.about if prompter.ask.kind in ("destination", "reach", "instead") else 0
    focus = MetaZooFocus("targets" if units else "lanes", units=units, lanes=lanes, about=about)
    frame = prompter.table.frames[0] if prompter.table.frames else None
    if frame and frame.card and prompter.ask.kind != "instead":
        return focus._replace(cards=(frame.card,), source=frame.uid, theirs=frame.seat != prompter.seat)
    return focus


def _answer(prompter: MetaZooPrompter, move: Move) -> Choice:
    if move.verb in ("take", "discard"):
        return pictured(prompter.choice(move), prompter.cards[move.subject].aura)
    return prompter.choice(move)


def _targets(
    prompter: MetaZooPrompter, moves: Sequence[Move], uids: tuple[int, ...]
) -> tuple[tuple[Choice, ...], str]:
    """A choice for each unit, under its letter on the sheet, and a sentence for what is true of them all."""
    lettered = letters(prompter.table, uids)
    by_uid = {int(move.args[0]): move for move in moves}
    units = [prompter.table.units[uid] for uid in lettered if uid in by_uid]
    owners, lanes = {unit.owner for unit in units}, {unit.lane for unit in units}
    choices = []
    for unit in units:
        facts = [noted(card_name(prompter.cards[unit.card]), [str(prompter.facts.influence(unit))])]
        if len(owners) > 1:
            facts.append(labels.whose(unit.owner == prompter.seat))
        if len(lanes) > 1:
            facts.append(lane_note(unit.lane))
        label = commas(facts)
        if letter := lettered[unit.uid]:
            label = labelled(letter, label)
        choices.append(prompter.choice(by_uid[unit.uid], label=label))
    numbers = any_of(lane + 1 for lane in sorted(lanes))
    if len(owners) > 1:
        return tuple(choices), _("Among the units in lane {lanes}.", lanes=numbers)
    if prompter.seat in owners:
        return tuple(choices), _("Among your units in lane {lanes}.", lanes=numbers)
    return tuple(choices), _("Among their units in lane {lanes}.", lanes=numbers)


def _may_end_early(prompter: MetaZooPrompter) -> bool:
    """Whether the units left could come to be all alike before enough are chosen.

    The rest would then be chosen by themselves, and a list's further moves refused.
    """
    alike = Counter(
        likeness(prompter.table, unit) for move in prompter.of("target") if (unit := prompter.unit_of(move))
    )
    return bool(alike) and alike.total() - max(alike.values()) < prompter.ask.left
