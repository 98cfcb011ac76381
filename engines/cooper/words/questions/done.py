"""The prompts that end a turn, an income or a clean-up, and the warnings before it."""

from dataclasses import replace

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import anytime, holdings, prices, tasks, workers
from engines.cooper.state import CooperPlayer
from engines.cooper.words import symbols
from engines.cooper.words.amounts import items_text
from engines.cooper.words.names import name_of
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import clean_up
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import all_of, clip, sentences
from engines.core.words.prompts import LONGEST_CHOICE, LONGEST_LABEL

MOST_FINISHING = 3  # more would crowd the panel
QUESTIONS = {
    "end": N_("End your turn?"),
    "done": N_("Your income is in. Are you done?"),
    "close": N_("Finish your clean-up?"),
}


def prompt(ask: CooperPrompter) -> Prompt:
    op = ask.player.tasks[0].op
    warnings = _warnings(ask.parts, ask.player, op)
    choices = [replace(ask.choice(tasks.DONE), suggested=not warnings, gives_up=bool(warnings))]
    if op == "close":
        choices += clean_up.accept(ask)
    return Prompt(QUESTIONS[op](), (Group("", tuple(choices)),), "\n".join(warnings), focus=CooperFocus())


def with_finishing(ask: CooperPrompter, asked: Prompt) -> Prompt:
    """The prompt, with a twin that also says “done” for each choice after which only that is left."""
    found = [
        [twin for choice in group.choices if not group.listed and (twin := _finishing(ask, choice))]
        for group in asked.groups
    ]
    if sum(map(len, found)) > MOST_FINISHING:
        return asked
    groups = []
    for group, twins in zip(asked.groups, found, strict=True):
        if len(twins) == len(group.choices) == 1:
            (choice,), (twin,) = group.choices, twins
            if choice.suggested:  # beside the blue button, it need not repeat the label
                label = _("…and end turn") if ask.table.phase == "workers" else _("…and end income")
                twin = replace(twin, label=label)
            groups.append(replace(group, choices=(choice, twin)))
        elif twins:
            groups += [group, Group("", tuple(twins))]
        else:
            groups.append(group)
    return replace(asked, groups=tuple(groups))


def _finishing(ask: CooperPrompter, choice: Choice) -> Choice | None:
    state, play = ask.foreseen.get(choice.play), f"{choice.play};{tasks.DONE}"
    if not state or choice.menu or state.drafts[ask.seat] or len(play) > LONGEST_CHOICE:
        return None
    player = state.table.players[ask.seat]
    op = player.tasks[0].op
    # These come many to a panel, which would be crowded.
    is_one_of_many = Move.parse(choice.play).verb in ("work", "islet", "collect") and not choice.suggested
    if op not in ("end", "done") or is_one_of_many:
        return None
    if ask.table.phase == "workers":
        label = _("{choice}, and end turn", choice=choice.label)
    else:
        label = _("{choice}, and end income", choice=choice.label)
    hint = sentences(*_warnings(ask.parts, player, op))
    return Choice(clip(label, LONGEST_LABEL), play, hint=hint, final=True, gives_up=choice.gives_up)


def _warnings(parts: CooperParts, player: CooperPlayer, op: str) -> list[str]:
    lines = []
    last_turn = op == "end" and not any(workers.available(player))
    last_round = player.round == parts.constants.rounds
    if last_turn and (short := prices.food_due(parts, player) - holdings.worth(player, "food")) > 0:
        lines.append(_("❗ You are {food} short for the clean-up.", food=symbols.items(short, "food")))
    if player.market and (op == "close" or (last_turn and len(player.market) > holdings.room(parts, player))):
        items = items_text(player.market)
        lines.append(_("❗ Your market's {items} will be lost in clean-up, unless stored.", items=items))
    if last_round and last_turn:
        lines += [
            _("❗ This is your last chance to use the {card}.", card=name_of(parts, card))
            for card in holdings.ready_cards(parts, player)
            if anytime.gives_helm_points(parts.cards[card])
        ]
    if last_round and op == "close" and (unused := _unused(parts, player)):
        lines.append(
            _(
                "❗ The game ends, and these score nothing unless used or traded: {things}.",
                things=all_of(unused),
            )
        )
    return lines


def _unused(parts: CooperParts, player: CooperPlayer) -> list[str]:
    """What could still be used in the last clean-up, and is worth nothing after it."""
    things = []
    if lids := holdings.ready_lids(parts, player):
        things.append(ngettext("{count} ready lid", "{count} ready lids", lids))
    for card in holdings.ready_cards(parts, player):
        if not anytime.gives_helm_points(parts.cards[card]):
            things.append(_("the {piece}", piece=name_of(parts, card)))
    if coins := player.stored.count("coin"):
        things.append(symbols.items(coins, "coin"))
    return things
