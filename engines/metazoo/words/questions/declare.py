"""The buttons that declare a Mission, and the prompt for having the remaining lanes declared."""

from dataclasses import replace
from itertools import permutations

from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import all_of, commas, full_stop, labelled, sentences, signed
from engines.metazoo.rules import orders
from engines.metazoo.rules.legal_moves import WRAP_REST
from engines.metazoo.words import labels, lanes
from engines.metazoo.words.focus import MetaZooFocus
from engines.metazoo.words.lanes import MissionWorth
from engines.metazoo.words.names import card_name, lane_order
from engines.metazoo.words.outcomes import MissionOutcome
from engines.metazoo.words.prompter import MetaZooPrompter


def button(prompter: MetaZooPrompter, move: Move) -> Choice:
    """A button that declares a lane, short enough to share a row. It is red if the opponent gains by it."""
    lane, me, rival = int(move.args[0]) - 1, prompter.seat, 1 - prompter.seat
    outcome = prompter.outcomes[lane] or lanes.before_abilities(prompter.table, lane, me)
    label = labelled(lane + 1, _in_brief(outcome, me))
    if not prompter.outcomes[lane]:
        label = f"{label}?"
    costly = outcome.mp[rival] > outcome.mp[me] or (outcome.winner == rival and outcome.lost > 0)
    return replace(prompter.choice(move, label=label, hint=_hint(prompter, lane)), gives_up=costly)


def _in_brief(outcome: MissionOutcome | MissionWorth, me: int) -> str:
    """As in "you +1, they lose 1 unit". The sheet has the totals."""
    first, facts = me, []
    if outcome.winner is None:
        facts.append(pgettext("a Mission's result", "tie"))
    else:
        first = outcome.winner
    for seat in first, 1 - first:
        if not outcome.mp[seat] and seat != outcome.winner:
            continue
        if seat == me:
            facts.append(pgettext("a change of score", "you {points}", points=signed(outcome.mp[seat])))
        else:
            facts.append(pgettext("a change of score", "they {points}", points=signed(outcome.mp[seat])))
    if outcome.lost:
        facts.append(labels.losses_text(outcome.lost, mine=first != me))
    return commas(facts)


def _hint(prompter: MetaZooPrompter, lane: int) -> str:
    """Which cards' abilities bear on the result."""
    joining = dict.fromkeys(lanes.joining_in(prompter.imagined, lane, prompter.seat))
    cards = all_of(card_name(prompter.cards[card]) for card in joining)
    if not (known := prompter.outcomes[lane]):
        return _("{cards} may change that", cards=cards) if cards else _("Abilities may change that")
    if known.totals == lanes.standing(prompter.table, lane).totals:
        return _("With {cards}", cards=cards) if cards else ""
    totals = f"{known.totals[prompter.seat]}–{known.totals[1 - prompter.seat]}"
    if cards:
        return _("{totals}, with {cards}", totals=totals, cards=cards)
    return _("{totals}, with abilities", totals=totals)


def offers_wrap(prompter: MetaZooPrompter) -> bool:
    return len([move for move in prompter.of("wrap") if move != WRAP_REST]) > 1


def finish_button(prompter: MetaZooPrompter) -> Choice:
    is_final = any(prompter.is_final([move]) for move in prompter.of("declare"))
    return Choice(_("Finish the round for me"), str(WRAP_REST), final=is_final)


def why_called(prompter: MetaZooPrompter) -> str:
    """Why a player who left the round to the table is asked after all."""
    given, table = prompter.view.secrets.finishing, prompter.table
    if not given or not (turned := orders.turned_lanes(table, prompter.seat, given)):
        return ""
    return ngettext(
        "Lane {lanes} has turned against you, so I have stopped finishing the round.",
        "Lanes {lanes} have turned against you, so I have stopped finishing the round.",
        len(turned),
        lanes=all_of(str(lane + 1) for lane in turned),
    )


def wrap_up(prompter: MetaZooPrompter) -> Prompt:
    """The prompt for having the open lanes declared: as the table sees fit, or in an order."""
    wraps = [move for move in prompter.of("wrap") if move != WRAP_REST]
    numbers = sorted((int(move.args[0]) for move in wraps), key=lambda lane: -_margin(prompter, lane - 1))
    # Only the first is declared at once.
    final = {move.args[0]: prompter.is_final([move]) for move in wraps}
    in_order = [
        Choice(_("Lanes {lanes}", lanes=lane_order(order)), str(Move("wrap", order)), final=final[order[0]])
        for order in permutations(numbers)
    ]
    rule = _("With an order, I declare one a turn, unless your opponent does anything but declare.")
    groups = [Group(_("Or in this order"), tuple(in_order), listed=True, note=rule)]
    if WRAP_REST in prompter.of("wrap"):
        hint = _(
            "I declare your best lane each turn, and make your choices. It cannot be called off, but I call "
            "you if a lane turns against you and you could answer."
        )
        groups.insert(0, Group("", (replace(finish_button(prompter), hint=hint, suggested=True),)))
    outcomes = []
    for move in prompter.of("declare"):
        label = button(prompter, move).label
        is_certain = prompter.outcomes[int(move.args[0]) - 1] is not None
        outcomes.append(full_stop(label) if is_certain else label)  # which then has its question mark
    focus = MetaZooFocus("lanes", lanes=tuple(number - 1 for number in numbers))
    question = _("Shall I declare the lanes for you?")
    return Prompt(question, tuple(groups), sentences(*outcomes), back="", focus=focus)


def _margin(prompter: MetaZooPrompter, lane: int) -> int:
    totals = lanes.standing(prompter.table, lane).totals
    return totals[prompter.seat] - totals[1 - prompter.seat]
