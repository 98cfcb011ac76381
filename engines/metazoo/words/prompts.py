"""What a seat is asked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import capital, clip, count, series
from engines.core.prompts import LONGEST_LABEL
from engines.metazoo import rounds
from engines.metazoo.run import SKIP, likeness
from engines.metazoo.view import View
from engines.metazoo.words import turn
from engines.metazoo.words.asking import Asking, Focus
from engines.metazoo.words.operations import operations_text
from engines.metazoo.words.wording import ability_text, wording

QUESTIONS = {
    "destruction": "Destruction: which {units} do you lose?",
    "sacrifice": "Which {units} do you sacrifice?",
    "duel": "Which creature Duels?",
    "duel_with": "Whom does it Duel?",
    "destination": "Where does {about} go?",
    "create": "In which lane?",
    "reach": "{about} is Gigantic. In which lane does it count as well?",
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


def prompt(view: View, moves: Sequence[Move], menu: str = "") -> Prompt:
    if not moves:
        order = series(
            [str(lane + 1) for lane in view.secrets.wrap_up if lane in view.table.open_lanes], "then"
        )
        return Prompt(
            "",
            detail=f"Unless your opponent does anything but declare, I declare for you: {order}."
            * bool(order),
        )
    ask = Asking(view, moves)
    if ask.ask.kind == "turn":
        return turn.prompt(ask, menu.split())
    if ask.ask.kind == "mulligan":
        return _mulligan(ask).teaching("mulligan", *ask.names(view.secrets.hand))
    if ask.ask.kind == "place":
        return _place(ask).teaching("place", *ask.names(view.side.starters))
    return _follow_up(ask)


def _mulligan(ask: Asking) -> Prompt:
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
    return Prompt(
        f"You may put up to {count(most, 'card')} under your deck, and draw as many.", tuple(groups)
    )


def _copies(ask: Asking, verb: str, cards: tuple[str, ...], most: int) -> list[Choice]:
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


def _place(ask: Asking) -> Prompt:
    groups = []
    for card in map(ask.cards.__getitem__, dict.fromkeys(ask.view.side.starters)):
        moves = (move for move in ask.of("place") if move.args[0] == card.id)
        lanes = tuple(ask.choice(move, label=f"{clip(card.name, 20)} → {move.args[1]}") for move in moves)
        groups.append(Group(card.name, lanes, note=clip(wording(ask.cards, card), 300)))
    if rounds.AUTO_PLACE in ask.moves:
        groups.append(Group("", (Choice("Place mine for me", str(rounds.AUTO_PLACE), final=True),)))
    return Prompt(
        "Place a Starter Terra in a lane.", tuple(groups), "A Terra's abilities serve both players."
    )


def _follow_up(ask: Asking) -> Prompt:
    kind, left, table = ask.ask.kind, ask.ask.left, ask.table
    frame, about = table.frames[0] if table.frames else None, table.units.get(ask.ask.about)
    card = ask.cards.get(frame.card) if frame and kind != "instead" else None
    question, detail = QUESTIONS.get(kind, "Which {units}?"), ""
    if frame and card and frame.kind in ("run", "trigger", "use"):
        detail = f"{card.name}: {ability_text(ask.cards, card, card.abilities[frame.ability])}"
        if frame.todo and kind not in QUESTIONS:
            step = operations_text(ask.cards, [card.operation(frame.ability, frame.todo[0])])
            question = f"{capital(clip(step, 200))}: which?".replace("{", "{{").replace("}", "}}")
            if len(card.operations(frame.ability)) == len(frame.todo[0]) == 1:
                detail = f"For {card.name}."
    question = question.format(
        units="unit" if left == 1 else f"{left} units",
        cards="card" if left == 1 else f"{left} cards",
        about=ask.cards[about.card].name if about else "it",
    )
    options = [move for move in ask.moves if move != SKIP]
    exact = left if left > 1 and SKIP not in ask.moves and not _may_end_early(ask) else 0
    if exact and kind == "discard":
        choices = tuple(_copies(ask, "discard", ask.view.secrets.offered, left))
    else:
        choices = ask.choices(options if exact else ask.distinct(options))
        if left > 1 and SKIP not in ask.moves:
            detail = f"{detail} Choose them one at a time.".strip()
    listed = bool(exact) or len(choices) > 6
    choices = tuple(replace(choice, final=True) for choice in choices) if exact else choices
    groups = [Group(f"Choose {exact or 1}" * listed, choices, listed, exactly=exact)] * bool(choices)
    groups += [Group("", ask.choices([SKIP]))] if SKIP in ask.moves else []
    seen = tuple(move.subject for move in ask.of("take"))
    targets = tuple(int(move.args[0]) for move in ask.of("target"))
    focus = Focus(seen, targets)
    if frame and card and not seen:
        focus = Focus((card.id,), targets, frame.uid, theirs=frame.seat != ask.seat)
    asked = Prompt(question, tuple(groups), clip(detail, 700), resets=True, focus=focus)
    return asked.teaching("destruction" if kind == "destruction" else "effect", *ask.names(focus.cards))


def _may_end_early(ask: Asking) -> bool:
    """Once all the units left are alike, the rest are chosen by themselves, and a list's would be refused."""
    alike = Counter(likeness(ask.table, unit) for move in ask.of("target") if (unit := ask.unit_of(move)))
    return bool(alike) and alike.total() - max(alike.values()) < ask.ask.left
