"""Saying that a turn, an income or a clean-up is done, and the warnings before it."""

from dataclasses import replace

from engines.cooper import anytime, holdings, prices, tasks, workers
from engines.cooper.components import CooperParts
from engines.cooper.state import Player
from engines.cooper.words.asking import Asking
from engines.cooper.words.cleaning import accept
from engines.cooper.words.things import items_text
from engines.core import Choice, Group, Prompt
from engines.core.phrases import clip, count, series
from engines.core.prompts import LONGEST_CHOICE, LONGEST_LABEL

MOST_FINISHING = 2  # more would crowd the panel


def done(ask: Asking) -> Prompt:
    op = ask.player.tasks[0].op
    choices = [
        replace(ask.choices([tasks.DONE])[0], suggested=True),
        *filter(None, [accept(ask)] if op == "close" else []),
    ]
    question = {
        "end": "End your turn?",
        "done": "Your income is in. Are you done?",
        "close": "Finish your clean-up?",
    }[op]
    return Prompt(
        question,
        (Group("", tuple(choices)),),
        "\n".join(f"❗ {line}" for line in _warnings(ask.parts, ask.player, op)),
    )


def finishing(ask: Asking, asked: Prompt) -> list[Group]:
    """Choices after which there would be nothing left but to say that one is done, with that said too."""

    def finishes(choice: Choice) -> bool:
        state = ask.after.get(choice.play)
        fits = len(f"{choice.play};{tasks.DONE}") <= LONGEST_CHOICE
        if (
            state is None
            or choice.menu
            or state.drafts[ask.seat]
            or not fits
            or choice.play.startswith("work")
        ):
            return False
        player = state.table.players[ask.seat]
        op = player.tasks[0].op if player.tasks else ""
        return op in ("end", "done") and not _warnings(ask.parts, player, op)

    last = [
        choice for group in asked.groups if not group.listed for choice in group.choices if finishes(choice)
    ]
    what = "end turn" if ask.table.phase == "workers" else "finish income"
    whole = tuple(
        Choice(clip(f"{each.label}, and {what}", LONGEST_LABEL), f"{each.play};{tasks.DONE}", final=True)
        for each in last
    )
    return [Group("", whole)] * (0 < len(whole) <= MOST_FINISHING)


def _warnings(parts: CooperParts, player: Player, op: str) -> list[str]:
    lines = []
    last_turn = op == "end" and not any(workers.available(player))
    last_round = player.round == parts.figures.rounds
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
