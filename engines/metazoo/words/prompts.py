"""What a seat is asked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import capital, clip, count, series
from engines.core.words.prompts import LONGEST_LABEL
from engines.core.words.symbols import beside
from engines.metazoo.rules import flow
from engines.metazoo.rules.run import SKIP, likeness
from engines.metazoo.view import MetaZooView
from engines.metazoo.words import marks, turn
from engines.metazoo.words.focus import Focus, letters
from engines.metazoo.words.operations import operations_text
from engines.metazoo.words.prompter import MetaZooPrompter, pictured, without_hints
from engines.metazoo.words.wording import ability_text

QUESTIONS = {
    "destruction": beside("destruction", "Destruction: which {units} do you lose?"),
    "sacrifice": "Which {units} do you sacrifice?",
    "duel": "Which creature Duels?",
    "duel_with": "Whom does it Duel?",
    "destination": "Where does {about} go?",
    "create": "In which lane?",
    "reach": beside("gigantic", "{about} is Gigantic. In which lane does it count as well?"),
    "mode": "Which do you choose?",
    "may": "Do you use it?",
    "order": "Which of your abilities comes first?",
    "instead": "Which card saves {about}?",
    "pay": "Which aura pays?",
    "ready": "Which aura do you untap?",
    "discard": "Which {cards} do you discard?",
    "discover": "Which card do you take? The others go under your deck.",
    "search": "Which card do you take from your deck? It is shown.",
    "recover": "Which card do you take back?",
    "revive": "Which unit do you put into the lane?",
}


def prompt(view: MetaZooView, moves: Sequence[Move], menu: str = "") -> Prompt:
    if not moves:
        order = series(
            [str(lane + 1) for lane in view.secrets.wrap_up if lane in view.table.open_lanes], "then"
        )
        return Prompt(
            "",
            detail=f"Unless your opponent does anything but declare, I declare for you: {order}."
            * bool(order),
        )
    ask = MetaZooPrompter(view, moves)
    if ask.ask.kind == "turn":
        return turn.prompt(ask, menu.split())
    if ask.ask.kind == "mulligan":
        return _mulligan(ask).teaching("mulligan", *ask.names(view.secrets.hand))
    if ask.ask.kind == "place":
        return _place(ask).teaching("place", *ask.names(view.side.starters))
    return _follow_up(ask)


def _mulligan(ask: MetaZooPrompter) -> Prompt:
    picked = [ask.cards[move.subject].name for move in ask.view.secrets.picked]
    most = ask.table.parts.figures.mulligan
    keep = Choice(
        clip(f"Swap {series(picked)}", LONGEST_LABEL) if picked else "Keep this hand",
        "keep",
        final=True,
        suggested=True,
    )
    swaps = tuple(
        replace(choice, final=False)
        for choice in _copies(ask, "mulligan", ask.view.secrets.hand, most - len(picked))
    )
    swapping = Group("Cards to swap", swaps, listed=True, several=True, most=most - len(picked))
    groups = [swapping] * bool(swaps) + [Group("", (keep,))]
    question = f"You may put up to {count(most, 'card')} under your deck, and draw as many."
    return Prompt(question, tuple(groups), focus=Focus("cards", ask.view.secrets.hand))


def _copies(ask: MetaZooPrompter, verb: str, cards: tuple[str, ...], most: int) -> list[Choice]:
    """With a choice for each further copy, since a menu's options must differ."""
    left = Counter(cards) - Counter(move.subject for move in ask.view.secrets.picked)
    choices = []
    for move in ask.of(verb):
        first = ask.choice(move)
        for nth in range(1, min(left[move.subject], most) + 1):
            choices.append(
                first if nth == 1 else replace(first, label=f"{first.label} (copy {nth})", menu=f"copy {nth}")
            )
    return choices


def _place(ask: MetaZooPrompter) -> Prompt:
    groups = []
    for card in map(ask.cards.__getitem__, dict.fromkeys(ask.view.side.starters)):
        moves = (move for move in ask.of("place") if move.args[0] == card.id)
        lanes = tuple(ask.choice(move, label=f"Lane {move.args[1]}") for move in moves)
        groups.append(Group(marks.named(card), lanes))
    if flow.AUTO_PLACE in ask.moves:
        groups.append(Group("", (Choice("Place mine for me", str(flow.AUTO_PLACE), final=True),)))
    empty = tuple(lane for lane, terra in enumerate(ask.table.terras) if not terra)
    return Prompt(
        "Place a Starter Terra. It serves both players.", tuple(groups), focus=Focus("hand", lanes=empty)
    )


def _follow_up(ask: MetaZooPrompter) -> Prompt:
    kind, left, table = ask.ask.kind, ask.ask.left, ask.table
    frame, about = table.frames[0] if table.frames else None, table.units.get(ask.ask.about)
    card = ask.cards.get(frame.card) if frame and kind != "instead" else None
    question, detail = QUESTIONS.get(kind, "Which {units}?"), ""
    if frame and card and frame.kind in ("run", "trigger", "use"):
        text = ability_text(ask.cards, card, card.abilities[frame.ability])
        detail = f"{marks.named(card)}: {clip(text, 560)}"
        if frame.todo and kind not in QUESTIONS:
            step = operations_text(ask.cards, [card.operation(frame.ability, frame.todo[0])])
            question = f"{capital(clip(step, 200))}: which?".replace("{", "{{").replace("}", "}}")
            if len(card.operations(frame.ability)) == len(frame.todo[0]) == 1:
                detail = f"For {marks.named(card)}."
    question = question.format(
        units="unit" if left == 1 else f"{left} units",
        cards="card" if left == 1 else f"{left} cards",
        about=ask.cards[about.card].name if about else "it",
    )
    options = [move for move in ask.moves if move != SKIP]
    exact = left if left > 1 and SKIP not in ask.moves and not _may_end_early(ask) else 0
    focus = _focus(ask)
    if exact and kind == "discard":
        choices = tuple(_copies(ask, "discard", ask.view.secrets.offered, left))
    elif focus.units:
        choices, shared = _targets(ask, options if exact else ask.distinct(options), focus.units)
        detail = f"{detail} {shared}".strip()
    else:
        choices = tuple(_answer(ask, move) for move in options)
    if left > 1 and SKIP not in ask.moves and not exact:
        detail = f"{detail} Choose them one at a time.".strip()
    listed = bool(exact) or len(choices) > 6
    choices = tuple(replace(choice, final=True) for choice in choices) if exact else choices
    answers = Group(f"Choose {exact or 1}" if listed else "", choices, listed, exactly=exact)
    groups = [without_hints(answers)] if choices else []
    groups += [Group("", ask.choices([SKIP]))] if SKIP in ask.moves else []
    asked = Prompt(question, tuple(groups), detail, resets=True, focus=focus)
    return asked.teaching("destruction" if kind == "destruction" else "effect", *ask.names(focus.cards))


def _focus(ask: MetaZooPrompter) -> Focus:
    if offered := ask.of("take", "discard"):
        return Focus("cards", tuple(move.subject for move in offered))
    units = tuple(int(move.args[0]) for move in ask.of("target"))
    if ask.ask.kind == "destruction":
        return Focus("losses", units=units)
    lanes = tuple(int(move.args[0]) - 1 for move in ask.of("lane"))
    about = ask.ask.about if ask.ask.kind in ("destination", "reach", "instead") else 0
    focus = Focus("targets" if units else "lanes", units=units, lanes=lanes, about=about)
    frame = ask.table.frames[0] if ask.table.frames else None
    if frame and frame.card and ask.ask.kind != "instead":
        return focus._replace(cards=(frame.card,), source=frame.uid, theirs=frame.seat != ask.seat)
    return focus


def _answer(ask: MetaZooPrompter, move: Move) -> Choice:
    if move.verb in ("take", "discard"):
        return pictured(ask.choice(move), ask.cards[move.subject].aura)
    return ask.choice(move)


def _targets(
    ask: MetaZooPrompter, moves: Sequence[Move], uids: tuple[int, ...]
) -> tuple[tuple[Choice, ...], str]:
    """Each under its letter on the sheet. What is true of them all is said once, in a sentence."""
    lettered = letters(ask.table, uids)
    by_uid = {int(move.args[0]): move for move in moves}
    units = [ask.table.units[uid] for uid in lettered if uid in by_uid]
    owners, lanes = {unit.owner for unit in units}, {unit.lane for unit in units}
    choices = []
    for unit in units:
        facts = [f"{ask.cards[unit.card].name} ({ask.facts.influence(unit)})"]
        if len(owners) > 1:
            facts.append("yours" if unit.owner == ask.seat else "theirs")
        if len(lanes) > 1:
            facts.append(f"lane {unit.lane + 1}")
        label = ": ".join(filter(None, [lettered[unit.uid], ", ".join(facts)]))
        choices.append(ask.choice(by_uid[unit.uid], label=label))
    among = "Among the units"
    if len(owners) == 1:
        among = "Among your units" if ask.seat in owners else "Among their units"
    return tuple(choices), f"{among} in lane {series([str(lane + 1) for lane in sorted(lanes)], 'or')}."


def _may_end_early(ask: MetaZooPrompter) -> bool:
    """Once all the units left are alike, the rest are chosen by themselves, and a list's would be refused."""
    alike = Counter(likeness(ask.table, unit) for move in ask.of("target") if (unit := ask.unit_of(move)))
    return bool(alike) and alike.total() - max(alike.values()) < ask.ask.left
