"""Saying that a turn, an income or a clean-up is done, and the warnings before it."""

from dataclasses import replace

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import anytime, holdings, prices, tasks, workers
from engines.cooper.state import CooperPlayer
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions.clean_up import accept
from engines.cooper.words.things import items_text
from engines.core import Choice, Group, Prompt
from engines.core.words.phrases import clip, count, series
from engines.core.words.prompts import LONGEST_CHOICE, LONGEST_LABEL

MOST_FINISHING = 3  # more would crowd the panel


def done(ask: CooperPrompter) -> Prompt:
    op = ask.player.tasks[0].op
    warnings = _warnings(ask.parts, ask.player, op)
    choices = [replace(ask.choice(tasks.DONE), suggested=not warnings, gives_up=bool(warnings))]
    if op == "close" and (proposal := accept(ask)):
        choices.append(proposal)
    question = {
        "end": "End your turn?",
        "done": "Your income is in. Are you done?",
        "close": "Finish your clean-up?",
    }[op]
    return Prompt(
        question,
        (Group("", tuple(choices)),),
        "\n".join(f"❗ {line}" for line in warnings),
        focus=CooperFocus(),
    )


def with_finishing(ask: CooperPrompter, asked: Prompt) -> Prompt:
    """Choices after which there would be nothing left but to say that one is done, with that said too."""
    found = [
        [whole for choice in group.choices if not group.listed and (whole := _finishing(ask, choice))]
        for group in asked.groups
    ]
    if sum(map(len, found)) > MOST_FINISHING:
        return asked
    groups = []
    for group, wholes in zip(asked.groups, found, strict=True):
        if len(wholes) == len(group.choices) == 1:
            (choice,), (whole,) = group.choices, wholes
            if choice.suggested:  # beside the blue button, it need not repeat the label
                whole = replace(whole, label=f"…and {_ending(ask)}")
            groups.append(replace(group, choices=(choice, whole)))
        else:
            groups += [group, Group("", tuple(wholes))] if wholes else [group]
    return replace(asked, groups=tuple(groups))


def _ending(ask: CooperPrompter) -> str:
    return "end turn" if ask.table.phase == "workers" else "end income"


def _finishing(ask: CooperPrompter, choice: Choice) -> Choice | None:
    state, play = ask.foreseen.get(choice.play), f"{choice.play};{tasks.DONE}"
    if not state or choice.menu or state.drafts[ask.seat] or len(play) > LONGEST_CHOICE:
        return None
    player = state.table.players[ask.seat]
    op = player.tasks[0].op
    # These come many to a panel, which would be crowded.
    is_one_of_many = choice.play.startswith(("work", "islet", "collect")) and not choice.suggested
    if op not in ("end", "done") or is_one_of_many:
        return None
    label = clip(f"{choice.label}, and {_ending(ask)}", LONGEST_LABEL)
    warnings = " ".join(f"❗ {line}" for line in _warnings(ask.parts, player, op))
    return Choice(label, play, hint=warnings, final=True, gives_up=choice.gives_up)


def _warnings(parts: CooperParts, player: CooperPlayer, op: str) -> list[str]:
    lines = []
    last_turn = op == "end" and not any(workers.available(player))
    last_round = player.round == parts.constants.rounds
    if last_turn and (short := prices.food_due(parts, player) - holdings.worth(player, "food")) > 0:
        lines.append(f"You are {short} food short for the clean-up.")
    if player.market and (op == "close" or (last_turn and len(player.market) > holdings.room(parts, player))):
        lines.append(f"Your market's {items_text(player.market)} will be lost in clean-up, unless stored.")
    cards = [parts.cards[card] for card in holdings.ready_cards(parts, player)]
    if last_round and last_turn:
        lines += [
            f"This is your last chance to use the {card.name}." for card in cards if anytime.steers(card)
        ]
    if last_round and op == "close":
        unused = [count(lids, "ready lid") for lids in [holdings.ready_lids(parts, player)] if lids]
        unused += [f"the {card.name}" for card in cards if not anytime.steers(card)]
        unused += [items_text(["coin"] * coins) for coins in [player.stored.count("coin")] if coins]
        if unused:
            lines.append(f"The game ends, and these score nothing unless used or traded: {series(unused)}.")
    return lines
